//! Code whose meaning differs between its crate's edition and the bundle's, as rustc's lints see it.

use super::diagnostics::{Diagnostic, Label};
use crate::bundle::model::Crate;
use crate::bundle::rewrite::{Refusal, Rewrite};
use crate::bundle::syntax::Span;
use crate::profile::Edition;

/// The step from one edition to the next. Its lints fire only when compiling under the older.
pub(super) struct Boundary {
    pub older: Edition,
    pub newer: Edition,
    /// What the newer edition adds to the prelude, as far as judges' programs go.
    pub prelude: &'static [&'static str],
    lints: &'static [(&'static str, Remedy)],
}

#[derive(Clone, Copy, PartialEq)]
enum Remedy {
    /// The program may behave otherwise. The text says what its author can do.
    Refuse(&'static str),
    /// So may it here, but rustc's fix takes old code exactly into the new edition.
    Preserve,
    /// The new edition rejects the old spelling.
    Respell,
    /// The new edition may reject it; the fix is noise otherwise.
    RespellIfNeeded,
}

/// 2015 differs from 2018 only in syntax and paths, which are respelt without the compiler.
pub(super) const BOUNDARIES: [Boundary; 2] = [
    Boundary {
        older: Edition::E2018,
        newer: Edition::E2021,
        prelude: &["FromIterator", "TryFrom", "TryInto"],
        lints: &[
            (
                "array_into_iter",
                Remedy::Refuse(
                    "write `.iter()` for references, or `IntoIterator::into_iter(..)` for values",
                ),
            ),
            (
                "non_fmt_panics",
                Remedy::Refuse(
                    "give the macro a format string and its arguments, as in `panic!(\"{}\", text)`",
                ),
            ),
            ("rust_2021_incompatible_closure_captures", Remedy::Preserve),
            ("rust_2021_prelude_collisions", Remedy::Preserve),
            ("bare_trait_objects", Remedy::Respell),
            ("ellipsis_inclusive_range_patterns", Remedy::Respell),
            ("rust_2021_prefixes_incompatible_syntax", Remedy::Respell),
        ],
    },
    Boundary {
        older: Edition::E2021,
        newer: Edition::E2024,
        prelude: &[],
        lints: &[
            (
                "tail_expr_drop_order",
                Remedy::Refuse(
                    "bind the block's last expression with `let`, and end the block with that name",
                ),
            ),
            (
                "if_let_rescope",
                Remedy::Refuse(
                    "write the `if let` as a `match`, or bind its value with `let` first",
                ),
            ),
            (
                "boxed_slice_into_iter",
                Remedy::Refuse(
                    "write `.iter()` for references, or `.into_vec().into_iter()` for values",
                ),
            ),
            (
                "dependency_on_unit_never_type_fallback",
                Remedy::Refuse("write out the type `()` that is inferred here"),
            ),
            (
                "never_type_fallback_flowing_into_unsafe",
                Remedy::Refuse("write out the type that is inferred here"),
            ),
            ("rust_2024_prelude_collisions", Remedy::Preserve),
            ("deprecated_safe_2024", Remedy::Respell),
            ("missing_unsafe_on_extern", Remedy::Respell),
            ("rust_2024_guarded_string_incompatible_syntax", Remedy::Respell),
            ("rust_2024_incompatible_pat", Remedy::Respell),
            ("unsafe_attr_outside_unsafe", Remedy::Respell),
            ("impl_trait_overcaptures", Remedy::RespellIfNeeded),
        ],
    },
];

/// What the lints call for.
#[derive(Default)]
pub(super) struct Findings {
    pub refusals: Vec<Refusal>,
    pub warnings: Vec<String>,
    pub fixes: Vec<Rewrite>,
    pub fixes_if_needed: Vec<Rewrite>,
}

/// The bundle that diagnostics are about.
pub(super) struct Subject<'a> {
    pub solution: &'a Crate,
    pub edition: Edition,
    /// Where a label's text was written, if that text is in the bundle.
    pub locate: &'a dyn Fn(&Label) -> Option<Span>,
}

impl Boundary {
    pub fn separates(&self, one: Edition, other: Edition) -> bool {
        (one >= self.newer) != (other >= self.newer)
    }

    /// The flags that turn its lints on, whatever the code allows, and keep all others from failing it.
    pub fn flags(&self) -> Vec<String> {
        let forced = self.lints.iter().map(|(lint, _)| format!("--force-warn={lint}"));
        forced.chain(["--cap-lints=warn".to_owned()]).collect()
    }

    pub fn read(&self, diagnostics: &[Diagnostic], subject: &Subject, findings: &mut Findings) {
        for diagnostic in diagnostics {
            let Some(&(lint, remedy)) =
                self.lints.iter().find(|(lint, _)| *lint == diagnostic.code())
            else {
                continue;
            };
            let places: Vec<Span> = diagnostic
                .primary()
                .into_iter()
                .flat_map(Label::with_calls)
                .filter_map(subject.locate)
                .collect();
            // In a macro the code may belong to the caller or to the macro: either crate counts.
            let edition_of = |span: &Span| subject.solution[span.source.krate].edition;
            let Some(span) =
                places.into_iter().find(|span| self.separates(edition_of(span), subject.edition))
            else {
                continue;
            };
            let own = edition_of(&span);
            let fix = fix(diagnostic, subject).filter(|_| own < subject.edition);
            let help = match (remedy, fix) {
                (Remedy::Refuse(help), _) => help,
                (Remedy::RespellIfNeeded, fix) => {
                    findings.fixes_if_needed.extend(fix.into_iter().flatten());
                    continue;
                }
                (_, Some(fix)) => {
                    findings.fixes.extend(fix);
                    continue;
                }
                (Remedy::Respell, None) => continue,
                (_, None) => "rewrite it to mean the same in both",
            };
            let cause = format!(
                "this code is written for edition {} and may mean something else in the bundle's edition {}: {} ({lint})",
                own.year(),
                subject.edition.year(),
                diagnostic.message,
            );
            let help = format!(
                "{help}\nhelp: if the difference cannot matter here, `--no-verify` skips this check"
            );
            findings.refusals.push(Refusal::new(span, cause, help));
        }
    }
}

/// The change that `cargo fix --edition` would make.
fn fix(diagnostic: &Diagnostic, subject: &Subject) -> Option<Vec<Rewrite>> {
    let is_sure =
        |label: &Label| label.suggestion_applicability.as_deref() == Some("MachineApplicable");
    let suggestion = diagnostic
        .children
        .iter()
        .find(|child| !child.spans.is_empty() && child.spans.iter().all(is_sure))?;
    let rewrite = |label: &Label| {
        Some(Rewrite::replace((subject.locate)(label)?, label.suggested_replacement.clone()?))
    };
    suggestion.spans.iter().map(rewrite).collect()
}
