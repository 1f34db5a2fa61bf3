//! Compiles a bundle as its judge would, and looks for what that compiler would take otherwise.

mod compiler;
mod diagnostics;
mod editions;
mod hints;
mod lint;

use std::thread;

use anyhow::Result;

use self::compiler::{Answer, Question, ask};
pub(super) use self::compiler::{offset_of, syntax_errors};
use self::diagnostics::{Diagnostic, Label};
use self::editions::Findings;
use super::emit::{Emitted, Mends, Text};
use super::job::{Job, joined};
use super::model::Crate;
use super::reach::Plan;
use super::rewrite::Rewrite;
use super::syntax::Span;
use crate::leetcode::declarations;
use crate::profile::{Edition, Shape};

/// Each round makes the fixes that the last one found. Two editions' worth take four.
const MOST_ROUNDS: usize = 6;

/// Errors that come of a mistake in the solution, never of something missing from a library.
const NEVER_FROM_PRUNING: [&str; 11] = [
    "E0061", "E0381", "E0382", "E0384", "E0499", "E0502", "E0505", "E0506", "E0507", "E0596",
    "E0597",
];

/// Holds `main` to its rules where the compiler does not look for one.
const CALL_OF_MAIN: &str =
    "const _: () = { fn _call() { ::std::process::Termination::report(main()); } };";

/// A bundle, and rustc's JSON if it did not compile.
pub(super) struct Checked {
    pub emitted: Emitted,
    pub errors: Option<String>,
}

impl Checked {
    /// Whether keeping more of the libraries could make it compile.
    pub fn may_lack_something(&self) -> bool {
        let errors = diagnostics::parse(self.errors.as_deref().unwrap_or_default());
        errors.iter().any(|error| error.is_error() && !NEVER_FROM_PRUNING.contains(&error.code()))
    }
}

impl Job<'_> {
    /// Emits `plan` and checks it. Code whose meaning the edition changes is an error.
    pub(super) fn verify(&self, plan: &Plan) -> Result<Checked> {
        let mut mends = Mends::default();
        let mut round = 0;
        loop {
            round += 1;
            let mut emitted = self.emit(plan, self.style, &mends)?;
            let text = &emitted.text;
            let (answer, too_new, findings) = thread::scope(|scope| {
                let answer = scope.spawn(|| self.compile(plan, text));
                let too_new = scope.spawn(|| self.too_new(text));
                let findings = self.lint(plan, &mends, &emitted);
                (joined(answer), joined(too_new), findings)
            });
            let (answer, findings) = (answer?, findings?);
            if round < MOST_ROUNDS && self.mend(&mut mends, &findings, &answer, text) {
                continue;
            }
            if !answer.passed {
                return Ok(Checked { emitted, errors: Some(answer.json) });
            }
            if let Some(refusal) = findings.refusals.into_iter().next() {
                return Err(refusal.into_error(self.solution));
            }
            emitted.warnings.extend(too_new.into_iter().chain(findings.warnings));
            return Ok(Checked { emitted, errors: None });
        }
    }

    /// Adds the fixes that are new. Returns whether there were any.
    fn mend(&self, mends: &mut Mends, findings: &Findings, answer: &Answer, text: &Text) -> bool {
        let before = mends.rewrites.len() + mends.allowed.len();
        let add = |mends: &mut Mends, fixes: &[Rewrite]| {
            let known = mends.rewrites.len();
            for fix in fixes {
                if mends.rewrites[..known].iter().all(|made| made.span != fix.span) {
                    mends.rewrites.push(fix.clone());
                }
            }
        };
        add(mends, &findings.fixes);
        for error in diagnostics::parse(&answer.json).iter().filter(|found| found.is_error()) {
            let place = error
                .primary()
                .and_then(|label| label.with_calls().find_map(|label| locate(text, label)));
            // One lint has an error's number in place of its name.
            let lint =
                if error.code() == "E0170" { "bindings_with_variant_name" } else { error.code() };
            if lint.starts_with(char::is_lowercase)
                && place.is_some_and(|span| span.source.krate != self.solution.id)
            {
                mends.allowed.insert(lint.to_owned());
            }
        }
        if !answer.passed && mends.rewrites.len() + mends.allowed.len() == before {
            add(mends, &findings.fixes_if_needed);
        }
        mends.rewrites.len() + mends.allowed.len() > before
    }

    /// Checks `text`. A plain `--emit=metadata` would miss the lints that fail `1 << 40` or `[0][1]`.
    fn compile(&self, plan: &Plan, text: &Text) -> Result<Answer> {
        let rustc = self.options.rustc.as_ref().unwrap_or(self.project.rustc());
        let newest = if rustc.minor < 85 { Edition::E2021 } else { Edition::E2024 };
        let compile_as = |crate_type: &str, text: &str| {
            let flags = [
                crate_type,
                "--emit=llvm-bc",
                "-Ccodegen-units=1",
                "-Cno-prepopulate-passes",
                "-Cdebug-assertions=off",
            ];
            let question = Question {
                text,
                edition: self.style.edition.min(newest),
                flags: &flags.map(str::to_owned),
            };
            ask(rustc.command(), rustc, &question, self.project.cache())
        };
        let program = self.as_judged(text);
        // As a library that exports nothing, it has no code to generate, which saves a third.
        if !plan.needs_instantiation {
            let answer = compile_as("--crate-type=staticlib", &format!("{program}{CALL_OF_MAIN}"))?;
            if answer.passed {
                return Ok(answer);
            }
        }
        compile_as("--crate-type=bin", &program)
    }

    /// Warnings for standard items that the judge's compiler lacks, where Clippy is there to tell.
    fn too_new(&self, text: &Text) -> Vec<String> {
        let rustc = self.project.rustc();
        let older = self.options.judge.and_then(|judge| {
            Some((judge.title, judge.rust_minor.filter(|&minor| minor < rustc.minor)?))
        });
        let (Some((judge, minor)), Some(mut clippy), None) =
            (older, rustc.clippy(), &self.options.rustc)
        else {
            return Vec::new();
        };
        clippy.env("CARGO_PKG_RUST_VERSION", format!("1.{minor}"));
        let flags = [
            "--emit=metadata",
            "-Cdebug-assertions=off",
            "-Aclippy::all",
            "--force-warn=clippy::incompatible_msrv",
        ];
        let question = Question {
            text: &self.as_judged(text),
            edition: self.style.edition,
            flags: &flags.map(str::to_owned),
        };
        let json = ask(clippy, rustc, &question, self.project.cache())
            .map(|answer| answer.json)
            .unwrap_or_default();
        let warning = |found: Diagnostic| {
            let span = found.primary()?.with_calls().find_map(|label| locate(text, label))?;
            let since = found.message.rsplit('`').nth(1)?.trim_end_matches(".0");
            let item = self.solution.text(span).lines().next().unwrap_or_default();
            Some(self.solution.locate(
                span,
                &format!("`{item}` needs Rust {since} here, but {judge} has 1.{minor}"),
            ))
        };
        let found = diagnostics::parse(&json)
            .into_iter()
            .filter(|found| found.code() == "clippy::incompatible_msrv");
        found.filter_map(warning).collect()
    }

    /// `text` with what the judge adds to it.
    fn as_judged(&self, text: &Text) -> String {
        match self.style.shape {
            Shape::Program => text.string.clone(),
            Shape::LeetCode => text.string.clone() + &declarations::for_compile_check(&text.string),
        }
    }
}

/// The errors in rustc's `json` about `text`, at their authors' own files and lines.
pub(super) fn explain(solution: &Crate, text: &Text, json: &str) -> String {
    let place = |label: &Label| {
        locate(text, label).map(|span| (&*solution[span.source], span.start as usize))
    };
    let hint = |error: &Diagnostic| {
        hints::hint(solution, error.code(), solution.text(locate(text, error.primary()?)?))
    };
    diagnostics::explain(json, &place, &hint)
}

/// Where the text that `label` marks was written, if it lies in `text`.
fn locate(text: &Text, label: &Label) -> Option<Span> {
    let line_start = offset_of(&text.string, label.line_start, 1)?;
    // The label may be in a standard macro, or in what the judge adds.
    label.line().filter(|line| !line.is_empty() && text.string[line_start..].starts_with(line))?;
    let start = offset_of(&text.string, label.line_start, label.column_start)?;
    let end = offset_of(&text.string, label.line_end, label.column_end)?;
    let first = text.origin(start)?;
    let last = end.checked_sub(1).filter(|&last| last >= start).and_then(|last| text.origin(last));
    let last = last.filter(|last| last.source == first.source && last.end >= first.start);
    Some(Span { end: last.map_or(first.start, |last| last.end), ..first })
}
