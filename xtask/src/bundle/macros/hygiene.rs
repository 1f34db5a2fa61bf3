//! Lets an expansion stand as plain text. A macro's own variables and labels are apart from its
//! caller's whatever they are called, so where the names meet, the macro's get new ones.

use ra_ap_parser::SyntaxKind::*;
use rustc_hash::FxHashSet;

use super::standard::{arguments_tree, is_standard};
use crate::bundle::syntax::{Name, Node, Token, Tree, format_captures};

/// The tokens of `tree`, in which those of `expansion` are the macro's own. `around` is the item
/// that holds the call, and `may_be_variable` tells its variables. The error is a name that would be captured whatever is renamed.
pub(in crate::bundle) fn make_hygienic(
    tree: &Tree,
    expansion: u32,
    around: &[Token],
    may_be_variable: impl Fn(&Name) -> bool,
) -> Result<Vec<Token>, Name> {
    let tokens = tree.tokens();
    let is_own = |token: &Token| token.expansion == expansion;
    let others = variables(tokens).filter(|(token, _)| !is_own(token)).chain(variables(around));
    let others: FxHashSet<Name> = others.map(|(_, name)| name).collect();
    let nodes = || tree.root().into_iter().flat_map(Node::descendants);
    let (declared, of_caller): (Vec<Token>, Vec<Token>) =
        binders(tree).into_iter().partition(is_own);
    let [declared, of_caller] =
        [declared, of_caller].map(|it| FxHashSet::from_iter(it.iter().map(Token::name)));
    let items = nodes().filter(|node| node.kind() == FN).filter_map(Node::name);
    let items: FxHashSet<Name> = items.map(Token::name).collect();

    let mut renamed: FxHashSet<Name> = FxHashSet::default();
    for (_, name) in
        variables(tokens).filter(|(token, name)| is_own(token) && others.contains(name))
    {
        // A name in capitals that the macro does not declare is a constant, or a type.
        let is_callers = || {
            !name.starts_with(char::is_uppercase)
                && (of_caller.contains(&name)
                    || may_be_variable(&name) && may_declare(around, &name))
        };
        if declared.contains(&name) && !items.contains(&name) {
            renamed.insert(name);
        } else if declared.contains(&name) || is_callers() {
            return Err(name);
        }
    }
    let fresh = |name: &str| {
        let names = (1..).map(|count| format!("{name}_{count}"));
        let is_taken = |name: &String| tokens.iter().chain(around).any(|it| it.text == *name);
        names.into_iter().find(|name| !is_taken(name)).unwrap_or_default()
    };
    // In `Point { x }` the name is a field's too, and in `Point { x: 1 }` it is only that.
    let (mut shorthands, mut fields) = (FxHashSet::default(), FxHashSet::default());
    for node in nodes()
        .filter(|node| matches!(node.kind(), RECORD_EXPR_FIELD | RECORD_PAT_FIELD | RECORD_FIELD))
    {
        let set = if node.own_tokens().any(|it| it.kind == COLON) {
            &mut fields
        } else {
            &mut shorthands
        };
        set.extend(node.first_token().map(std::ptr::from_ref));
    }

    let mut hygienic = Vec::with_capacity(tokens.len());
    for (index, token) in tokens.iter().enumerate() {
        if token.kind == STRING && is_own(token) {
            let text = token.text.as_str();
            let captured = format_captures(text).into_iter().find(|word| renamed.contains(*word));
            if let Some(word) = captured {
                return Err(word.into());
            }
        }
        let is_renamed =
            is_own(token) && is_variable(tokens, index) && renamed.contains(&token.name());
        if !is_renamed || fields.contains(&std::ptr::from_ref(token)) {
            hygienic.push(token.clone());
            continue;
        }
        if shorthands.contains(&std::ptr::from_ref(token)) {
            hygienic.extend([token.clone(), token.recast(COLON, ":")]);
        }
        hygienic.push(token.recast(token.kind, &fresh(&token.name())));
    }
    Ok(hygienic)
}

/// The variables and labels that `tree` declares, in the arguments of standard macros too.
fn binders(tree: &Tree) -> Vec<Token> {
    let mut found = Vec::new();
    for node in tree.root().into_iter().flat_map(Node::descendants) {
        match node.kind() {
            IDENT_PAT => {
                // Elsewhere a name in capitals is more likely a constant, or `None`.
                let is_sure = node.tokens().len() > 1
                    || node.previous_token().is_some_and(|it| matches!(it.kind, LET_KW | FOR_KW))
                        && node
                            .next_token()
                            .is_some_and(|it| it.kind != EQ || !is_camel_case(node));
                found.extend(
                    node.name()
                        .filter(|it| is_sure || !it.text.starts_with(char::is_uppercase))
                        .cloned(),
                );
            }
            LABEL => found.extend(node.first_token().cloned()),
            MACRO_CALL => {
                let name = node.first_token().filter(|name| is_standard(&name.text));
                let trees = name
                    .zip(node.child(TOKEN_TREE))
                    .and_then(|(name, it)| arguments_tree(&name.text, it.tokens()));
                found.extend(trees.iter().flatten().flat_map(binders));
            }
            _ => {}
        }
    }
    found
}

fn is_camel_case(name: Node) -> bool {
    name.tokens().iter().any(|token| token.text.contains(char::is_lowercase))
}

/// The names that may be variables or labels, those in format strings too.
fn variables(tokens: &[Token]) -> impl Iterator<Item = (&Token, Name)> {
    tokens.iter().enumerate().flat_map(|(index, token)| {
        let captures = if token.kind == STRING { format_captures(&token.text) } else { Vec::new() };
        let plain = is_variable(tokens, index).then(|| token.name());
        captures.into_iter().map(Name::new).chain(plain).map(move |name| (token, name))
    })
}

fn is_variable(tokens: &[Token], index: usize) -> bool {
    let token = &tokens[index];
    let follows_operator = index > 1 && tokens[index - 2].joint;
    let is_member = index > 0
        && match tokens[index - 1].kind {
            DOT => !follows_operator,
            COLON => follows_operator,
            kind => kind == FN_KW,
        };
    let is_qualifier = tokens.get(index + 1).is_some_and(|next| match next.kind {
        COLON => next.joint,
        BANG => !next.joint,
        _ => false,
    });
    match token.kind {
        IDENT => !is_member && !is_qualifier,
        kind => kind == LIFETIME_IDENT,
    }
}

/// Whether `tokens` may bind a variable called `name`: one that is used other than as a function
/// or as a primitive type.
fn may_declare(tokens: &[Token], name: &str) -> bool {
    const PRIMITIVES: &str =
        "bool char f32 f64 i8 i16 i32 i64 i128 isize str u8 u16 u32 u64 u128 usize";
    let is_binder = |index: usize| {
        let is_call = tokens.get(index + 1).is_some_and(|next| next.kind == L_PAREN);
        let token = &tokens[index];
        token.kind == IDENT
            && token.expansion == 0
            && token.name() == name
            && !is_call
            && is_variable(tokens, index)
    };
    !PRIMITIVES.split(' ').any(|it| it == name) && (0..tokens.len()).any(is_binder)
}
