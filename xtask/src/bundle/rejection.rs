//! Why a bundle does not compile: its author's mistake, its edition, or something that was pruned.

use anyhow::Error;

use super::analysis::Analysis;
use super::editions::Translation;
use super::emit::Emitted;
use super::error::CompileError;
use super::reach::Pruning;
use super::verify::{Places, Probe, explain, is_in_library};
use crate::bundle::rustc::diagnostics::{self, Diagnostic};

/// Errors that come of a mistake in the solution, never of something missing from a library.
const NEVER_FROM_PRUNING: [&str; 11] = [
    "E0061", "E0381", "E0382", "E0384", "E0499", "E0502", "E0505", "E0506", "E0507", "E0596",
    "E0597",
];

const AMBIGUOUS_TYPE: [&str; 4] = ["E0282", "E0283", "E0284", "E0790"];

pub(super) struct Rejection {
    pub error: Error,
    /// How many errors there are, if keeping more of the libraries could make it compile.
    pub lacking: Option<usize>,
    /// How much a second try should keep. Whole crates take seconds, which a typo should not.
    pub next: Pruning,
}

impl Analysis<'_> {
    /// The errors of `probe`, which is of the text `emitted`.
    pub(super) fn rejection(&self, emitted: &Emitted, probe: &Probe) -> Rejection {
        let errors = diagnostics::errors(&probe.json);
        let may_lack = errors.iter().any(|error| !NEVER_FROM_PRUNING.contains(&error.code()));
        let places = Places::new(&emitted.text);
        let is_librarys = |error: &&Diagnostic| {
            places.of_diagnostic(error).is_some_and(|span| span.source.krate != self.solution.id)
        };
        let note = errors.iter().filter(is_librarys).find_map(|error| self.cause_in_merging(error));
        let diagnosis = explain(self.solution, &emitted.text, &probe.json);
        let error = CompileError(diagnosis + note.unwrap_or_default()).into();
        let has_globs = self.solution.scopes.iter().any(|scope| !scope.globs.is_empty());
        let is_deep = |error: &Diagnostic| match places.of_diagnostic(error) {
            Some(span) if span.source.krate == self.solution.id => {
                (has_globs || !error.message.ends_with("in this scope"))
                    && is_in_library(self.solution, error.code(), self.solution.text(span))
            }
            place => place.is_some(),
        };
        let next = if errors.iter().any(is_deep) { Pruning::Crates } else { Pruning::Types };
        Rejection { error, next, lacking: may_lack.then_some(errors.len()) }
    }

    /// What to add to an `error` in a library, if sharing one file with others may be its cause.
    fn cause_in_merging(&self, error: &Diagnostic) -> Option<&'static str> {
        let lacks_prelude = self.solution.has_own_prelude || self.solution.is_no_std;
        if lacks_prelude && error.message.starts_with("cannot find") {
            return Some(
                "\n\nnote: in one file, the solution's `#![no_std]` or `#![no_implicit_prelude]` holds for its libraries too\n\
                 help: remove that attribute",
            );
        }
        AMBIGUOUS_TYPE.contains(&error.code()).then_some(
            "\n\nnote: in one file a library sees the impls of every other crate, which can make a type ambiguous\n\
             help: write the type out there, or remove the other crate's impl",
        )
    }

    /// As [`Self::rejection`], for a text that has been translated. `as_written` is the same in
    /// the solution's own edition, if that is another.
    pub(super) fn rejection_across_editions(
        &self,
        translation: &Translation,
        (emitted, probe): (&Emitted, &Probe),
        as_written: Option<&(Emitted, Probe)>,
    ) -> Rejection {
        let solution = self.solution;
        let errors = diagnostics::errors(&probe.json);
        let has_fewer =
            |own: &Probe| !own.passed && diagnostics::errors(&own.json).len() <= errors.len();
        if let Some((text, own)) = as_written.filter(|(_, own)| has_fewer(own)) {
            return self.rejection(text, own);
        }
        let Rejection { error, lacking, next } = self.rejection(emitted, probe);
        let places = Places::new(&emitted.text);
        // These have compiled in their own editions, so their errors come of the bundle's.
        let spans = errors.iter().filter_map(|error| places.of_diagnostic(error)).filter(|span| {
            as_written.is_some_and(|(_, own)| own.passed)
                || solution[span.source.krate].edition != solution.edition
        });
        if let Some(refusal) = spans.clone().find_map(|span| translation.blame(span)) {
            return Rejection { error: solution.refuse(&refusal), lacking, next };
        }
        let mut crates = spans.map(|span| &solution[span.source.krate]);
        let Some(krate) = crates.find(|krate| krate.edition != self.style.edition) else {
            return Rejection { error, lacking, next };
        };
        let (name, own, other) = (&krate.name, krate.edition.year(), self.style.edition.year());
        let diagnosis = format!(
            "{error}\n\nnote: `{name}` is written for edition {own}, and this is how the bundle's edition {other} reads it\n\
             help: change this code so that both editions take it, or pass `--edition {own}` if the judge offers that"
        );
        Rejection { error: CompileError(diagnosis).into(), lacking, next }
    }
}
