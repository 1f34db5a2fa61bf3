//! Makes code of one edition mean the same in a bundle of another.
//!
//! Each [site](super::sites) has a form that means the same in all editions. It gets that form
//! where the bundle would otherwise not be the same program.

mod choices;
mod lints;
mod prelude;
mod rewrites;

use anyhow::Result;

use self::choices::{Choices, Observations};
use self::lints::{BOUNDARIES, Boundary, OVERCAPTURES, PANICS};
use super::analysis::Analysis;
use super::emit::{Adjustments, Style};
use super::program::{Difference, Effect, Instance, IrPosition, IrProgram};
use super::reach::{self, Plan};
use super::rewrite::Rewrite;
use super::rustc::diagnostics::Diagnostic;
use super::syntax::{Span, SpanSet};
use super::verify::{AuthorsFiles, Places};

/// The search for the changes that one bundle needs.
pub(super) struct Translation<'a> {
    analysis: &'a Analysis<'a>,
    plan: &'a Plan<'a>,
    choices: Choices<'a>,
    /// The fixes that rustc has suggested.
    fixes: Vec<Rewrite>,
}

impl<'a> Translation<'a> {
    pub fn new(analysis: &'a Analysis<'a>, plan: &'a Plan<'a>) -> Self {
        let choices = Choices::new(analysis.solution, plan, analysis.style.edition);
        Self { analysis, plan, choices, fixes: Vec::new() }
    }

    /// Whether any code is of an edition that the compiler may treat otherwise than the bundle's.
    pub fn is_needed(&self) -> bool {
        BOUNDARIES.iter().any(|boundary| self.has_older(boundary)) || self.choices.is_needed()
    }

    pub fn rewrites(&self) -> Result<Vec<Rewrite>> {
        let Analysis { solution, style, .. } = self.analysis;
        let chosen = self.choices.rewrites().map_err(|refusal| solution.refuse(&refusal))?;
        Ok([chosen, self.fixes.clone(), prelude::imports(solution, self.plan, style.edition)]
            .concat())
    }

    /// Learns from a `bundle` that compiles, whose text is that of `places`. This and the methods
    /// below return whether the text must change.
    pub fn learn(
        &mut self,
        reference: &IrProgram,
        bundle: &IrProgram,
        places: &Places,
        difference: Option<&Difference>,
    ) -> bool {
        if !self.is_needed() {
            return false;
        }
        let before = self.progress();
        let observed = self.observe(reference, bundle, places, difference.is_some());
        let is_blind = self.analysis.checker.is_library;
        self.choices.choose_unseen(|site| {
            is_blind
                || site.is_conditional && !site.ends.iter().any(|end| observed.live.meets(*end))
        });
        let Some(difference) = difference else { return self.progress() > before };
        self.choices.weigh(&observed);
        // A method of a newer prelude may have taken the place of the program's own.
        if self.progress() == before
            && self.fix_by_lints(&Adjustments::default(), false).is_ok_and(|it| !it)
        {
            self.choices.choose_within(
                &difference.lines.iter().flat_map(|&line| places.of_line(line)).collect(),
            );
        }
        self.progress() > before
    }

    /// Learns from the errors of a bundle: a temporary may live too long or too briefly.
    pub fn answer(&mut self, errors: &[Diagnostic], places: &Places) -> bool {
        let before = self.progress();
        errors.iter().for_each(|error| self.choices.answer(error, places));
        self.progress() > before
    }

    /// Gives up the rewrites that have caused `errors`. The comparison shows whether they mattered.
    pub fn take_back(&mut self, errors: &[Diagnostic], places: &Places) -> bool {
        let before = self.progress();
        errors
            .iter()
            .filter_map(|it| places.of_diagnostic(it))
            .for_each(|it| self.choices.take_back(it));
        self.progress() > before
    }

    /// Makes the changes that `cargo fix --edition` would make to older code. `is_borrowing` says
    /// that a returned `impl Trait` may borrow too much.
    pub fn fix_by_lints(&mut self, adjustments: &Adjustments, is_borrowing: bool) -> Result<bool> {
        let (before, mut last) = (self.progress(), Vec::new());
        for boundary in &BOUNDARIES {
            if self.has_older(boundary) {
                last.extend(self.fix_across(boundary, adjustments)?);
            }
        }
        Ok(self.progress() > before || is_borrowing && self.add_fixes(last))
    }

    pub fn add_fixes(&mut self, fixes: impl IntoIterator<Item = Rewrite>) -> bool {
        let known = self.fixes.len();
        for fix in fixes {
            let is_made = |made: &Rewrite| {
                made.span == fix.span
                    && (made.pieces == fix.pieces || fix.span.start < fix.span.end)
            };
            if !self.fixes[..known].iter().any(is_made) {
                self.fixes.push(fix);
            }
        }
        self.fixes.len() > known
    }

    fn observe(
        &self,
        reference: &IrProgram,
        bundle: &IrProgram,
        places: &Places,
        wants_calls: bool,
    ) -> Observations {
        let lines = |it: Instance| {
            Vec::from_iter(it.positions.iter().flat_map(|&at| places.spans(it.files, at)))
        };
        let live = bundle.instances().flat_map(lines).collect();
        if !wants_calls {
            return Observations { live, ..Observations::default() };
        }
        let files = AuthorsFiles::of(self.analysis.solution, self.plan);
        let (mut drops, mut by_value) = (Vec::new(), [Vec::new(), Vec::new()]);
        for (side, program) in [reference, bundle].into_iter().enumerate() {
            for instance in program.instances() {
                let spans = |at: IrPosition| match side {
                    0 => files.spans(instance.files, at),
                    _ => places.spans(instance.files, at),
                };
                drops.extend(
                    program.drops(&instance).into_iter().map(|(at, effect)| (spans(at), effect)),
                );
                by_value[side]
                    .extend(program.iterations_by_value(&instance).into_iter().flat_map(spans));
            }
        }
        let with = |wanted: Effect| -> SpanSet {
            drops
                .iter()
                .filter(|(_, effect)| *effect == wanted)
                .flat_map(|(spans, _): &(Vec<Span>, _)| spans.clone())
                .collect()
        };
        let (releasing, running) = (with(Effect::Releases), with(Effect::Runs));
        Observations { live, releasing, running, by_value: by_value.map(SpanSet::from_iter) }
    }

    /// Makes the fixes of a boundary's lints, and returns those that are to be made last.
    fn fix_across(
        &mut self,
        boundary: &Boundary,
        adjustments: &Adjustments,
    ) -> Result<Vec<Rewrite>> {
        let Analysis { solution, checker, .. } = self.analysis;
        let plan = reach::plan(solution, self.plan.pruning, boundary.older, None)?;
        let mut last = Vec::new();
        // Lints that need types fire only if all compiles, and a newer solution may not.
        for is_library_only in [false, true] {
            let style = Style { edition: boundary.older, is_library_only, ..self.analysis.style };
            let chosen = self.choices.for_older(style.edition).rewrites().unwrap_or_default();
            let imports = prelude::imports(solution, self.plan, style.edition);
            let rewrites = [chosen, self.fixes.clone(), imports].concat();
            let text = self
                .analysis
                .emit(&plan, style, &Adjustments { rewrites, ..adjustments.clone() })?
                .text;
            let program =
                if is_library_only { text.string.clone() } else { checker.as_judged(&text.string) };
            let (passed, found) = checker.lint(&program, style.edition, boundary.lints)?;
            let places = Places::new(&text);
            for found in &found {
                // The braces of a panic's literal message have been escaped already.
                let is_made = |span| self.plan.rewrites.iter().any(|it| it.span.contains(span));
                if found.code() == PANICS && places.of_diagnostic(found).is_some_and(is_made) {
                    continue;
                }
                // rustc's own fix calls `iter`, which is another program.
                if found.code().ends_with("_into_iter") {
                    places
                        .of_diagnostic(found)
                        .inspect(|&name| self.choices.choose_iteration(name));
                    continue;
                }
                let fix = boundary.fix(found, solution, &places).unwrap_or_default();
                if found.code() == OVERCAPTURES {
                    last.extend(fix)
                } else {
                    _ = self.add_fixes(fix)
                }
            }
            if passed || self.plan.libraries.is_empty() {
                break;
            }
        }
        Ok(last)
    }

    fn has_older(&self, boundary: &Boundary) -> bool {
        self.analysis.style.edition >= boundary.newer
            && self.plan.crates(self.analysis.solution).any(|it| it.edition < boundary.newer)
    }

    fn progress(&self) -> usize {
        self.choices.count() + self.fixes.len()
    }
}
