//! The standard macros: what they name, and what must be settled because the judge cannot.

use std::path::PathBuf;

use ra_ap_parser::SyntaxKind::*;
use ra_ap_parser::TopEntryPoint;

use super::calls::{Call, Position};
use super::environment::{generated_code, unset_variable};
use super::{Collector, Context};
use crate::bundle::cfg::{self, Truth};
use crate::bundle::model::{Access, Broken, Need, Usage};
use crate::bundle::rewrite::{Force, Piece, Refusal, Rewrite};
use crate::bundle::syntax::{self, Token, Tree, span_of, split_commas, visible};
use crate::cache::digest;

pub(in crate::bundle) fn is_standard(name: &str) -> bool {
    const NAMES: &str = "assert assert_eq assert_ne cfg column compile_error concat dbg debug_assert \
        debug_assert_eq debug_assert_ne env eprint eprintln file format format_args include include_bytes \
        include_str is_x86_feature_detected line matches module_path option_env panic print println stringify \
        thread_local todo try unimplemented unreachable vec write writeln";
    NAMES.split(' ').any(|standard| standard == name)
}

impl Collector<'_> {
    pub(super) fn builtin(&mut self, name: &str, call: &Call) {
        if let Err(refusal) = self.settle_builtin(name, call) {
            self.need(&call.cx, Need::Refusal(refusal));
            self.unknown_output(call);
        }
    }

    fn settle_builtin(&mut self, name: &str, call: &Call) -> Result<(), Refusal> {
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
    fn expressions(&mut self, name: &str, call: &Call) {
        let is_diagnostic = matches!(
            name,
            "eprint" | "eprintln" | "panic" | "todo" | "unimplemented" | "unreachable"
        );
        let cx =
            &Context { is_diagnostic: is_diagnostic || call.cx.is_diagnostic, ..call.cx.clone() };
        let arguments = call.arguments();
        let mut array =
            call.tokens[call.tokens.len().saturating_sub(arguments.len() + 2)..].to_vec();
        let last = array.len() - 1;
        (array[0].kind, array[last].kind) = (L_BRACK, R_BRACK);
        let tree = Tree::parse(array, &TopEntryPoint::Expr);
        match tree.root().filter(|_| tree.error().is_none()) {
            Some(root) => self.walk(root, cx),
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
                    Usage::Plain,
                );
            }
        }
    }

    fn cfg(&mut self, call: &Call) {
        let tokens = visible(call.arguments());
        let Some(&predicate) = split_commas(&tokens).first() else { return };
        let mut needs = Vec::new();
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
            _ => drop(self.evaluate_in_place(predicate, &mut needs)),
        }
        self.krate[call.cx.unit].needs.extend(needs);
    }

    fn location(&mut self, name: &str, call: &Call) {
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
                let mut names: Vec<&str> = names.collect();
                names.reverse();
                format!("{:?}", names.join("::"))
            }
        };
        if let Some(span) = span_of(&call.tokens) {
            let force = if call.cx.is_diagnostic { Force::Cosmetic } else { Force::Advisory };
            self.rewrite(&call.cx, Rewrite::replace(span, value).with(force));
        }
    }

    fn environment(&mut self, name: &str, call: &Call) -> Result<(), Refusal> {
        let first = split_commas(call.arguments()).first().copied().unwrap_or_default();
        let variable = self.compute_string(first, call.site())?.text;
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
                if std::env::var_os(&variable).is_some() {
                    let warning = format!(
                        "`{variable}` is set here, but the judge's compiler will read its own environment"
                    );
                    self.need(&call.cx, Need::Warning(call.site(), warning));
                }
                if let Some(span) = span_of(&call.tokens) {
                    self.rewrite(&call.cx, Rewrite::forbid(span));
                }
                Ok(())
            }
        }
    }

    /// The file that a call includes, and whether a build script wrote it.
    fn included_path(&self, call: &Call) -> Result<(PathBuf, bool), Refusal> {
        let first = split_commas(call.arguments()).first().copied().unwrap_or_default();
        let computed = self.compute_string(first, call.site())?;
        let holder = &self.krate[call.site().source].path;
        Ok((holder.parent().unwrap_or(holder).join(computed.text), computed.is_generated))
    }

    fn include_data(&mut self, name: &str, call: &Call) -> Result<(), Refusal> {
        let (path, false) = self.included_path(call)? else {
            return Err(generated_code(call.site()));
        };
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

    fn include(&mut self, call: &Call) -> Result<(), Refusal> {
        let (path, is_generated) = self.included_path(call)?;
        let is_items = call.position == Position::Items;
        if is_generated && !(is_items && path.is_file()) {
            return Err(generated_code(call.site()));
        }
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
        // Generated items are read only to learn whether the solution reaches them.
        let is_prunable = is_items && !is_generated;
        let cx = Context {
            is_verbatim: true,
            is_prunable,
            call_site: None,
            folder: file.folder.clone(),
            ..call.cx.clone()
        };
        if is_generated {
            self.need(&cx, Need::Refusal(generated_code(call.site())));
            self.file_items(&file, &cx);
            Ok(())
        } else if is_items {
            self.file_items(&file, &cx);
            self.replace_call(call, [Piece::File(file.id), "\n".into()])
        } else {
            file.tree.root().into_iter().for_each(|root| self.walk(root, &cx));
            self.replace_call(call, ["(".into(), Piece::File(file.id), "\n)".into()])
        }
    }

    fn replace_call(
        &mut self,
        call: &Call,
        pieces: impl IntoIterator<Item = Piece>,
    ) -> Result<(), Refusal> {
        let tokens: Vec<Token> = call.tokens.iter().chain(&call.semicolon).cloned().collect();
        let span = span_of(&tokens).ok_or_else(|| Refusal::scattered(call.site(), "this call"))?;
        self.rewrite(&call.cx, Rewrite::new(span, pieces));
        Ok(())
    }
}

/// `text` as a string. For a macro's rules to see no difference, a call stays a call there.
fn string_literal(text: &str, call: &Call) -> String {
    if call.tokens[0].matched { format!("concat!({text:?})") } else { format!("{text:?}") }
}

/// The words between the braces of a format string: names that it may capture.
fn format_captures(format: &str) -> Vec<&str> {
    let mut words = Vec::new();
    let mut rest = format;
    while let Some((_, after)) = rest.split_once('{') {
        if let Some(escaped) = after.strip_prefix('{') {
            rest = escaped;
            continue;
        }
        let (field, tail) = after.split_once('}').unwrap_or((after, ""));
        let parts = field.split(|c: char| c != '_' && !c.is_alphanumeric());
        // A width may follow the `0` flag directly.
        words
            .extend(parts.map(|word| word.trim_start_matches('0')).filter(|word| !word.is_empty()));
        rest = tail;
    }
    words
}
