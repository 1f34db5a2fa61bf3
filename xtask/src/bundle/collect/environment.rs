//! What Cargo tells a crate while it compiles: features, options and variables.

use std::path::Path;

use ra_ap_parser::SyntaxKind::*;

use super::{Collector, Context};
use crate::bundle::cfg::{self, Truth};
use crate::bundle::model::Need;
use crate::bundle::rewrite::{Refusal, Rewrite};
use crate::bundle::syntax::{Node, Span, Token, split_commas, visible};

impl Collector<'_> {
    /// The value of one `cfg` option, unless that is for the judge's compiler to say.
    pub(super) fn option(&self, option: &[Token], needs: &mut Vec<Need>) -> Option<bool> {
        let name = option[0].name();
        let value = option.get(2).and_then(Token::string);
        let package = self.setting.package;
        if name == "feature" {
            return Some(value.is_some_and(|value| self.setting.features.contains(&value)));
        }
        if cfg::is_never_set(&name) {
            return Some(false);
        }
        if cfg::describes_build(&name) {
            return None;
        }
        if package.has_build_script {
            let wanted =
                value.map_or_else(|| name.to_string(), |value| format!("{name}=\"{value}\""));
            match (self.setting.build_output)() {
                Ok(output) if output.cfgs.iter().any(|set| set.replace(" = ", "=") == wanted) => {
                    return Some(true);
                }
                Ok(_) => {}
                Err(cause) => needs.push(Need::Refusal(Refusal::new(
                    option[0].span,
                    cause,
                    "make `cargo check` pass",
                ))),
            }
        }
        // One's own code may test for an option that the judge sets, such as `ONLINE_JUDGE`.
        (!package.is_local).then_some(false)
    }

    /// Whether to skip an item of a published crate, as only an exotic platform has it: libc has
    /// megabytes of those. The bundle then says that it is not for such a platform.
    pub(super) fn skip_if_exotic(&mut self, enabled: &Truth, cx: &Context) -> bool {
        let is_skipped = !self.setting.package.is_local && enabled.is_exotic();
        if let Some(end) = self.krate[self.krate.id.root_scope()].end.filter(|_| is_skipped) {
            self.rewrite(cx, Rewrite::replace(end, format!("\n{}", cfg::exotic_platform_error())));
        }
        is_skipped
    }

    /// A variable that Cargo or the build script sets, and that is the same on every machine.
    pub(super) fn variable(&self, name: &str) -> Option<String> {
        match name {
            "CARGO_CRATE_NAME" => Some(self.krate.name.to_string()),
            "CARGO_BIN_NAME" if !self.is_library() => Some(self.setting.target.name.clone()),
            "CARGO_PRIMARY_PACKAGE" if !self.is_library() => Some("1".to_owned()),
            _ if name.starts_with("CARGO_") => self.setting.package.variable(name),
            _ if self.setting.package.has_build_script => {
                let output = (self.setting.build_output)().ok()?;
                output.env.iter().find(|(set, _)| set == name).map(|(_, value)| value.clone())
            }
            _ => None,
        }
    }

    /// What an `extern` block declares may be code that the build script compiles and links.
    pub(super) fn refuse_native_code(&mut self, block: Node, cx: &Context) {
        let output = self.setting.package.has_build_script.then(self.setting.build_output);
        let library = output.and_then(|output| output.ok()?.linked_libs.first().cloned());
        if let Some((library, first)) = library.zip(block.first_token()) {
            let cause = format!(
                "this may need `{library}`, which a build script links, and a judge runs no build script"
            );
            self.need(
                cx,
                Need::Refusal(Refusal::new(first.span, cause, "write that code in Rust")),
            );
        }
    }

    /// The value of a literal, or of `concat!`, `env!` and `stringify!` around literals.
    pub(super) fn compute_string(&self, tokens: &[Token], place: Span) -> Result<String, Refusal> {
        let tokens = visible(tokens);
        let unknown = || {
            Refusal::new(
                place,
                "the bundler cannot work out this macro's argument",
                "write it as a string literal",
            )
        };
        let Some(bang) =
            tokens.iter().position(|token| token.kind == BANG).filter(|&bang| bang > 0)
        else {
            return match tokens.as_slice() {
                [number] if number.text.bytes().all(|byte| byte.is_ascii_digit()) => {
                    Ok(number.text.to_string())
                }
                [literal] => Ok(literal.string().ok_or_else(unknown)?),
                _ => Err(unknown()),
            };
        };
        let arguments = split_commas(tokens.get(bang + 2..tokens.len() - 1).unwrap_or_default());
        match (tokens[bang - 1].text.as_str(), arguments.as_slice()) {
            ("stringify", [[word]]) => Ok(word.text.to_string()),
            ("concat", parts) => {
                parts.iter().map(|part| self.compute_string(part, place)).collect()
            }
            ("env", [name, ..]) => match self.compute_string(name, place)?.as_str() {
                "CARGO_MANIFEST_DIR" => {
                    Ok(self.setting.package.folder.to_string_lossy().into_owned())
                }
                "OUT_DIR" => {
                    (self.setting.build_output)().map(|output| output.out_dir.clone()).map_err(
                        |cause| Refusal::new(place, cause, "make `cargo check --release` pass"),
                    )
                }
                name => Ok(self.variable(name).ok_or_else(|| unset_variable(name, place))?),
            },
            _ => Err(unknown()),
        }
    }

    /// A file's name as `file!()` gives it, without what depends on the machine.
    pub(super) fn file_name(&self, span: Span) -> String {
        let path = &self.krate[span.source].path;
        let package = &self.krate[span.source.krate].package;
        let base = if package.is_member { self.setting.workspace_root } else { &package.folder };
        let relative = path
            .strip_prefix(base)
            .unwrap_or_else(|_| Path::new(path.file_name().unwrap_or_default()));
        relative.to_string_lossy().replace('\\', "/")
    }
}

pub(super) fn unset_variable(name: &str, place: Span) -> Refusal {
    let cause =
        format!("`{name}` comes from this machine's environment, which the judge does not have");
    Refusal::new(place, cause, "write the value in the source")
}
