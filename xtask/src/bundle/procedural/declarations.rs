//! Finds the macros in the root file of a crate of procedural macros.

use ra_ap_parser::SyntaxKind::*;

use crate::bundle::syntax::{Name, Span, Token, tree_end};

pub(in crate::bundle) struct ProcMacro {
    pub name: Name,
    pub form: CallForm,
    /// The attributes that only this derive knows.
    pub helpers: Vec<Name>,
    /// The block of its function.
    pub body: Span,
}

#[derive(Clone, Copy, PartialEq)]
pub(in crate::bundle) enum CallForm {
    Function,
    Attribute,
    Derive,
}

/// They must be written at the crate's root, each a function under one of three attributes.
pub(in crate::bundle) fn list(tokens: &[Token]) -> Vec<ProcMacro> {
    let attributes = (1..tokens.len()).filter(|&at| tokens[at - 1].kind == L_BRACK);
    attributes.filter_map(|at| declared_at(tokens, at)).collect()
}

fn declared_at(tokens: &[Token], at: usize) -> Option<ProcMacro> {
    let form = match tokens[at].text.as_str() {
        "proc_macro" => CallForm::Function,
        "proc_macro_attribute" => CallForm::Attribute,
        "proc_macro_derive" => CallForm::Derive,
        _ => return None,
    };
    let end = tree_end(tokens, at - 1);
    let find = |from: usize, kind| {
        let starts = std::iter::successors(Some(from), |&at| Some(tree_end(tokens, at)));
        starts.take_while(|&at| at < tokens.len()).find(|&at| tokens[at].kind == kind)
    };
    let keyword = find(end, FN_KW)?;
    let open = find(keyword, L_CURLY)?;
    let mut words = tokens[at + 1..end].iter().filter(|token| token.is_word()).map(Token::name);
    let name =
        if form == CallForm::Derive { words.next()? } else { tokens.get(keyword + 1)?.name() };
    let body = tokens[open].span.to(tokens[tree_end(tokens, open) - 1].span);
    Some(ProcMacro { name, form, helpers: words.skip(1).collect(), body })
}
