//! The making of one bundle, from the solution's file to the checked text.

use std::collections::BTreeMap;
use std::fmt::Write;
use std::sync::Arc;
use std::thread::ScopedJoinHandle;

use anyhow::{Result, bail};

use super::emit::{self, Emitted, Mends, Style};
use super::model::Crate;
use super::reach::{self, Plan, Pruning};
use super::rewrite::Refusal;
use super::verify::{self, Checked};
use super::{Bundle, CompileError, Entry, Options, Project};
use crate::leetcode::declarations;
use crate::profile::{Edition, Shape};

pub(super) struct Job<'a> {
    pub project: &'a Project,
    pub entry: &'a Entry,
    pub options: &'a Options,
    pub solution: &'a Arc<Crate>,
    pub style: Style<'a>,
}

pub(super) fn run(project: &Project, entry: &Entry, options: &Options) -> Result<Bundle> {
    let shape = options.judge.map_or(Shape::Program, |judge| judge.shape);
    let solution = Arc::new(project.solution(entry, shape)?);
    let source = &entry.target.source;
    let origin = source
        .strip_prefix(project.root())
        .ok()
        .or(source.file_name().map(AsRef::as_ref))
        .unwrap_or(source);
    let style = Style {
        origin: &origin.to_string_lossy().replace('\\', "/"),
        shape,
        edition: options.judge.map_or(entry.target.edition, |judge| judge.edition),
        minify: options.minify,
        is_library_only: false,
    };
    let job = Job { project, entry, options, solution: &solution, style };
    let bundle = job.finish(job.make()?);
    job.check_size(&bundle)?;
    Ok(bundle)
}

/// A thread's result; if it panicked, the panic goes on.
pub(super) fn joined<T>(thread: ScopedJoinHandle<T>) -> T {
    thread.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
}

impl<'a> Job<'a> {
    pub fn plan(&self, pruning: Pruning, edition: Edition) -> Result<Plan<'a>> {
        reach::plan(self.solution, pruning, edition)
    }

    pub fn emit(&self, plan: &Plan, style: Style, mends: &Mends) -> Result<Emitted> {
        emit::emit(self.solution, plan, style, mends)
            .map_err(|refusal| refusal.into_error(self.solution))
    }

    fn make(&self) -> Result<Emitted> {
        let pruning = if self.options.prune { Pruning::Items } else { Pruning::Nothing };
        let plan = self.plan(pruning, self.style.edition)?;
        let unknown = plan.unknown_calls(self.solution);
        // A call that no rule takes is most likely a mistake, which rustc words best.
        let checked = match self.options.verify || !plan.mismatches.is_empty() {
            true => self.verify(&plan)?,
            false => {
                Checked { emitted: self.emit(&plan, self.style, &Mends::default())?, errors: None }
            }
        };
        if checked.errors.is_none() {
            if let Some(&mismatch) = plan.mismatches.first() {
                return Err(mismatch.clone().into_error(self.solution));
            }
            let mut emitted = checked.emitted;
            let warning = "the bundler cannot see what this macro makes, and has left it out as nothing seems to need it";
            emitted
                .warnings
                .extend(unknown.iter().map(|&span| self.solution.locate(span, warning)));
            return Ok(emitted);
        }

        let may_retry =
            pruning == Pruning::Items && !plan.libraries.is_empty() && plan.mismatches.is_empty();
        let retried = (may_retry && checked.may_lack_something()).then(|| self.unpruned());
        match retried {
            Some(Ok(Checked { mut emitted, errors: None })) => {
                let warning =
                    "the pruned bundle did not compile, so this one keeps its library crates whole";
                emitted.warnings.push(warning.to_owned());
                Ok(emitted)
            }
            _ if !unknown.is_empty() && checked.may_lack_something() => {
                let cause = "the bundle does not compile without what this macro makes, and one file cannot hold the macro";
                let refusal = Refusal::new(
                    unknown[0],
                    cause,
                    "write out what it makes, or use `macro_rules!`",
                );
                bail!("{}\n\n{}", refusal.into_error(self.solution), self.explain(checked))
            }
            // With more of the library in view, rustc suggests the right names.
            Some(Ok(whole))
                if whole.errors.as_ref().map(|json| json.lines().count())
                    <= checked.errors.as_ref().map(|json| json.lines().count()) =>
            {
                Err(self.explain(whole).into())
            }
            _ => Err(self.explain(checked).into()),
        }
    }

    fn unpruned(&self) -> Result<Checked> {
        self.verify(&self.plan(Pruning::Crates, self.style.edition)?)
    }

    fn explain(&self, checked: Checked) -> CompileError {
        CompileError(verify::explain(
            self.solution,
            &checked.emitted.text,
            &checked.errors.unwrap_or_default(),
        ))
    }

    fn finish(&self, Emitted { text, mut warnings }: Emitted) -> Bundle {
        warnings.extend(self.clashes_with_leetcode());
        warnings.sort();
        warnings.dedup();
        Bundle {
            text: text.string.clone(),
            edition: self.style.edition,
            warnings,
            map: text,
            solution: self.solution.clone(),
        }
    }

    fn clashes_with_leetcode(&self) -> Option<String> {
        let names = &self.solution[self.solution.id.root_scope()].bindings;
        let name = declarations::IMPORTS.into_iter().find(|name| names.contains_key(*name));
        let name = name.filter(|_| self.style.shape == Shape::LeetCode)?;
        Some(format!(
            "LeetCode may import `{name}` at the top level too: move that `use` into the function that needs it"
        ))
    }

    fn check_size(&self, bundle: &Bundle) -> Result<()> {
        let Some((judge, limit)) =
            self.options.judge.and_then(|judge| Some((judge.title, judge.source_limit?)))
        else {
            return Ok(());
        };
        let size = bundle.text.len();
        if size <= limit {
            return Ok(());
        }
        let mut by_crate: BTreeMap<String, usize> = BTreeMap::new();
        for (span, length) in bundle.map.origins() {
            let krate = &self.solution[span.source.krate];
            let name = match krate.id == self.solution.id {
                true => "the solution".to_owned(),
                false => format!("{} {}", krate.package.name, krate.package.version),
            };
            *by_crate.entry(name).or_default() += length;
        }
        by_crate
            .insert("licences and wrapping".to_owned(), size - by_crate.values().sum::<usize>());
        let mut shares: Vec<(String, usize)> = by_crate.into_iter().collect();
        shares.sort_by_key(|&(_, bytes)| std::cmp::Reverse(bytes));
        let mut message =
            format!("the bundle has {size} bytes, over {judge}'s size limit of {limit}");
        for (name, bytes) in shares {
            let _ = write!(message, "\n{bytes:>9}  {name}");
        }
        let advice = if self.options.minify {
            "use less of the largest crate"
        } else {
            "try `--minify`, or use less of the largest crate"
        };
        bail!("{message}\nhelp: {advice}")
    }
}
