//! Resolves and expands macro calls. An expansion can define the names that others wait for.

use ra_ap_parser::SyntaxKind::*;
use ra_ap_parser::TopEntryPoint;

use super::{Collector, Context, builtins};
use crate::bundle::macros::{self, Expansion, Failure};
use crate::bundle::model::{
    Add, Broken, Header, Impl, Kind, MacroId, MacroLink, MacroLinkId, Namespace, Need, Path, Usage,
};
use crate::bundle::resolve::resolve;
use crate::bundle::rewrite::Refusal;
use crate::bundle::syntax::{self, Name, Node, Span, Token, Tree};

/// How many tokens one crate may come to, with its macros expanded.
pub(super) const MOST_TOKENS: usize = 10_000_000;
/// How deep macro calls may nest; rustc's own limit is 128 unless the crate raises it.
const DEEPEST_CALL: u32 = 4096;

/// What a call must expand to.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum Position {
    Items,
    Statements,
    Expression,
    Type,
    Pattern,
}

pub(super) struct Call {
    pub path: Path,
    /// From its path to its closing bracket, which `arguments_at` follows the opening of.
    pub tokens: Vec<Token>,
    arguments_at: usize,
    pub semicolon: Option<Token>,
    pub position: Position,
    pub cx: Context,
    /// The link that will lead to the macros that it defines.
    link: Option<MacroLinkId>,
}

impl Call {
    pub fn arguments(&self) -> &[Token] {
        self.tokens.get(self.arguments_at..self.tokens.len() - 1).unwrap_or_default()
    }

    /// The call that its author sees: the outermost one.
    pub fn site(&self) -> Span {
        self.cx.call_site.unwrap_or(self.path.head)
    }
}

/// Which calls to take for the compiler's own, once no other can be expanded. A file that
/// `include!` brings may still define a macro with a standard name.
#[derive(Clone, Copy, PartialEq, PartialOrd)]
enum Patience {
    DefinedOnly,
    Includes,
    Standard,
    Anything,
}

impl Collector<'_> {
    pub(super) fn call_node(&mut self, node: Node, cx: &Context, position: Position) {
        let (Some(path), Some(arguments)) = (node.child(PATH), node.child(TOKEN_TREE)) else {
            return self.walk_children(node, cx);
        };
        let mut tokens = syntax::visible(path.tokens());
        tokens.extend(arguments.previous_token().cloned());
        tokens.extend_from_slice(arguments.tokens());
        let semicolon = node.tokens().last().filter(|last| last.kind == SEMICOLON);
        self.call(&tokens, semicolon, cx, position);
    }

    /// Notes the call that `tokens` spell, to be expanded when its macro is known.
    pub(super) fn call(
        &mut self,
        tokens: &[Token],
        semicolon: Option<&Token>,
        cx: &Context,
        position: Position,
    ) {
        let Some(bang) = tokens.iter().position(|token| token.kind == BANG) else { return };
        let Some(path) = self.path(&tokens[..bang], cx, Usage::Macro) else { return };
        self.need(cx, Need::Path(path.clone()));
        let mut link = None;
        if matches!(position, Position::Items | Position::Statements) {
            link = Some(self.krate.add(MacroLink { previous: self.link, defines: None }));
            self.link = link;
        }
        let (tokens, semicolon) = (tokens.to_vec(), semicolon.cloned());
        self.calls.push(Call {
            path,
            tokens,
            arguments_at: bang + 2,
            semicolon,
            position,
            cx: cx.clone(),
            link,
        });
    }

    pub(super) fn expand_calls(&mut self) {
        let mut patience = Patience::DefinedOnly;
        while self.krate.errors.is_empty() {
            self.settle_globs();
            if self.calls.is_empty() {
                break;
            }
            if !self.expand_round(patience) {
                patience = match patience {
                    Patience::DefinedOnly => Patience::Includes,
                    Patience::Includes => Patience::Standard,
                    _ => Patience::Anything,
                };
            }
        }
    }

    /// Tries each waiting call in textual order, an expansion's own calls before later ones.
    fn expand_round(&mut self, patience: Patience) -> bool {
        let mut ahead: Vec<Call> = self.calls.drain(..).rev().collect();
        let (mut waiting, mut progressed) = (Vec::new(), false);
        while let Some(call) = ahead.pop().filter(|_| self.krate.errors.is_empty()) {
            self.link = call.path.macros;
            if self.try_expand(&call, patience) {
                progressed = true;
                if let Some(link) = call.link {
                    self.krate[link].previous = self.link;
                }
                ahead.extend(self.calls.drain(..).rev());
            } else {
                waiting.push(call);
            }
        }
        self.calls = waiting;
        progressed
    }

    fn try_expand(&mut self, call: &Call, patience: Patience) -> bool {
        // Most calls are to standard macros, and need not search the chain of the crate's own.
        let is_own = call.path.segments.last().is_some_and(|name| self.macro_names.contains(name));
        let resolution = match is_own {
            true => resolve(&self.krate, &call.path, Namespace::Macros),
            false => {
                resolve(&self.krate, &Path { macros: None, ..call.path.clone() }, Namespace::Macros)
            }
        };
        let mut macros: Vec<MacroId> = Vec::new();
        for item in &resolution.items {
            match item.kind {
                Kind::Macro(id) if !macros.contains(&id) => macros.push(id),
                Kind::Macro(_) => {}
                _ => {
                    self.unknown_output(call);
                    return true;
                }
            }
        }
        let name = resolution.foreign.and_then(|mut segments| segments.pop());
        let name: Name = name.or(call.path.segments.last().cloned()).unwrap_or_default();
        if macros.is_empty() {
            let needed = match name.as_str() {
                "include" => Patience::Includes,
                name if builtins::is_standard(name) => Patience::Standard,
                _ => Patience::Anything,
            };
            if patience >= needed {
                self.builtin(&name, call);
            }
            return patience >= needed;
        }
        let expanded = macros.iter().filter(|&&id| self.expand(id, call)).count();
        if macros.iter().all(|&id| self.krate[id].is_conditional) && builtins::is_standard(&name) {
            self.builtin(&name, call);
        } else if expanded == 0 {
            self.mismatch(call, format!("no rule of macro `{name}` takes this call"));
        }
        true
    }

    fn expand(&mut self, id: MacroId, call: &Call) -> bool {
        self.expansions += 1;
        let (count, definition) = (self.expansions, &self.krate[id]);
        let mark = |token: &mut Token| {
            // Tokens of a macro that a macro defined come from two places; keep them apart.
            token.expansion = token.expansion.wrapping_mul(0x9e37_79b1).wrapping_add(count);
            token.local_inner |= definition.is_local_inner;
        };
        let Expansion { tokens, edition_bound } =
            match definition.rules.expand(call.arguments(), &mark) {
                Ok(expansion) => expansion,
                Err(Failure::Mismatch) => return false,
                Err(Failure::TooLong) => {
                    self.give_up(
                        call,
                        &format!(
                            "one expansion is longer than the limit of {} tokens",
                            macros::MOST_TOKENS
                        ),
                    );
                    return true;
                }
            };
        let is_uncertain = call.cx.is_uncertain || definition.is_conditional;
        edition_bound
            .iter()
            .for_each(|fragment| self.need(&call.cx, Need::Fragment(fragment.span)));
        self.tokens_seen += tokens.len() + 16;
        let excess = match syntax::check_nesting(&tokens) {
            Err((_, cause)) => Some(cause),
            Ok(()) if call.cx.depth >= DEEPEST_CALL => {
                Some(format!("macro calls nest deeper than the limit of {DEEPEST_CALL}"))
            }
            Ok(()) => self
                .is_too_large()
                .then(|| format!("macros expand past the limit of {MOST_TOKENS} tokens")),
        };
        if let Some(cause) = excess {
            self.give_up(call, &cause);
            return true;
        }
        let cx = Context {
            is_uncertain,
            is_verbatim: false,
            is_prunable: false,
            call_site: Some(call.site()),
            depth: call.cx.depth + 1,
            ..call.cx.clone()
        };
        let entry = match call.position {
            Position::Items => TopEntryPoint::MacroItems,
            Position::Statements => TopEntryPoint::MacroStmts,
            Position::Expression => TopEntryPoint::Expr,
            Position::Type => TopEntryPoint::Type,
            Position::Pattern => TopEntryPoint::Pattern,
        };
        if !tokens.iter().any(Token::is_visible) {
            return true;
        }
        let tree = Tree::parse(tokens, &entry);
        if tree.error().is_some() && call.position == Position::Items {
            // An impl may have been misread.
            self.krate.roots.push(cx.unit);
        }
        tree.root().into_iter().for_each(|root| self.walk(root, &cx));
        true
    }

    fn give_up(&mut self, call: &Call, cause: &str) {
        let cause = format!("in `{}!`, {cause}", call.path.segments.join("::"));
        self.krate.errors.push(Broken::Unreadable(self.krate.locate(call.site(), &cause)));
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.tokens_seen > MOST_TOKENS
    }

    /// Notes a call that the bundler cannot follow, and that most likely does not compile.
    pub(super) fn mismatch(&mut self, call: &Call, cause: String) {
        let help = "if `cargo check` takes it, write out what it expands to";
        self.need(&call.cx, Need::Mismatch(Refusal::new(call.site(), cause, help)));
        self.loose_tokens(call.arguments(), &call.cx);
        self.unknown_output(call);
    }

    /// Notes that `call` may define anything, and implement anything for what it names.
    pub(super) fn unknown_output(&mut self, call: &Call) {
        if call.position != Position::Items {
            return;
        }
        let unit = call.cx.unit;
        self.krate[call.cx.scope].unknown.push(unit);
        for word in call.arguments().iter().filter(|token| token.kind == IDENT) {
            let path = self.path(std::slice::from_ref(word), &call.cx, Usage::Plain);
            self.krate.impls.extend(path.map(|path| Impl {
                unit,
                header: Header::Suspected(path),
                members: Vec::new(),
            }));
        }
    }
}
