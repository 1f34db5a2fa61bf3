//! The making of one bundle, from the crates as they were read to the final text.

use std::sync::Arc;
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::{Result, anyhow, bail};

use super::analysis::Analysis;
use super::cargo::BuildSettings;
use super::editions::Translation;
use super::emit::{Adjustments, Emitted, Layout, Packing, Style};
use super::error::CompileError;
use super::model::Crate;
use super::options::Options;
use super::outcome::{Bundle, Paste};
use super::output_order;
use super::reach::{self, Plan, Pruning};
use super::rejection::Rejection;
use super::rewrite::Refusal;
use super::shake::shake;
use super::verify::{Checker, Places, Probe, explain};
use crate::bundle::rustc::{Rustc, diagnostics};
use crate::common::cache::{Cache, digest};
use crate::common::config::judge::Edition;
use crate::common::parallel;

/// Each round makes the changes that the last compile asked for.
const MOST_ROUNDS: usize = 12;

pub(super) type Ahead<'a> = &'a (dyn Fn(Paste) + Sync);

pub(super) struct Job<'a> {
    pub solution: &'a Arc<Crate>,
    /// The solution's file, as the header names it.
    pub origin: &'a str,
    pub is_library: bool,
    pub options: &'a Options,
    pub settings: &'a BuildSettings,
    pub rustc: &'a Rustc,
    pub cache: &'a Cache,
    /// The compiler's flags for the judge's crates that a plan names.
    pub link: &'a dyn Fn(&Plan) -> Result<Vec<String>>,
    /// What the caller will do with the text, if that takes long. It is started early on a good guess.
    pub ahead: Option<Ahead<'a>>,
}

/// A text that is right for its edition, and whether it compiles.
struct Settled {
    emitted: Emitted,
    adjustments: Adjustments,
    /// Nothing if no compiler was asked.
    probe: Option<Probe>,
}

impl Job<'_> {
    pub fn run(&self) -> Result<Bundle> {
        let pruning = if self.options.prune { Pruning::Items } else { Pruning::Nothing };
        let plan = reach::plan(self.solution, pruning, self.edition(), None)?;
        let rejection = match self.make(&plan)? {
            Ok(bundle) => return Ok(bundle),
            Err(rejection) => rejection,
        };
        let may_retry =
            pruning == Pruning::Items && !plan.libraries.is_empty() && plan.mismatches.is_empty();
        let has_unknown = !plan.unknown_calls(self.solution).is_empty();
        let whole = || self.make_larger(if has_unknown { Pruning::Crates } else { rejection.next });
        match (
            (may_retry && rejection.lacking.is_some()).then(whole),
            plan.unknown_calls(self.solution).first(),
        ) {
            (Some(Ok(Ok(mut bundle))), _) => {
                let warning =
                    "the pruned bundle did not compile, so this one keeps more of its libraries";
                bundle.warnings.push(warning.to_owned());
                Ok(bundle)
            }
            (_, Some(&call)) if rejection.lacking.is_some() => {
                let cause = "the bundle does not compile without what this macro makes, and one file cannot hold the macro";
                let refusal = Refusal::new(call, cause, "write out what it makes");
                bail!("{}\n\n{}", self.solution.refuse(&refusal), rejection.error)
            }
            // With more of the library in view, rustc suggests the right names.
            (Some(Ok(Err(whole))), _) if whole.lacking <= rejection.lacking => Err(whole.error),
            _ => Err(rejection.error),
        }
    }

    /// A bundle with less pruned. It is large, so one quick check comes before all the others.
    fn make_larger(&self, pruning: Pruning) -> Result<Result<Bundle, Rejection>> {
        let plan = reach::plan(self.solution, pruning, self.edition(), None)?;
        let analysis = self.analysis(&plan)?;
        let is_one_edition =
            plan.crates(self.solution).all(|it| it.edition == self.solution.edition);
        let style = Style { edition: self.solution.edition, ..analysis.style };
        if is_one_edition && style.edition != Edition::E2015 {
            let emitted = analysis.emit(&plan, style, &Adjustments::default())?;
            let probe = analysis.checker.check(&emitted.text.string, style.edition, true)?;
            if !probe.passed && !self.allow_lints(&mut Adjustments::default(), &emitted, &probe) {
                return Ok(Err(analysis.rejection(&emitted, &probe)));
            }
        }
        self.make(&plan)
    }

    fn edition(&self) -> Edition {
        let judges = self.options.judge.map(|judge| judge.edition);
        self.options.edition.or(judges).unwrap_or(self.solution.edition)
    }

    fn make(&self, plan: &Plan) -> Result<Result<Bundle, Rejection>> {
        let analysis = &self.analysis(plan)?;
        analysis.check_system(plan)?;
        let shakes = self.options.verify
            && plan.pruning == Pruning::Items
            && !plan.libraries.is_empty()
            && !self.is_library;
        thread::scope(|scope| {
            let Settled { emitted, adjustments, probe } =
                match self.settle(analysis, plan, shakes, scope)? {
                    Ok(settled) => settled,
                    Err(rejection) => return Ok(Err(rejection)),
                };
            if let Some(mismatch) = plan.mismatches.first() {
                return Err(self.solution.refuse(mismatch));
            }
            let program =
                probe.as_ref().and_then(|probe| probe.program.as_ref()).filter(|_| shakes);
            let smaller = program
                .map(|program| shake(analysis, plan, &adjustments, (&emitted, program)))
                .transpose()?
                .flatten();
            let kept = smaller.as_ref().unwrap_or(plan);
            let readable = analysis.emit(kept, analysis.style, &adjustments)?;
            output_order::check(self.solution, &readable.text)?;
            if shakes {
                self.cache.put(
                    "guesses",
                    &self.guess_key(analysis, plan),
                    &readable.text.string[readable.library.clone()],
                );
            }
            let is_checked = smaller.is_some() || readable.text.string == emitted.text.string;
            self.finish(analysis, kept, &adjustments, readable, is_checked).map(Ok)
        })
    }

    fn analysis<'d>(&'d self, plan: &Plan) -> Result<Analysis<'d>> {
        let judge = self.options.judge;
        let harness = self.options.harness;
        let options = judge.into_iter().flat_map(|judge| judge.cfg).copied();
        let options = options.chain(self.options.is_local_run.then_some("pasteup_local"));
        let flags = options.map(|name| format!("--cfg={name}")).chain((self.link)(plan)?).collect();
        Ok(Analysis {
            solution: self.solution,
            layout: Layout::new(self.solution, plan, harness),
            style: Style {
                origin: self.origin,
                harness,
                edition: self.edition(),
                packing: Packing::AsWritten,
                splits_rounds: false,
                is_library_only: false,
            },
            checker: Checker {
                solution: self.solution,
                judge,
                harness,
                rustc: self.rustc,
                cache: self.cache,
                flags,
                is_library: self.is_library,
            },
        })
    }

    /// Emits and compiles `plan` until the text means what its sources mean.
    fn settle<'s>(
        &'s self,
        analysis: &'s Analysis,
        plan: &Plan,
        shakes: bool,
        scope: &'s Scope<'s, '_>,
    ) -> Result<Result<Settled, Rejection>> {
        let mut translation = Translation::new(analysis, plan);
        let (edition, translates) = (analysis.style.edition, translation.is_needed());
        // A call that no rule takes is most likely a mistake, which rustc words best.
        let is_unchecked = !self.options.verify && plan.mismatches.is_empty();
        let mut adjustments = Adjustments::default();
        for round in 0..MOST_ROUNDS {
            adjustments.rewrites = translation.rewrites()?;
            let emitted = analysis.emit(
                plan,
                Style { splits_rounds: shakes, ..analysis.style },
                &adjustments,
            )?;
            let key = translation.key_of_libraries(&emitted).filter(|_| translates);
            let is_right = |key: &String| self.cache.get("translated", key).is_some();
            if is_unchecked && (!translates || key.as_ref().is_some_and(is_right)) {
                return Ok(Ok(Settled { emitted, adjustments, probe: None }));
            }
            if round == 0 && self.options.verify {
                self.start_ahead(analysis, plan, &emitted, shakes, scope);
            }
            let text = &emitted.text.string;
            let (probe, as_written) = thread::scope(|scope| {
                let probe = scope.spawn(|| match shakes || translates {
                    true => analysis.checker.probe(text, edition),
                    false => analysis.checker.check(text, edition, plan.needs_instantiation),
                });
                let as_written = translates.then(|| translation.probe_as_written()).transpose();
                anyhow::Ok((joined(probe)?, as_written?.flatten()))
            })?;
            if self.allow_lints(&mut adjustments, &emitted, &probe) {
                translation.allow_as(&adjustments);
                continue;
            }
            let is_rejected = !probe.passed && !is_unchecked;
            let own = is_rejected.then(|| translation.check_as_written()).transpose()?.flatten();
            // A mistake of one's own needs no search for rewrites.
            let is_one_edition =
                plan.crates(self.solution).all(|it| it.edition == self.solution.edition);
            let is_mistake = is_one_edition && own.as_ref().is_some_and(|(_, own)| !own.passed);
            if translates
                && !is_mistake
                && translation.learn(&emitted, &probe, as_written.as_ref())?
            {
                continue;
            }
            if let Some((text, own)) = own.as_ref().filter(|_| is_mistake) {
                return Ok(Err(analysis.rejection(text, own)));
            }
            if is_rejected {
                return Ok(Err(analysis.rejection_across_editions(
                    &translation,
                    (&emitted, &probe),
                    own.as_ref(),
                )));
            }
            if !probe.passed {
                adjustments.warnings.push(format!(
                    "the bundle does not compile here, so it may lack rewrites for edition {}\n\
                     help: leave out --no-verify to see the errors",
                    edition.year()
                ));
            } else if let Some(key) = key {
                self.cache.put("translated", &key, "");
            }
            adjustments.warnings.extend(translation.warnings());
            return Ok(Ok(Settled { emitted, adjustments, probe: Some(probe) }));
        }
        bail!(
            "the bundle could not be made to compile in edition {}\nhelp: bundle it for the solution's own edition",
            edition.year()
        )
    }

    /// Starts the later compiles on the text that the last bundle of this solution would come to.
    /// They only fill the cache, so a wrong guess costs time and nothing else.
    fn start_ahead<'s>(
        &'s self,
        analysis: &'s Analysis,
        plan: &Plan,
        emitted: &Emitted,
        shakes: bool,
        scope: &'s Scope<'s, '_>,
    ) {
        let mut text = emitted.text.string.clone();
        if shakes {
            let Some(library) = self.cache.get("guesses", &self.guess_key(analysis, plan)) else {
                return;
            };
            text.replace_range(emitted.library.clone(), &library);
        }
        let (checker, edition) = (&analysis.checker, analysis.style.edition);
        if let Some(ahead) = self.ahead {
            let text = text.clone();
            scope.spawn(move || ahead(Paste { text: &text, edition, flags: &checker.flags }));
        }
        if self.options.checks_versions {
            let text = text.clone();
            scope.spawn(move || checker.too_new(&text, edition));
        }
        // The caller's compile is the longest, and is left a core to itself.
        if shakes && (self.ahead.is_none() || parallel::cores() > 2) {
            scope.spawn(move || drop(checker.probe(&text, edition)));
        }
    }

    /// It changes when the solution comes to name other parts of its libraries.
    fn guess_key(&self, analysis: &Analysis, plan: &Plan) -> String {
        let count = plan.units.iter().filter(|unit| unit.krate != self.solution.id).count();
        let judge = self.options.judge.map_or("", |judge| judge.name);
        digest([
            self.origin,
            judge,
            analysis.style.edition.year(),
            &count.to_string(),
            &analysis.checker.flags.concat(),
        ])
    }

    /// Allows the lints that fail library code, though Cargo caps them or its edition allows it.
    fn allow_lints(&self, adjustments: &mut Adjustments, emitted: &Emitted, probe: &Probe) -> bool {
        let before = adjustments.allowed.len();
        let places = Places::new(&emitted.text);
        for error in diagnostics::errors(&probe.json) {
            // One lint has an error's number in place of its name.
            let lint =
                if error.code() == "E0170" { "bindings_with_variant_name" } else { error.code() };
            let is_in_library = places
                .of_diagnostic(&error)
                .is_some_and(|span| span.source.krate != self.solution.id);
            if lint.starts_with(char::is_lowercase) && is_in_library && !lint.contains("never_type")
            {
                adjustments.allowed.insert(lint.to_owned());
            }
        }
        adjustments.allowed.len() > before
    }

    /// Packs the text as tightly as was asked or as the judge's limit needs, and has the last word
    /// from each compiler.
    fn finish(
        &self,
        analysis: &Analysis,
        plan: &Plan,
        adjustments: &Adjustments,
        readable: Emitted,
        is_checked: bool,
    ) -> Result<Bundle> {
        let mut warnings = analysis.warnings(plan, &readable.text.string, self.settings);
        warnings.extend(adjustments.warnings.iter().chain(&readable.warnings).cloned());
        if self.options.verify && self.options.checks_versions && self.options.rustc.is_none() {
            warnings.extend(analysis.too_new(&readable.text));
        }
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
            _ => analysis.emit(plan, Style { packing, ..analysis.style }, adjustments)?.text,
        };
        if let Some((judge, limit)) = limit.filter(|(_, limit)| text.string.len() > *limit) {
            return Err(analysis.too_large(&text, (judge, limit), packing));
        }

        let (own, edition) = (&analysis.checker, analysis.style.edition);
        let mut checks = Vec::new();
        if self.options.verify && !(is_checked && packing == Packing::AsWritten) {
            checks.push(own.check(&text.string, edition, plan.needs_instantiation)?);
        }
        // Code under `cfg(windows)` has not been seen yet.
        let target = self
            .options
            .judge
            .and_then(|judge| judge.target)
            .filter(|it| self.rustc.has_target(it));
        if let Some(target) = target.filter(|_| self.options.verify && plan.provided.is_empty()) {
            let flags = [own.flags.clone(), vec![format!("--target={target}")]].concat();
            checks.push(Checker { flags, ..*own }.check(&text.string, edition, false)?);
        }
        if let Some(rustc) =
            self.options.rustc.as_ref().filter(|_| self.options.verify && plan.provided.is_empty())
        {
            let checker = Checker { rustc, flags: own.flags.clone(), ..*own };
            checks.push(checker.check(
                &text.string,
                edition.min(rustc.newest_edition()),
                plan.needs_instantiation,
            )?);
        }
        if let Some(failed) = checks.iter().find(|check| !check.passed) {
            return Err(anyhow!(CompileError(explain(self.solution, &text, &failed.json))));
        }
        let (flags, solution) = (own.flags.clone(), self.solution.clone());
        Ok(Bundle {
            text: text.string.clone(),
            edition,
            flags,
            warnings,
            notes: Vec::new(),
            map: text,
            solution,
        })
    }
}

/// A thread's result; if it panicked, the panic goes on.
pub(super) fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}
