//! What the judge will take amiss in a bundle that compiles here.

use std::collections::BTreeMap;
use std::fmt::Write;

use anyhow::{Error, Result, anyhow};

use super::analysis::Analysis;
use super::cfg::Truth;
use super::emit::{Packing, Text};
use super::reach::Plan;
use super::rewrite::Refusal;
use super::syntax::Span;
use crate::common::config::judge::Judge;

impl Analysis<'_> {
    pub(super) fn warnings(&self, plan: &Plan) -> Vec<String> {
        let (mut warnings, judges_options) = (Vec::new(), self.judges_options());
        if let Some(krate) =
            plan.crates(self.solution).find(|krate| !krate.unstable_features.is_empty())
        {
            warnings.push(format!(
                "`{}` uses `#![feature]`, so the bundle needs a nightly compiler",
                krate.name
            ));
        }
        if let Some(judge) = self.checker.judge {
            warnings.extend(self.standard_error(plan, judge, &judges_options));
            warnings.extend(self.clash_with_imports(judge));
        }
        warnings
    }

    /// Refuses code for Unix alone, if the judge runs on Windows.
    pub(super) fn check_system(&self, plan: &Plan) -> Result<()> {
        let options = self.judges_options();
        let judge = self.checker.judge.filter(|_| options.iter().any(|it| it == "windows"));
        let unix = plan.unix.iter().filter(|(_, condition)| condition.holds(&options));
        let first = unix
            .map(|(span, _)| *span)
            .min_by_key(|span| (&self.solution[span.source].path, span.start));
        let Some((judge, span)) = judge.zip(first) else { return Ok(()) };
        let cause = format!("{} runs on Windows, which does not have this module", judge.title);
        Err(self.solution.refuse(&Refusal::new(
            span,
            cause,
            "use `std::io::stdin()` and `stdout()`, or put this under `#[cfg(unix)]`",
        )))
    }

    /// The error for a `text` over the judge's `limit`, which shows what takes the room.
    pub(super) fn too_large(
        &self,
        text: &Text,
        (judge, limit): (&str, usize),
        packing: Packing,
    ) -> Error {
        let size = text.string.len();
        let mut by_crate: BTreeMap<String, usize> = BTreeMap::new();
        for (span, length) in text.origins() {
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
        let advice = if packing == Packing::Minified { "" } else { "try `--minify`, or " };
        anyhow!("{message}\nhelp: {advice}use less of the largest crate")
    }

    /// The `cfg` options that the judge's compiler has, as far as they are known.
    pub(super) fn judges_options(&self) -> Vec<String> {
        let judge = self.checker.judge;
        let is_windows =
            judge.and_then(|judge| judge.target).is_some_and(|it| it.contains("windows"));
        let (family, system) = if is_windows { ("windows", "windows") } else { ("unix", "linux") };
        let target = [
            family.to_owned(),
            format!("target_family={family:?}"),
            format!("target_os={system:?}"),
        ];
        let processor = ["target_arch=\"x86_64\"", "target_pointer_width=\"64\""];
        let names = judge.into_iter().flat_map(|judge| judge.cfg).chain(&processor);
        names.map(|&name| name.to_owned()).chain(target).collect()
    }

    fn standard_error(&self, plan: &Plan, judge: &Judge, options: &[String]) -> Option<String> {
        // A `cfg!` in the same function may be what guards it.
        let is_guarded = |unit| {
            plan.conditional
                .iter()
                .any(|(it, _, condition)| *it == unit && !matches!(condition, Truth::Open(_)))
        };
        let writes = plan
            .standard_error
            .iter()
            .filter(|(unit, _, condition)| condition.holds(options) && !is_guarded(*unit));
        let order = |span: &Span| {
            (span.source.krate != self.solution.id, &self.solution[span.source].path, span.start)
        };
        let first =
            writes.map(|(_, span, _)| *span).min_by_key(order).filter(|_| judge.punishes_stderr)?;
        let warning = format!(
            "this writes to standard error, which {} may judge as a runtime error",
            judge.title
        );
        Some(
            self.solution.locate(first, &warning)
                + "\nhelp: remove it, or print with `algo::io::debug!`, which a paste leaves out",
        )
    }

    fn clash_with_imports(&self, judge: &Judge) -> Option<String> {
        let names = &self.solution[self.solution.id.root_scope()].bindings;
        let name = self.style.harness.imports().iter().find(|name| names.contains_key(**name))?;
        Some(format!(
            "{} may import `{name}` at the top level too: move that `use` into the function that needs it",
            judge.title
        ))
    }
}
