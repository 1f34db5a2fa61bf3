//! Shows that no macro can tell that its arguments were edited.
//!
//! A macro may count or match the tokens that it is given. So each call with an edit among its
//! arguments is expanded twice: with the edits made first, and with the edits made last. An edit is
//! safe if both ways give the same tokens.

use std::sync::PoisonError;

use ra_ap_parser::SyntaxKind::*;

use super::edits::{Edit, Edits};
use super::render::Renderer;
use crate::bundle::model::{Crate, MacroCall};
use crate::bundle::reach::Plan;
use crate::bundle::rewrite::{Force, Refusal, Side};
use crate::bundle::syntax::{Span, Token, doc_comment, lex_piece, tree_end};

/// The mark of a token that has had its edits.
const EDITED: u32 = u32::MAX;

/// Takes back the edits that a macro could see and that only save room; refuses the others.
pub(super) fn check(solution: &Crate, plan: &Plan, edits: &mut Edits) -> Result<(), Refusal> {
    for call in plan.calls.iter().map(|&id| &solution[id]) {
        let mut replay = Replay { solution, call, changes: changes(solution, edits, call) };
        if replay.changes.is_empty() {
            continue;
        }
        let made: Vec<_> =
            replay.changes.iter().map(|it| (it.span, it.leads, it.text.clone())).collect();
        let mut safe = call.safe_edits.lock().unwrap_or_else(PoisonError::into_inner);
        if *safe == made || replay.agrees() {
            *safe = made;
            continue;
        }
        for change in replay.changes.extract_if(.., |change| change.force < Force::Required) {
            let list = edits.by_source.entry(change.span.source).or_default();
            list.retain(|edit| edit.span != change.span);
        }
        if let Some(change) = replay.changes.first().filter(|_| !replay.agrees()) {
            let (text, name) = (solution.text(change.span), &call.tokens[0].text);
            let what = if text.is_empty() { "this code".to_owned() } else { format!("`{text}`") };
            return Err(Refusal::new(
                change.span,
                format!(
                    "{what} must be rewritten in the bundle, but `{name}!` looks at the tokens that it is given"
                ),
                "import the item with `use` or move the code into a function, and give the macro its plain name",
            ));
        }
    }
    Ok(())
}

/// An edit, as tokens.
struct Change {
    span: Span,
    text: String,
    tokens: Vec<Token>,
    force: Force,
    /// If it is an insertion: it goes with the token after it, not with the one before.
    leads: bool,
}

/// The edits in the arguments of `call`, or of a call in its expansion.
fn changes(solution: &Crate, edits: &Edits, call: &MacroCall) -> Vec<Change> {
    let mut found: Vec<&Edit> = Vec::new();
    for argument in &call.arguments {
        let list = edits.by_source.get(&argument.source).map_or(&[][..], Vec::as_slice);
        let after = list[list.partition_point(|edit| edit.span.start < argument.start)..].iter();
        found.extend(after.take_while(|edit| edit.span.start <= argument.end).filter(|edit| {
            edit.force != Force::Checked
                && (edit.span.start < argument.end || edit.side != Side::Neither)
        }));
    }
    found.sort_by_key(|edit| (edit.span.source, std::ptr::from_ref(*edit)));
    found.dedup_by_key(|edit| std::ptr::from_ref(*edit));
    let change = |edit: &Edit| {
        let Span { source, start, .. } = edit.span;
        let (before, after) = solution[source].text.split_at(start as usize);
        let leads = match edit.side {
            Side::Opens(_) => !after.starts_with(|it: char| it.is_whitespace() || it == '$'),
            _ => before.ends_with(char::is_whitespace),
        };
        let text = Renderer::new(solution, edits).spell(edit);
        let mut tokens =
            lex_piece(&text, source, solution[source.krate].edition).unwrap_or_default();
        tokens.iter_mut().for_each(|token| (token.span, token.expansion) = (edit.span, EDITED));
        Change { span: edit.span, text, tokens, force: edit.force, leads }
    };
    found.into_iter().map(change).collect()
}

struct Replay<'a> {
    solution: &'a Crate,
    call: &'a MacroCall,
    /// In the order of their places.
    changes: Vec<Change>,
}

impl Replay<'_> {
    fn agrees(&self) -> bool {
        let (mut early, mut late) = (Vec::new(), Vec::new());
        let words = |tokens: &[Token]| {
            let tokens = self.edited(tokens).into_iter().filter(Token::is_visible);
            tokens.map(|token| token.text).collect::<Vec<_>>()
        };
        // If the call as written cannot be followed, it has several meanings, and tells nothing.
        self.expand(&self.call.tokens, false, 0, &mut late).is_none()
            || (self.expand(&self.call.tokens, true, 0, &mut early).is_some()
                && words(&early) == words(&late))
    }

    /// Adds `tokens` to `out`, with each call among them expanded to the end.
    fn expand(
        &self,
        tokens: &[Token],
        edits_first: bool,
        depth: usize,
        out: &mut Vec<Token>,
    ) -> Option<()> {
        const DEEPEST: usize = 8192;
        let mut at = 0;
        while let Some(token) = tokens.get(at).filter(|_| depth < DEEPEST) {
            let is_call =
                matches!(&tokens[at..], [_, bang, open, ..] if bang.kind == BANG && open.opens());
            let Some(&id) = self.call.macros.get(&token.span).filter(|_| is_call) else {
                out.push(token.clone());
                at += 1;
                continue;
            };
            while let [.., first, second] = &out[..]
                && first.kind == COLON
                && first.joint
                && second.kind == COLON
            {
                out.truncate(out.len() - 2);
                out.pop_if(|segment| segment.is_segment());
            }
            let end = tree_end(tokens, at + 2);
            let arguments = tokens.get(at + 3..end - 1)?;
            let arguments = if edits_first { self.edited(arguments) } else { arguments.to_vec() };
            let expansion = self.solution[id].rules.expand(&arguments, &|_| {}).ok()?;
            self.expand(&expansion.tokens, edits_first, depth + 1, out)?;
            at = end;
        }
        (depth < DEEPEST).then_some(())
    }

    fn edited(&self, tokens: &[Token]) -> Vec<Token> {
        let mut out = Vec::with_capacity(tokens.len());
        for token in tokens {
            if token.expansion == EDITED || !token.is_visible() {
                out.push(token.clone());
                continue;
            }
            let inserted = |place: Span, leads: bool| {
                let changes =
                    self.changes.iter().filter(move |it| it.span == place && it.leads == leads);
                changes.flat_map(|change| change.tokens.iter().cloned())
            };
            out.extend(inserted(token.span.before(), true));
            match self.changes.iter().find(|change| change.span.contains(token.span)) {
                // The tokens of a doc comment all have its place, and only its text is blanked.
                Some(change) if doc_comment(self.solution.text(token.span)).is_some() => {
                    let text = if token.kind == STRING { "\"\"" } else { &token.text };
                    let blank = Token { expansion: EDITED, ..token.recast(token.kind, text) };
                    out.extend((!change.tokens.is_empty()).then_some(blank))
                }
                Some(change) if change.span.start == token.span.start => {
                    out.extend(change.tokens.iter().cloned())
                }
                Some(_) => {}
                None => out.push(Token { expansion: EDITED, ..token.clone() }),
            }
            out.extend(inserted(token.span.after(), false));
        }
        out
    }
}
