//! The making of one bundle, from the crates as they were read to the final text.

use std::sync::Arc;

use anyhow::{Error, Result, bail};

use super::analysis::Analysis;
use super::cargo::BuiltDependencies;
use super::editions::Translation;
use super::emit::{Adjustments, Layout, Packing, Style};
use super::error::{CompileError, Refused};
use super::model::Crate;
use super::options::{Options, Verification};
use super::outcome::{Bundle, Paste};
use super::program::{CrateIr, IrModule, IrProgram};
use super::reach::{self, Plan, Pruning};
use super::rewrite::Refusal;
use super::rustc::{Answer, Rustc};
use super::search::{Proposal, TextSearch};
use super::streams;
use super::verify::{Checker, explain, explain_reference};
use super::versions;
use crate::common::cache::Cache;
use crate::common::config::judge::Edition;

/// The compiled solution, and what it was compiled against.
pub(super) struct Reference<'a> {
    pub answer: Answer<IrModule>,
    pub built: &'a BuiltDependencies,
    pub dependencies: &'a [CrateIr],
}

/// What a job asks of its project.
pub(super) trait Services {
    /// The reference program, with `ending` after the solution.
    fn reference(&self, solution: &Crate, ending: &str) -> Result<Reference<'_>>;

    /// The flags that link the judge's crates which `plan` names, as the reference program has them.
    fn reference_flags(&self, plan: &Plan) -> Result<Vec<String>>;

    /// The compiler for the paste, and the flags that give it the judge's options and crates.
    fn judges_compiler(&self, plan: &Plan) -> Result<(&Rustc, Vec<String>)>;

    /// Tells of a text that may well be the final one.
    fn announce(&self, paste: Paste);
}

pub(super) struct Job<'a> {
    pub solution: &'a Arc<Crate>,
    /// The solution's file, as the header names it.
    pub origin: &'a str,
    pub is_library: bool,
    pub options: &'a Options,
    /// The variables that Cargo sets, and no judge does.
    pub variables: &'a [(String, String)],
    /// The compiler for the reference program, and for the comparison.
    pub rustc: &'a Rustc,
    pub cache: &'a Cache,
    pub services: &'a dyn Services,
    /// The caller compiles the text with the judge's compiler itself.
    pub is_compiled_later: bool,
}

impl Job<'_> {
    pub fn run(&self) -> Result<Bundle> {
        let pruning = if self.options.prune { Pruning::Items } else { Pruning::Nothing };
        let plan = reach::plan(self.solution, pruning, self.edition(), None)?;
        let mut analysis = self.analysis(&plan);
        analysis.check_system(&plan)?;
        let translation = Translation::new(&analysis, &plan);
        let untried = Proposal {
            smaller: None,
            adjustments: Adjustments {
                rewrites: translation.rewrites()?,
                ..Adjustments::default()
            },
            failure: None,
            standard_calls: Vec::new(),
        };
        let needs_compiler = match self.options.verification {
            Verification::Full => true,
            Verification::Editions => translation.is_needed(),
            Verification::Nothing => false,
        };
        // A call that no rule takes is most likely a mistake, which rustc words best.
        if !needs_compiler && plan.mismatches.is_empty() {
            return self.finish(&analysis, &plan, untried, None);
        }
        if self.options.harness.calls_solution() {
            let text = analysis.emit(&plan, analysis.style, &untried.adjustments)?.text;
            analysis.checker.ending = analysis.checker.ending_for(&text.string);
        }
        let ending = analysis.checker.ending.clone();
        let Reference { answer, built, dependencies } =
            self.services.reference(self.solution, &ending)?;
        let Some(module) = &answer.output else {
            let error = self.mistake(&plan, &answer.json, built);
            if self.is_verified() || !plan.mismatches.is_empty() {
                return Err(error);
            }
            return self.finish(
                &analysis,
                &plan,
                Proposal { failure: Some(error), ..untried },
                None,
            );
        };
        let reference = IrProgram::new(module, dependencies);
        let attempt = |plan: &Plan, shakes: bool| -> Result<Result<Bundle>> {
            let mut analysis = self.analysis(plan);
            analysis.checker.ending.clone_from(&ending);
            analysis.checker.flags = self.services.reference_flags(plan)?;
            let (rustc, flags) = self.services.judges_compiler(plan)?;
            let edition = self.edition();
            let announce =
                |text: &str| self.services.announce(Paste { text, edition, rustc, flags: &flags });
            let search = TextSearch {
                analysis: &analysis,
                reference: &reference,
                dependencies,
                announce: &announce,
            };
            let mut attempt = search.run(plan, shakes)?;
            match attempt.failure.take_if(|_| self.is_verified()) {
                Some(failure) => Err(failure),
                None => Ok(self.finish(&analysis, plan, attempt, Some(&search))),
            }
        };
        self.most_pruned(&plan, &attempt)
    }

    /// The first bundle that `attempt` gives, with less pruned each time.
    fn most_pruned(
        &self,
        plan: &Plan,
        attempt: &dyn Fn(&Plan, bool) -> Result<Result<Bundle>>,
    ) -> Result<Bundle> {
        let may_keep_more = self.is_verified()
            && plan.pruning == Pruning::Items
            && plan.units.iter().any(|&unit| self.solution.is_library_code(unit));
        if may_keep_more
            && !self.is_library
            && let Ok(outcome) = attempt(plan, true)
        {
            return outcome;
        }
        let failure = match attempt(plan, false) {
            Ok(outcome) => return outcome,
            Err(failure) => failure,
        };
        // Whole crates take seconds, and only something that is missing calls for them.
        let larger = [Pruning::Types, Pruning::Crates];
        let count =
            if failure.is::<CompileError>() { 2 } else { usize::from(failure.is::<Refused>()) };
        for &pruning in larger.iter().take(count).filter(|_| may_keep_more) {
            let plan = reach::plan(self.solution, pruning, self.edition(), None);
            if let Ok(outcome) = plan.and_then(|plan| attempt(&plan, false)) {
                let mut bundle = outcome?;
                bundle.warnings.push("the pruned bundle was not the same program, so this one keeps more of its libraries".to_owned());
                return Ok(bundle);
            }
        }
        let cause = "the bundle does not compile without what this macro makes, and one file cannot hold the macro";
        let unknown = plan
            .unknown_calls(self.solution)
            .first()
            .map(|&call| Refusal::new(call, cause, "write out what it makes"));
        match plan
            .mismatches
            .first()
            .copied()
            .or(unknown.as_ref())
            .filter(|_| failure.is::<CompileError>())
        {
            Some(refusal) => bail!("{}\n\n{failure}", self.solution.refuse(refusal)),
            None => Err(failure),
        }
    }

    /// Why the reference program does not compile, of which rustc has said `json`.
    fn mistake(&self, plan: &Plan, json: &str, built: &BuiltDependencies) -> Error {
        let mut libraries = self.solution.upstream.values();
        let lacks_one = libraries.any(|krate| built.library(&krate.package, false).is_none());
        let mut diagnosis =
            match built.complaint.as_ref().filter(|_| lacks_one || json.contains("\"E043")) {
                Some(complaint) => complaint.clone(),
                None => explain_reference(self.solution, plan, json),
            };
        diagnosis.extend(versions::note_on_older_compiler(json, self.options.judge, self.rustc));
        CompileError(diagnosis).into()
    }

    fn is_verified(&self) -> bool {
        self.options.verification == Verification::Full
    }

    fn edition(&self) -> Edition {
        let judges = self.options.judge.map(|judge| judge.edition);
        self.options.edition.or(judges).unwrap_or(self.solution.edition)
    }

    fn analysis<'d>(&'d self, plan: &Plan) -> Analysis<'d> {
        let Options { judge, harness, .. } = *self.options;
        Analysis {
            solution: self.solution,
            layout: Layout::new(self.solution, plan, harness),
            style: Style {
                origin: self.origin,
                harness,
                edition: self.edition(),
                packing: Packing::AsWritten,
                is_library_only: false,
            },
            checker: Checker {
                solution: self.solution,
                judge,
                harness,
                rustc: self.rustc,
                cache: self.cache,
                flags: Vec::new(),
                ending: String::new(),
                variables: self.variables,
                is_library: self.is_library,
            },
        }
    }

    /// Packs the text as tightly as was asked or as the judge's limit needs, and has the last word
    /// from the judge's compiler.
    fn finish(
        &self,
        analysis: &Analysis,
        whole: &Plan,
        attempt: Proposal,
        search: Option<&TextSearch>,
    ) -> Result<Bundle> {
        let Proposal { smaller, adjustments, failure, standard_calls } = attempt;
        let (plan, edition) = (smaller.as_ref().unwrap_or(whole), self.edition());
        let readable = analysis.emit(plan, analysis.style, &adjustments)?;
        streams::check(self.solution, &readable.text, self.options.judge)?;
        let (rustc, flags) = self.services.judges_compiler(whole)?;
        if self.is_verified() {
            versions::check(analysis, plan, &readable.text, &standard_calls, rustc)?;
        }
        let mut warnings = analysis.warnings(plan);
        warnings.extend(readable.warnings);
        warnings.extend(failure.map(|_| {
            format!(
                "the bundle may lack rewrites for edition {}\nhelp: leave out --no-verify to see why",
                edition.year()
            )
        }));
        warnings.sort();
        warnings.dedup();

        let limit = self.options.judge.and_then(|judge| Some((judge.title, judge.source_limit?)));
        let limit = limit.filter(|_| !self.options.is_local_run);
        let packing = match limit {
            _ if self.options.minify => Packing::Minified,
            Some((_, limit)) if readable.text.string.len() > limit => Packing::Unindented,
            _ => Packing::AsWritten,
        };
        let text = match packing {
            Packing::AsWritten => readable.text,
            _ => analysis.emit(plan, Style { packing, ..analysis.style }, &adjustments)?.text,
        };
        if let Some((judge, limit)) = limit.filter(|(_, limit)| text.string.len() > *limit) {
            return Err(analysis.too_large(&text, (judge, limit), packing));
        }

        if let Some(search) = search.filter(|_| self.is_verified()) {
            if packing != Packing::AsWritten {
                search.confirm(&text, whole, &adjustments)?;
            }
            let own = &analysis.checker;
            let mut checks = Vec::new();
            if !self.is_compiled_later
                && (rustc.identity != self.rustc.identity || flags != own.flags)
            {
                checks.push(own.with(rustc, flags.clone()));
            }
            // Code under `cfg(windows)` has not been seen yet.
            let target = self.options.judge.and_then(|judge| judge.target);
            if let Some(target) =
                target.filter(|it| rustc.has_target(it) && plan.provided.is_empty())
            {
                checks.push(
                    own.with(rustc, [flags.clone(), vec![format!("--target={target}")]].concat()),
                );
            }
            for checker in checks {
                let answer = checker.check(&text.string, edition.min(rustc.newest_edition()))?;
                if answer.output.is_none() {
                    let note =
                        versions::note_on_judges_compiler(self.options.judge, rustc, self.rustc);
                    bail!(CompileError(explain(self.solution, &text, &answer.json) + &note));
                }
            }
        }
        Ok(Bundle {
            text: text.string.clone(),
            edition,
            rustc: rustc.clone(),
            flags,
            warnings,
            notes: Vec::new(),
            map: text,
            solution: self.solution.clone(),
        })
    }
}
