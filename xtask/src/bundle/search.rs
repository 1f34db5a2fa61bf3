//! The search for a text that is the same program as the reference.

use std::collections::BTreeSet;

use anyhow::{Error, Result};

use super::analysis::Analysis;
use super::editions::Translation;
use super::emit::{Adjustments, Text};
use super::error::{CompileError, Refused};
use super::program::{CrateIr, Difference, IrProgram, Translated, difference};
use super::reach::Plan;
use super::rewrite::Rewrite;
use super::rustc::Answer;
use super::rustc::diagnostics::{self, Diagnostic};
use super::shake::Shaker;
use super::syntax::Span;
use super::verify::{Places, explain};
use crate::common::config::judge::Edition;
use crate::common::files::shown;

/// Each round makes the changes that the last compile asked for.
const MOST_ROUNDS: usize = 24;

pub(super) struct TextSearch<'a> {
    pub analysis: &'a Analysis<'a>,
    pub reference: &'a IrProgram<'a>,
    pub dependencies: &'a [CrateIr],
    /// It is told of each text before that is compiled.
    pub announce: &'a dyn Fn(&str),
}

/// A text, as what stays and what changes.
pub(super) struct Proposal<'a> {
    /// Nothing if all stays that the search started from.
    pub smaller: Option<Plan<'a>>,
    pub adjustments: Adjustments,
    /// Why it is no bundle, unless it is one.
    pub failure: Option<Error>,
    /// The standard functions that it calls, each with its caller's lines.
    pub standard_calls: Vec<(String, Vec<u32>)>,
}

impl<'a> TextSearch<'a> {
    /// Changes the text of `plan` until it is the same program, or nothing is left to try.
    pub fn run(&self, plan: &'a Plan<'a>, shakes: bool) -> Result<Proposal<'a>> {
        let Self { analysis, reference, .. } = *self;
        let mut shaker = shakes.then(|| Shaker::new(analysis, plan, reference)).flatten();
        let mut translation = Translation::new(analysis, plan);
        let (mut adjustments, mut failure) = (Adjustments::default(), None);
        let mut standard_calls = Vec::new();
        for _ in 0..MOST_ROUNDS {
            adjustments.rewrites = translation.rewrites()?;
            let kept = shaker.as_ref().map_or(plan, |shaker| &shaker.plan);
            let text = analysis.emit(kept, analysis.style, &adjustments)?.text;
            (self.announce)(&text.string);
            let places = Places::new(&text);
            let Answer { output, json } =
                analysis.checker.probe(&text.string, analysis.style.edition)?;
            let has_changed = if let Some(module) = output {
                let bundle = IrProgram::new(&module, self.dependencies);
                let difference = self.compare(&text, &bundle, plan, &adjustments);
                failure = difference.as_ref().map(refusal);
                let is_translated =
                    translation.learn(reference, &bundle, &places, difference.as_ref());
                if !is_translated && failure.is_none() {
                    shaker.iter().for_each(Shaker::remember);
                    standard_calls = bundle.standard_calls();
                    break;
                }
                is_translated || shaker.as_mut().is_some_and(Shaker::widen)
            } else {
                let errors = diagnostics::errors(&json);
                failure = failure
                    .filter(Error::is::<Refused>)
                    .or_else(|| Some(self.rejection(&text, &json)));
                self.allow_lints(&errors, &places, &mut adjustments, &mut translation)
                    || translation.answer(&errors, &places)
                    || shaker.as_mut().is_some_and(|it| it.restore(&errors, &places))
                    || translation.fix_by_lints(
                        &adjustments,
                        errors.iter().any(Diagnostic::is_about_borrowing),
                    )?
                    || translation.take_back(&errors, &places)
                    || shaker.as_mut().is_some_and(Shaker::widen)
            };
            if !has_changed {
                break;
            }
        }
        Ok(Proposal { smaller: shaker.map(|it| it.plan), adjustments, failure, standard_calls })
    }

    /// Holds `text`, which is a checked one laid out anew, against the reference once more.
    pub fn confirm(&self, text: &Text, plan: &Plan, adjustments: &Adjustments) -> Result<()> {
        let Answer { output, json } =
            self.analysis.checker.probe(&text.string, self.analysis.style.edition)?;
        let module = output.ok_or_else(|| self.rejection(text, &json))?;
        let difference =
            self.compare(text, &IrProgram::new(&module, self.dependencies), plan, adjustments);
        difference.map_or(Ok(()), |it| Err(refusal(&it)))
    }

    fn compare(
        &self,
        text: &Text,
        bundle: &IrProgram,
        plan: &Plan,
        adjustments: &Adjustments,
    ) -> Option<Difference> {
        let Analysis { solution, style, checker, .. } = self.analysis;
        if checker.is_library {
            return None;
        }
        let rewritten: BTreeSet<Span> = adjustments.rewrites.iter().map(|it| it.span).collect();
        let captures_parts = |edition| edition >= Edition::E2021;
        let across = plan
            .crates(solution)
            .filter(|it| captures_parts(it.edition) != captures_parts(style.edition));
        let translated = Translated {
            lines: text.lines_in_place_of(&rewritten),
            closures_of: across.map(|krate| krate.name.to_string()).collect(),
        };
        difference(self.reference, bundle, &translated)
    }

    /// Allows the lints that fail the bundle and not Cargo's build, which caps them in libraries,
    /// and goes by each crate's edition and manifest.
    fn allow_lints(
        &self,
        errors: &[Diagnostic],
        places: &Places,
        adjustments: &mut Adjustments,
        translation: &mut Translation,
    ) -> bool {
        let Analysis { solution, style, .. } = self.analysis;
        let mut has_changed = false;
        for error in errors {
            // One lint has an error's number in place of its name.
            let lint =
                if error.code() == "E0170" { "bindings_with_variant_name" } else { error.code() };
            let is_lint = lint.starts_with(char::is_lowercase) && !lint.contains("never_type");
            let Some(span) = places.of_diagnostic(error).filter(|_| is_lint) else { continue };
            if span.source.krate != solution.id {
                has_changed |= adjustments.allowed.insert(lint.to_owned());
            } else if !style.harness.calls_solution() {
                // Where the judge puts code before the solution, that can have no inner attribute.
                let start = Span::new(solution.id.root_source(), 0..0);
                has_changed |= translation
                    .add_fixes([Rewrite::replace(start, format!("#![allow({lint})]\n"))]);
            }
        }
        has_changed
    }

    /// The errors of a bundle whose solution compiles by itself.
    fn rejection(&self, text: &Text, json: &str) -> Error {
        let Analysis { solution, style, .. } = self.analysis;
        let (places, errors) = (Places::new(text), diagnostics::errors(json));
        let spans = errors.iter().filter_map(|error| places.of_diagnostic(error));
        let mut crates = spans.map(|span| &solution[span.source.krate]);
        let is_ambiguity = |error: &Diagnostic| ["E0282", "E0283"].contains(&error.code());
        let advice = match crates.find(|krate| krate.edition != style.edition) {
            _ if errors.iter().any(|error| error.code() == "E0554") => {
                "no judge has a nightly compiler\nhelp: do without the feature".to_owned()
            }
            Some(krate) if !errors.iter().any(is_ambiguity) => format!(
                "`{}` is written for edition {own}, and this is how the bundle's edition {} reads it\n\
                 help: change this code so that both editions take it, or pass `--edition {own}` if the judge offers that",
                krate.name,
                style.edition.year(),
                own = krate.edition.year(),
            ),
            _ => "Cargo builds this, but in one file each crate sees the others' impls, and has the solution's prelude\n\
                     help: write the type or the path out there".to_owned(),
        };
        CompileError(format!("{}\n\nnote: {advice}", explain(solution, text, json))).into()
    }
}

fn refusal(Difference { function, place, .. }: &Difference) -> Error {
    let place = place.as_ref().map(|(file, line)| format!("\n  --> {}:{line}", shown(file)));
    Refused(format!(
        "the bundle would not be the program that Cargo builds: it differs in `{function}`{}\n\
         help: look there for a macro, a temporary with a destructor, `type_name`, `Location` or `env!`\n\
         help: in a contest, `pasteup bundle --no-verify` makes the bundle without this check",
        place.unwrap_or_default()
    ))
    .into()
}
