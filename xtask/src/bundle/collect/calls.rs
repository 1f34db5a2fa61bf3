//! Resolves and expands macro calls. An expansion can define the names that others wait for.

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Context, Guard, PendingCall, Position};
use crate::bundle::cfg::Truth;
use crate::bundle::macros::{self, Expansion, ExpansionError, is_standard};
use crate::bundle::model::{
    Add, Broken, Header, Impl, Kind, MacroCall, MacroId, MacroLink, Namespace, Need, Path, PathUse,
};
use crate::bundle::resolve::{Origin, resolve};
use crate::bundle::rewrite::{Refusal, Rewrite};
use crate::bundle::syntax::{self, Name, Node, Span, Token, Tree};

/// How many tokens one crate may come to, with its macros expanded.
pub(super) const MOST_TOKENS: usize = 10_000_000;
/// How deep macro calls may nest; rustc's own limit is 128 unless the crate raises it.
pub(super) const DEEPEST_CALL: u32 = 4096;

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
        let index = self.calls.len();
        self.call(&tokens, semicolon, cx, position);
        if let Some(call) = self.calls.get_mut(index) {
            // The `=` of `==` or `<=` is no assignment.
            let before =
                path.previous_token().map(|it| if path.follows_operator() { EQ2 } else { it.kind });
            call.neighbours = [before, node.next_token().map(|it| it.kind)];
        }
    }

    /// Notes a call that is an item, with its attributes, which come to `enabled` under `outer`.
    pub(super) fn item_call(&mut self, node: Node, enabled: &Truth, outer: &Truth, cx: &Context) {
        let index = self.calls.len();
        self.call_node(node, cx, Position::Items);
        let first = node.child(ATTR).and_then(Node::first_token);
        if let Some((call, first)) = self.calls.get_mut(index).zip(first) {
            let (enabled, outer) = (enabled.clone(), outer.clone());
            call.guard = Some(Guard { start: first.span.before(), enabled, outer });
        }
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
        let Some(path) = self.path(&tokens[..bang], cx, PathUse::Macro) else { return };
        let mut link = None;
        // Each link lengthens the search for every later macro, and `println!` defines none.
        let is_plain = |name: &Name| {
            is_standard(name) && name != "include" && !self.macro_names.contains(name)
        };
        if matches!(position, Position::Items | Position::Statements)
            && !path.segments.iter().all(is_plain)
        {
            link = Some(self.krate.add(MacroLink { previous: self.link, defines: None }));
            self.link = link;
        }
        let (tokens, semicolon) = (tokens.to_vec(), semicolon.cloned());
        self.calls.push(PendingCall {
            path,
            tokens,
            arguments_at: bang + 2,
            semicolon,
            neighbours: [None; 2],
            position,
            spot: self.spot,
            cx: cx.clone(),
            link,
            guard: None,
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
        let mut ahead: Vec<PendingCall> = self.calls.drain(..).rev().collect();
        let (mut waiting, mut progressed) = (Vec::new(), false);
        let mut settled = rustc_hash::FxHashSet::default();
        while let Some(call) = ahead.pop().filter(|_| self.krate.errors.is_empty()) {
            (self.link, self.spot) = (call.path.macros, call.spot);
            if self.try_expand(&call, patience) {
                progressed = true;
                if let Some(link) = call.link {
                    // Skip the earlier calls that defined nothing either.
                    let earlier = self.link.filter(|earlier| settled.contains(earlier));
                    self.krate[link].previous =
                        earlier.map_or(self.link, |it| self.krate[it].previous);
                    settled.insert(link);
                }
                ahead.extend(self.calls.drain(..).rev());
            } else {
                waiting.push(call);
            }
        }
        self.calls = waiting;
        progressed
    }

    fn try_expand(&mut self, call: &PendingCall, patience: Patience) -> bool {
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
                Kind::ProcMacro(krate, index) => {
                    self.procedural_call(krate, index, call);
                    return true;
                }
                _ => {}
            }
        }
        // The judge's crates have macros that are known only by name.
        let is_provided = resolution.foreign.as_ref().is_some_and(|path| {
            let names = self.setting.dependencies.provided;
            path.len() > 1 && names.iter().any(|(_, there)| *there == path[0])
        }) || (resolution.origin == Origin::Unknown
            && self.may_get_foreign_macros());
        let name = resolution.foreign.and_then(|mut segments| segments.pop());
        let name: Name = name.or(call.path.segments.last().cloned()).unwrap_or_default();
        if macros.is_empty() {
            let needed = match name.as_str() {
                "include" => Patience::Includes,
                name if is_standard(name) => Patience::Standard,
                _ => Patience::Anything,
            };
            if patience < needed {
                return false;
            }
            self.need(&call.cx, Need::Path(call.path.clone()));
            match is_provided && needed == Patience::Anything {
                true => self.provided_call(call),
                false => self.builtin(&name, call),
            }
            return true;
        }
        if macros.iter().all(|&id| self.krate[id].is_local_only) && self.leave_out(call) {
            return true;
        }
        let is_alone = macros.len() == 1;
        let expanded = macros.iter().filter(|&&id| self.expand(id, call, is_alone)).count();
        if expanded == 0 {
            self.need(&call.cx, Need::Path(call.path.clone()));
        }
        if macros.iter().all(|&id| self.krate[id].is_conditional) && is_standard(&name) {
            self.builtin(&name, call);
        } else if expanded == 0 {
            self.mismatch(call, format!("no rule of macro `{name}` takes this call"));
        }
        true
    }

    /// Whether a macro of any name may come from a crate that the judge provides.
    fn may_get_foreign_macros(&self) -> bool {
        let has_foreign_glob = |scope: &crate::bundle::model::Scope| {
            scope.globs.iter().any(|glob| glob.targets.is_empty())
        };
        !self.setting.dependencies.provided.is_empty()
            && (self.krate.foreign_macro_use || self.krate.scopes.iter().any(has_foreign_glob))
    }

    /// A macro of the judge's may name whatever its arguments do, and make any item.
    fn provided_call(&mut self, call: &PendingCall) {
        self.expressions("", call);
        self.unknown_output(call);
        if call.position == Position::Items {
            self.krate.roots.push(call.cx.unit);
        }
    }

    /// Cuts a debug print from the solution's paste. Returns whether it did.
    fn leave_out(&mut self, call: &PendingCall) -> bool {
        let Some(span) = call.span().filter(|_| self.is_paste() && call.cx.is_verbatim) else {
            return false;
        };
        let text = &self.krate[span.source].text;
        let (before, after) = (text[..span.start as usize].trim_end(), &text[span.end as usize..]);
        let is_statement = call.position == Position::Statements && after.starts_with(';');
        // A comment before it would swallow what follows, and an attribute would pass to it.
        let is_plain = before.ends_with([';', '{', '}'])
            && !before.rsplit('\n').next().is_some_and(|it| it.contains("//"));
        let rewrite = match is_statement && is_plain {
            true => Rewrite::delete(Span::new(span.source, before.len()..span.end as usize + 1)),
            false => Rewrite::replace(span, "()"),
        };
        self.rewrite(&call.cx, rewrite);
        self.krate.left_out.push((span, "()"));
        true
    }

    /// Expands `call` by the macro `id`, which may be the only one that it can mean.
    fn expand(&mut self, id: MacroId, call: &PendingCall, is_alone: bool) -> bool {
        self.expansions += 1;
        let (count, definition) = (self.expansions, &self.krate[id]);
        let mark = |token: &mut Token| {
            // Tokens of a macro that a macro defined come from two places; keep them apart.
            token.expansion = token.expansion.wrapping_mul(0x9e37_79b1).wrapping_add(count);
            token.local_inner |= definition.is_local_inner;
        };
        let Expansion { tokens, edition_bound, rounds } =
            match definition.rules.expand(call.arguments(), &mark) {
                Ok(expansion) => expansion,
                Err(ExpansionError::Mismatch) => return false,
                Err(ExpansionError::TooLong) => {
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
        let is_debug_only = call.cx.is_debug_only || definition.is_local_only;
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
        if is_alone && !is_uncertain && self.inline_if_needed(id, call, &tokens, count) {
            return true;
        }
        self.need(&call.cx, Need::Path(call.path.clone()));
        for fragment in edition_bound {
            self.need(&call.cx, Need::Fragment(fragment.span));
        }
        let is_new = !call.cx.macros.contains(&id);
        let cx = Context {
            is_uncertain,
            is_debug_only,
            is_verbatim: false,
            is_prunable: false,
            call_site: Some(call.site()),
            depth: call.cx.depth + 1,
            macros: call.cx.macros.iter().copied().chain(is_new.then_some(id)).collect(),
            call: Some(self.record(id, call)),
            ..call.cx.clone()
        };
        match is_alone && !is_uncertain && call.position == Position::Items {
            true => self.walk_rounds(id, call, tokens, &rounds, &cx),
            false => self.walk_expansion(tokens, call.position, &cx),
        }
        true
    }

    /// Notes `call` in the record of the outermost call, which it may be itself.
    fn record(&mut self, id: MacroId, call: &PendingCall) -> crate::bundle::model::CallId {
        let record = call.cx.call.unwrap_or_else(|| {
            let tokens = call.tokens.clone();
            let record = self.krate.add(MacroCall {
                tokens,
                macros: Default::default(),
                arguments: Vec::new(),
                safe_edits: Default::default(),
            });
            self.need(&call.cx, Need::Call(record));
            record
        });
        let MacroCall { macros, arguments, .. } = &mut self.krate[record];
        macros.insert(call.tokens[call.arguments_at - 3].span, id);
        let mut previous = None;
        for token in call.arguments().iter().filter(|token| token.is_visible()) {
            let goes_on = previous.replace(token.expansion) == Some(token.expansion);
            match arguments.last_mut() {
                Some(last)
                    if goes_on
                        && last.source == token.span.source
                        && last.start <= token.span.start =>
                {
                    last.end = last.end.max(token.span.end)
                }
                _ => arguments.push(token.span),
            }
        }
        record
    }

    pub(super) fn walk_expansion(&mut self, tokens: Vec<Token>, position: Position, cx: &Context) {
        if !tokens.iter().any(Token::is_visible) {
            return;
        }
        let tree = Tree::parse(tokens, &position.entry());
        if tree.error().is_some() && position == Position::Items {
            // An impl may have been misread.
            self.krate.roots.push(cx.unit);
        }
        tree.root().into_iter().for_each(|root| self.walk(root, cx));
    }

    pub(super) fn give_up(&mut self, call: &PendingCall, cause: &str) {
        let cause = format!("in `{}!`, {cause}", call.path.segments.join("::"));
        self.krate.errors.push(Broken::Unreadable(self.krate.locate(call.site(), &cause)));
    }

    pub(super) fn is_too_large(&self) -> bool {
        self.tokens_seen > MOST_TOKENS
    }

    /// Notes a call that the bundler cannot follow, and that most likely does not compile.
    pub(super) fn mismatch(&mut self, call: &PendingCall, cause: String) {
        let help = "if `cargo check` takes it, write out what it expands to";
        self.need(&call.cx, Need::Mismatch(Refusal::new(call.site(), cause, help)));
        self.loose_tokens(call.arguments(), &call.cx);
        self.unknown_output(call);
    }

    /// Notes that `call` may define anything, and implement anything for what it names.
    pub(super) fn unknown_output(&mut self, call: &PendingCall) {
        if call.position != Position::Items {
            return;
        }
        let unit = call.cx.unit;
        self.krate[call.cx.scope].unknown.push(unit);
        for word in call.arguments().iter().filter(|token| token.kind == IDENT) {
            let path = self.path(std::slice::from_ref(word), &call.cx, PathUse::Plain);
            self.krate.impls.extend(path.map(|path| Impl {
                unit,
                header: Header::Suspected(path),
                is_traceable: false,
                is_generic: false,
                members: Vec::new(),
            }));
        }
    }
}
