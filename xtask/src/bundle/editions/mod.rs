//! Makes code of one edition mean the same in a bundle of another.
//!
//! Each [site](super::sites) has a form that means the same in all editions. It gets that form
//! unless the compiled program shows that nothing could tell the difference.

mod choices;
mod lints;
mod prelude;
mod rewrites;

use std::collections::BTreeSet;

use anyhow::Result;

use self::choices::Choices;
use self::lints::{BOUNDARIES, Boundary, OVERCAPTURES, PANICS, allow_static_mut, capture_lifetime};
use super::analysis::Analysis;
use super::emit::{Adjustments, Emitted, Style};
use super::reach::{self, Plan};
use super::rewrite::{Refusal, Rewrite};
use super::syntax::Span;
use super::verify::{Places, Probe};
use crate::bundle::rustc::diagnostics;
use crate::common::cache::digest;
use crate::common::config::judge::Edition;

/// The search for the changes that one bundle needs.
pub(super) struct Translation<'a> {
    analysis: &'a Analysis<'a>,
    plan: &'a Plan<'a>,
    choices: Choices<'a>,
    /// The fixes that rustc has suggested.
    fixes: Vec<Rewrite>,
    /// The newest edition of the bundle and its crates.
    newest: Edition,
    warnings: Vec<(Span, String)>,
    /// The lints that the library is let off.
    allowed: BTreeSet<String>,
}

impl<'a> Translation<'a> {
    pub fn new(analysis: &'a Analysis<'a>, plan: &'a Plan<'a>) -> Self {
        let editions = plan.crates(analysis.solution).map(|krate| krate.edition);
        // What a procedural macro makes is of its edition, though its crate is not in the bundle.
        let of_sites =
            plan.sites.iter().map(|&(id, at)| analysis.solution[id].sites.all[at].edition);
        let newest = editions.chain(of_sites).fold(analysis.style.edition, Edition::max);
        let choices = Choices::new(analysis.solution, plan, analysis.style.edition);
        Self {
            analysis,
            plan,
            choices,
            fixes: Vec::new(),
            newest,
            warnings: Vec::new(),
            allowed: BTreeSet::new(),
        }
    }

    /// Whether any code is of an edition that the compiler treats otherwise than the bundle's.
    pub fn is_needed(&self) -> bool {
        BOUNDARIES.iter().any(|boundary| self.has_older(boundary) || self.has_newer(boundary))
            || self.choices.is_needed()
    }

    /// A digest of all that decides the changes to `emitted`, if the solution has no part in that.
    ///
    /// Without a site, code of 2018 differs in 2021 only by its syntax and its prelude. From 2024
    /// on, the types that a solution gives to generic code count too.
    pub fn key_of_libraries(&self, emitted: &Emitted) -> Option<String> {
        let (solution, checker) = (self.analysis.solution, &self.analysis.checker);
        let mut macros = solution.calls.iter().flat_map(|call| call.macros.values());
        let is_apart = [solution.edition, self.analysis.style.edition, self.newest]
            == [Edition::E2021; 3]
            && macros.all(|id| solution[id.krate].edition == Edition::E2021)
            && !self.choices.is_needed();
        let libraries = &emitted.text.string[emitted.library.clone()];
        is_apart.then(|| digest([libraries, &checker.rustc.identity, &checker.flags.join(" ")]))
    }

    pub fn rewrites(&self) -> Result<Vec<Rewrite>> {
        let chosen =
            self.choices.rewrites().map_err(|refusal| self.analysis.solution.refuse(&refusal))?;
        let imports =
            prelude::imports(self.analysis.solution, self.plan, self.analysis.style.edition);
        Ok([chosen, self.fixes.clone(), imports].concat())
    }

    /// Has the other editions' compiles allow the lints that `adjustments` allow.
    pub fn allow_as(&mut self, adjustments: &Adjustments) {
        self.allowed.clone_from(&adjustments.allowed);
    }

    pub fn warnings(&self) -> impl Iterator<Item = String> {
        self.warnings.iter().map(|(span, warning)| self.analysis.solution.locate(*span, warning))
    }

    /// The bundle with its new code as written, and what the newest edition makes of it. Nothing if
    /// that is the bundle's own edition.
    pub fn probe_as_written(&self) -> Result<Option<(Emitted, Probe)>> {
        if self.newest == self.analysis.style.edition || self.newest < Edition::E2021 {
            return Ok(None);
        }
        let emitted = self
            .emit_for(Style { edition: self.newest, ..self.analysis.style }, self.fixes.clone())?;
        let probe = self.analysis.checker.probe(&emitted.text.string, self.newest)?;
        Ok(Some((emitted, probe)))
    }

    /// Learns from the `probe` of the bundle so far, and from [`Self::probe_as_written`]. Returns
    /// whether the bundle must change.
    pub fn learn(
        &mut self,
        emitted: &Emitted,
        probe: &Probe,
        as_written: Option<&(Emitted, Probe)>,
    ) -> Result<bool> {
        let before = self.progress();
        let places = Places::new(&emitted.text);
        let (newest_text, newest) =
            as_written.map_or((emitted, probe), |(text, probe)| (text, probe));
        let newest_places = Places::new(&newest_text.text);
        if let Some(program) = &newest.program {
            self.choices.weigh(program, &newest_places);
        }
        let errors = diagnostics::errors(&probe.json);
        for error in &errors {
            self.choices.answer(error, &places);
            let is_new = |it: &Rewrite| {
                self.analysis.solution[it.span.source.krate].edition == Edition::E2024
            };
            self.add_fixes(capture_lifetime(error, &places).filter(is_new));
            // Where the judge puts code before the solution, that can have no inner attribute.
            if !self.analysis.style.harness.calls_solution() {
                self.add_fixes(allow_static_mut(error, self.analysis.solution));
            }
        }
        let mut last_resort = Vec::new();
        for boundary in &BOUNDARIES {
            let defines = |name: &&str| emitted.text.string.contains(&format!("fn {name}"));
            let is_rejected = !(probe.passed && newest.passed) && self.progress() == before;
            let is_behind =
                self.plan.crates(self.analysis.solution).any(|it| it.edition < boundary.newer)
                    && self.newest >= boundary.newer;
            if is_behind && (is_rejected || boundary.prelude_methods.iter().any(defines)) {
                last_resort.extend(self.fix_by_lints(boundary)?);
            }
        }
        if self.progress() == before && !probe.passed {
            self.add_fixes(last_resort);
        }
        let is_blind = newest.program.is_none() && probe.passed;
        if self.progress() == before && is_blind && self.choices.is_needed() {
            let warning = format!(
                "without a compiled program, it cannot be shown that the temporaries of this expression may be dropped earlier, as edition {} does",
                self.analysis.style.edition.year()
            );
            self.warnings =
                self.choices.choose_all().map(|span| (span, warning)).into_iter().collect();
        }
        if self.progress() == before && probe.passed {
            self.refuse_what_differs(probe, newest, &newest_places)?;
        }
        Ok(self.progress() > before)
    }

    /// The errors of the bundle as written in the solution's own edition, if that is another.
    pub fn check_as_written(&self) -> Result<Option<(Emitted, Probe)>> {
        let edition = self.analysis.solution.edition;
        if edition == self.analysis.style.edition {
            return Ok(None);
        }
        let emitted = self.emit_for(Style { edition, ..self.analysis.style }, Vec::new())?;
        let probe = self.analysis.checker.check(&emitted.text.string, edition, true)?;
        Ok(Some((emitted, probe)))
    }

    /// The refusal of the site whose rewrite may have caused an error at `span`.
    pub fn blame(&self, span: Span) -> Option<Refusal> {
        self.choices.blame(span)
    }

    /// Refuses the two differences that have no form for both editions.
    fn refuse_what_differs(&self, probe: &Probe, newest: &Probe, places: &Places) -> Result<()> {
        let solution = self.analysis.solution;
        let (Some(program), Some(newest)) = (&probe.program, &newest.program) else {
            return Ok(());
        };
        let last = &BOUNDARIES[1];
        let nevers = newest.nevers.iter().flat_map(|&position| places.origins(position));
        let is_across = |span: &Span| {
            (solution[span.source.krate].edition >= last.newer)
                != (self.analysis.style.edition >= last.newer)
        };
        if let Some(span) =
            nevers.filter(is_across).min_by_key(|span| (&solution[span.source].path, span.start))
        {
            let cause = "a type here is inferred from an expression that never returns: it is `()` up to edition 2021, and `!` from 2024 on";
            return Err(solution.refuse(&Refusal::new(
                span,
                cause,
                "write the type out, as in `|| -> () { panic!() }`",
            )));
        }
        if let Some(span) =
            self.choices.new_closure().filter(|_| program.drop_order != newest.drop_order)
        {
            let cause = format!(
                "in the bundle's edition {}, closures such as this one capture whole variables, which changes when a value is dropped",
                self.analysis.style.edition.year()
            );
            return Err(solution.refuse(&Refusal::new(
                span,
                cause,
                "bundle with `--edition 2021`, or move the fields into variables first",
            )));
        }
        Ok(())
    }

    /// Makes the fixes of a boundary's lints, and returns those that are to be made last.
    fn fix_by_lints(&mut self, boundary: &Boundary) -> Result<Vec<Rewrite>> {
        let (solution, checker) = (self.analysis.solution, &self.analysis.checker);
        let mut last = Vec::new();
        // Lints that need types fire only if all compiles, and a newer solution may not.
        for is_library_only in [false, true] {
            let style = Style { edition: boundary.older, is_library_only, ..self.analysis.style };
            let chains =
                Choices::new(solution, self.plan, boundary.older).rewrites().unwrap_or_default();
            let emitted = self.emit_for(
                style,
                [chains, self.fixes.clone(), prelude::imports(solution, self.plan, style.edition)]
                    .concat(),
            )?;
            let text = &emitted.text.string;
            let program = if is_library_only { text.clone() } else { checker.as_judged(text) };
            let (passed, found) = checker.lint(&program, style.edition, boundary.lints)?;
            let places = Places::new(&emitted.text);
            for found in &found {
                // The braces of a panic's literal message have been escaped already.
                let is_made = |span| self.plan.rewrites.iter().any(|it| it.span.contains(span));
                if found.code() == PANICS && places.of_diagnostic(found).is_some_and(is_made) {
                    continue;
                }
                let fix = boundary.fix(found, solution, &places).unwrap_or_default();
                if found.code() == OVERCAPTURES { last.extend(fix) } else { self.add_fixes(fix) }
            }
            if passed || self.plan.libraries.is_empty() {
                break;
            }
        }
        Ok(last)
    }

    fn emit_for(&self, style: Style, rewrites: Vec<Rewrite>) -> Result<Emitted> {
        let plan = reach::plan(self.analysis.solution, self.plan.pruning, style.edition, None)?;
        self.analysis.emit(
            &plan,
            style,
            &Adjustments { rewrites, allowed: self.allowed.clone(), warnings: Vec::new() },
        )
    }

    fn add_fixes(&mut self, fixes: impl IntoIterator<Item = Rewrite>) {
        let known = self.fixes.len();
        for fix in fixes {
            if self.fixes[..known].iter().all(|made| made.span != fix.span) {
                self.fixes.push(fix);
            }
        }
    }

    fn has_older(&self, boundary: &Boundary) -> bool {
        self.analysis.style.edition >= boundary.newer
            && self.plan.crates(self.analysis.solution).any(|it| it.edition < boundary.newer)
    }

    fn has_newer(&self, boundary: &Boundary) -> bool {
        self.analysis.style.edition < boundary.newer && self.newest >= boundary.newer
    }

    fn progress(&self) -> usize {
        self.choices.count() + self.fixes.len()
    }
}
