//! The standard macros: what they name, and what must be settled because the judge cannot.

use std::path::PathBuf;

use ra_ap_parser::SyntaxKind::*;
use ra_ap_parser::TopEntryPoint;

use super::environment::unset_variable;
use super::{Collector, Context, PendingCall, Position, Spot};
use crate::bundle::cfg::{self, Truth};
use crate::bundle::macros::arguments_tree;
use crate::bundle::model::{Access, Broken, Need, PathUse};
use crate::bundle::rewrite::{Force, Piece, Refusal, Rewrite};
use crate::bundle::sites::Opening;
use crate::bundle::syntax::{self, Tree, format_captures, span_of, spell, split_commas, visible};
use crate::common::cache::digest;
use crate::common::config::judge::Edition;

impl Collector<'_> {
    pub(super) fn builtin(&mut self, name: &str, call: &PendingCall) {
        if let Err(refusal) = self.settle_builtin(name, call) {
            self.inline_callers(&call.cx);
            self.need(&call.cx, Need::Refusal(refusal));
            self.unknown_output(call);
        }
    }

    fn settle_builtin(&mut self, name: &str, call: &PendingCall) -> Result<(), Refusal> {
        let cx = &call.cx;
        match name {
            "include" => self.include(call)?,
            "include_str" | "include_bytes" => self.include_data(name, call)?,
            "env" | "option_env" => self.environment(name, call)?,
            "cfg" => self.cfg(call),
            "file" | "line" | "column" | "module_path" => self.location(name, call),
            "stringify" => {
                let quoted =
                    call.arguments().iter().filter(|token| token.is_visible() && !cx.is_diagnostic);
                self.krate[cx.unit].needs.extend(quoted.map(|token| Need::Quoted(token.span)));
            }
            "thread_local" => {
                let tree = Tree::parse(call.arguments().to_vec(), &TopEntryPoint::MacroItems);
                let cx = Context { is_prunable: false, ..cx.clone() };
                tree.root().into_iter().for_each(|root| self.walk(root, &cx));
            }
            "compile_error" | "global_asm" if call.position == Position::Items => {
                self.krate.roots.push(cx.unit);
                self.loose_tokens(call.arguments(), cx);
            }
            "cfg_select" => {
                let cause = "the bundler cannot follow `cfg_select!`";
                return Err(Refusal::new(call.site(), cause, "use `#[cfg]`"));
            }
            // Under a `cfg` that is off, an unknown macro is no mistake.
            _ if call.position == Position::Items && !cx.is_conditional() => {
                self.mismatch(call, format!("cannot find macro `{name}`"));
            }
            _ => self.expressions(name, call),
        }
        Ok(())
    }

    /// A macro such as `println!` or `vec!`, whose arguments mostly read like an array's.
    pub(super) fn expressions(&mut self, name: &str, call: &PendingCall) {
        let is_diagnostic = matches!(
            name,
            "eprint" | "eprintln" | "panic" | "todo" | "unimplemented" | "unreachable"
        );
        let cx = &Context {
            is_diagnostic: is_diagnostic || call.cx.is_diagnostic,
            is_debug_only: name.starts_with("debug_assert") || call.cx.is_debug_only,
            ..call.cx.clone()
        };
        if matches!(name, "eprint" | "eprintln" | "dbg") {
            self.note_standard_error(call.path.head, cx);
        }
        self.keep_panic_format(name, call);
        // The others end the life of their arguments' temporaries themselves.
        let spot = match name {
            "" | "dbg" | "format_args" | "matches" | "try" | "vec" | "write" | "writeln" => {
                call.spot
            }
            _ => self.open_statement(
                span_of(&call.tokens).map(Opening::Around),
                call.tokens[0].expansion,
            ),
        };
        if let Some(site) = spot.site.filter(|_| matches!(name, "" | "matches" | "vec")) {
            self.note_site(site, cx);
        }
        let (is_followed, borrows_elements) = (true, !matches!(name, "" | "vec"));
        self.spot =
            Spot { is_followed, borrows_elements, is_extended: false, is_tail: false, ..spot };
        let arguments = call.arguments();
        match arguments_tree(name, call.tokens.get(call.arguments_at - 1..).unwrap_or_default()) {
            Some(trees) => trees.iter().filter_map(Tree::root).for_each(|root| self.walk(root, cx)),
            None => self.loose_tokens(arguments, cx),
        }
        if matches!(name, "write" | "writeln") {
            self.member(&call.tokens[0].recast(IDENT, "write_fmt"), cx, Access::Method);
        }
        for argument in split_commas(arguments) {
            let mut tokens = argument.iter().filter(|token| token.is_visible());
            let (Some(literal), None) = (tokens.next(), tokens.next()) else { continue };
            for word in format_captures(&literal.string().unwrap_or_default()) {
                self.mention(
                    &[literal.recast(IDENT, word)],
                    &Context { is_verbatim: true, ..cx.clone() },
                    PathUse::Plain,
                );
            }
        }
    }

    /// From 2021 on, a panic's lone message is a format string too.
    fn keep_panic_format(&mut self, name: &str, call: &PendingCall) {
        let arguments = split_commas(call.arguments());
        let message = match (name, arguments.as_slice()) {
            ("panic" | "unreachable", [[message]])
            | ("assert" | "debug_assert", [_, [message]]) => message,
            _ => return,
        };
        if message.kind == STRING && message.text.contains(['{', '}']) {
            let is_newer = call.tokens[0].edition >= Edition::E2021;
            let escaped =
                message.string().unwrap_or_default().replace('{', "{{").replace('}', "}}");
            let text = if is_newer {
                format!("\"{{}}\", format_args!({})", message.text)
            } else {
                format!("{escaped:?}")
            };
            self.need(
                &call.cx,
                Need::Across2021 { is_newer, rewrite: Rewrite::replace(message.span, text) },
            );
        }
    }

    fn cfg(&mut self, call: &PendingCall) {
        let tokens = visible(call.arguments());
        let Some(&predicate) = split_commas(&tokens).first() else { return };
        let mut needs = Vec::new();
        if let Truth::Open(_) = cfg::evaluate(predicate, &mut |it| self.option(it, &mut Vec::new()))
        {
            // Either branch may be the one that runs.
            needs.push(Need::Conditional(call.path.head, Truth::FALSE));
        }
        match (span_of(&call.tokens), span_of(predicate)) {
            (Some(whole), Some(inside)) if call.cx.is_verbatim => {
                let mut is_changed = false;
                let truth = cfg::evaluate(predicate, &mut |option| {
                    self.option(option, &mut needs).inspect(|_| is_changed = true)
                });
                needs.extend(is_changed.then(|| {
                    Need::Rewrite(match truth {
                        Truth::Known(value) => Rewrite::replace(whole, value.to_string()),
                        Truth::Open(rest) => Rewrite::replace(inside, rest),
                    })
                }));
            }
            _ => drop(self.evaluate_in_place(predicate, &mut needs, &call.cx)),
        }
        self.krate[call.cx.unit].needs.extend(needs);
    }

    fn location(&mut self, name: &str, call: &PendingCall) {
        let site = call.site();
        let value = match name {
            "file" => format!("{:?}", self.file_name(site)),
            "line" => format!("{}u32", self.krate[site.source].place(site.start as usize).line),
            "column" => format!("{}u32", self.krate[site.source].place(site.start as usize).column),
            _ => {
                let names = self
                    .krate
                    .ancestors(call.cx.scope)
                    .filter_map(|scope| self.krate[scope].name.as_deref());
                let is_keyword = |name: &str| name != "gen" || self.krate.edition >= Edition::E2024;
                let spelt =
                    |name: &str| if is_keyword(name) { spell(name) } else { name.to_owned() };
                let mut names: Vec<String> = names.map(spelt).collect();
                names.reverse();
                format!("{:?}", names.join("::"))
            }
        };
        if let Some(span) = span_of(&call.tokens) {
            self.rewrite(&call.cx, Rewrite::replace(span, value).with(Force::Cosmetic));
        }
    }

    fn environment(&mut self, name: &str, call: &PendingCall) -> Result<(), Refusal> {
        let first = split_commas(call.arguments()).first().copied().unwrap_or_default();
        let variable = self.compute_string(first, call.site())?;
        let is_cargos = matches!(
            variable.as_str(),
            "OUT_DIR" | "CARGO" | "CARGO_MANIFEST_DIR" | "CARGO_MANIFEST_PATH"
        );
        match self.variable(&variable) {
            Some(value) if name == "env" => {
                self.replace_call(call, [string_literal(&value, call).into()])
            }
            Some(value) => {
                self.replace_call(call, [format!("::std::option::Option::Some({value:?})").into()])
            }
            None if name == "env" || is_cargos => Err(unset_variable(&variable, call.site())),
            None => {
                if let Some(span) = span_of(&call.tokens) {
                    self.rewrite(&call.cx, Rewrite::forbid(span));
                }
                Ok(())
            }
        }
    }

    fn included_path(&self, call: &PendingCall) -> Result<PathBuf, Refusal> {
        let first = split_commas(call.arguments()).first().copied().unwrap_or_default();
        let holder = &self.krate[call.site().source].path;
        Ok(holder.parent().unwrap_or(holder).join(self.compute_string(first, call.site())?))
    }

    fn include_data(&mut self, name: &str, call: &PendingCall) -> Result<(), Refusal> {
        let path = self.included_path(call)?;
        let bytes = syntax::read_bytes(&path);
        self.krate.data.push((path.clone(), bytes.as_ref().ok().map(|bytes| digest([bytes]))));
        let literal = match name {
            "include_str" => bytes
                .and_then(|bytes| syntax::as_text(bytes, &path))
                .map(|text| string_literal(&text, call)),
            _ => bytes.map(|bytes| format!("b\"{}\"", bytes.escape_ascii())),
        };
        let literal = literal.map_err(|cause| {
            Refusal::new(call.site(), cause, "the path starts from the including file")
        })?;
        self.replace_call(call, [literal.into()])
    }

    fn include(&mut self, call: &PendingCall) -> Result<(), Refusal> {
        let path = self.included_path(call)?;
        let is_items = call.position == Position::Items;
        let entry = if is_items { TopEntryPoint::SourceFile } else { TopEntryPoint::Expr };
        let file = match self.read_file(&path, None, &call.cx.folder, &entry) {
            Ok(file) => file,
            // Only the judge's compiler knows if it will want this file.
            Err(Broken::Unreadable(_)) if call.cx.is_conditional() => {
                return self.replace_call(
                    call,
                    ["compile_error! { \"this file could not be read\" }".into()],
                );
            }
            Err(Broken::Unreadable(cause)) => {
                self.krate.errors.push(Broken::Unreadable(self.krate.locate(call.site(), &cause)));
                return Ok(());
            }
            Err(broken) => {
                self.krate.errors.push(broken);
                return Ok(());
            }
        };
        let cx = Context {
            is_verbatim: true,
            is_prunable: is_items,
            call_site: None,
            macros: Default::default(),
            call: None,
            folder: file.folder.clone(),
            ..call.cx.clone()
        };
        if is_items {
            self.file_items(&file, &cx);
            self.replace_call(call, [Piece::File(file.id), "\n".into()])
        } else {
            file.tree.root().into_iter().for_each(|root| self.walk(root, &cx));
            self.replace_call(call, ["(".into(), Piece::File(file.id), "\n)".into()])
        }
    }

    fn replace_call(
        &mut self,
        call: &PendingCall,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Result<(), Refusal> {
        let span = call.span().ok_or_else(|| Refusal::scattered(call.site(), "this call"))?;
        // Its arguments, and so its value, may differ from one call of the macro to the next.
        if call.arguments().iter().any(|token| token.expansion != call.tokens[0].expansion) {
            self.inline_callers(&call.cx);
        }
        self.rewrite(&call.cx, Rewrite::new(span, pieces));
        Ok(())
    }
}

/// `text` as a string. For a macro's rules to see no difference, a call stays a call there.
fn string_literal(text: &str, call: &PendingCall) -> String {
    if call.tokens[0].matched { format!("concat!({text:?})") } else { format!("{text:?}") }
}
