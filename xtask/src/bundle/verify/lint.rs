//! Runs the edition lints.
//!
//! They run on the bundle, under the older edition: that covers just the code that stays, and every
//! macro where it is expanded. If newer code does not compile there, each old crate is linted alone.

use anyhow::Result;
use rustc_hash::FxHashSet;

use super::compiler::{Question, ask};
use super::editions::{BOUNDARIES, Boundary, Findings, Subject};
use super::{Label, diagnostics, locate, offset_of};
use crate::bundle::cargo::real_path;
use crate::bundle::emit::{Emitted, Mends, Style, Text};
use crate::bundle::job::Job;
use crate::bundle::model::{Crate, CrateId, Namespace, ScopeId, SourceId};
use crate::bundle::reach::Plan;
use crate::bundle::resolve::{Origin, resolve_name};
use crate::bundle::rewrite::{Refusal, Rewrite};
use crate::bundle::syntax::{Name, Span};
use crate::cache::digest;
use crate::profile::Edition;

impl Job<'_> {
    pub(super) fn lint(&self, plan: &Plan, mends: &Mends, emitted: &Emitted) -> Result<Findings> {
        let mut findings = Findings::default();
        let crates: Vec<&Crate> = plan.crates(self.solution).collect();
        for boundary in &BOUNDARIES {
            if !crates.iter().any(|krate| boundary.separates(krate.edition, self.style.edition)) {
                continue;
            }
            // Without the solution in it, the text and so the cached answer outlast its edits.
            let crosses =
                |id: CrateId| boundary.separates(self.solution[id].edition, self.style.edition);
            let expands_crossing =
                |&(owner, user): &(CrateId, CrateId)| user == self.solution.id && crosses(owner);
            let is_library_only =
                !crosses(self.solution.id) && !plan.macro_users.iter().any(expands_crossing);
            let style =
                Style { edition: boundary.older, minify: false, is_library_only, ..self.style };
            let prelude = self.newer_prelude(plan, boundary);
            let rewrites = mends.rewrites.iter().cloned().chain(prelude).collect();
            let mends = &Mends { rewrites, allowed: mends.allowed.clone() };
            let text = match self.style.edition {
                Edition::E2015 => {
                    self.emit(&self.plan(plan.pruning, style.edition)?, style, mends)?.text
                }
                _ => self.emit(plan, style, mends)?.text,
            };
            let flags = [
                boundary.flags(),
                vec!["--emit=metadata".to_owned(), "-Cdebug-assertions=off".to_owned()],
            ]
            .concat();
            let program = if is_library_only { text.string.clone() } else { self.as_judged(&text) };
            let question = Question { text: &program, edition: style.edition, flags: &flags };
            let rustc = self.project.rustc();
            let answer = ask(rustc.command(), rustc, &question, self.project.cache())?;
            if answer.passed {
                self.read_lints(
                    boundary,
                    &answer.json,
                    &|label| locate(&text, label),
                    &mut findings,
                );
            } else if self.style.edition >= boundary.newer
                && crates.iter().any(|krate| krate.edition >= boundary.newer)
            {
                let old = crates.iter().filter(|krate| krate.edition < boundary.newer);
                old.for_each(|krate| {
                    self.lint_alone(boundary, krate, plan, &emitted.text, &mut findings)
                });
            } else {
                let errors = diagnostics::parse(&answer.json);
                let cause =
                    errors.iter().find(|found| found.is_error()).map_or("", |error| &error.message);
                findings.refusals.push(self.unchecked(self.solution, boundary, cause));
            }
        }
        Ok(findings)
    }

    /// Imports that let newer crates do without their edition's prelude.
    fn newer_prelude(&self, plan: &Plan, boundary: &Boundary) -> Vec<Rewrite> {
        let mut imports = Vec::new();
        for krate in plan.crates(self.solution).filter(|krate| krate.edition >= boundary.newer) {
            for (index, module) in krate.scopes.iter().enumerate() {
                let Some(end) = module.end.filter(|_| plan.units.contains(&module.unit)) else {
                    continue;
                };
                let scope = ScopeId { krate: krate.id, index: index as u32 };
                let is_free = |name: &&&str| {
                    resolve_name(krate, scope, &Name::new(name), Namespace::Types).origin
                        == Origin::Unknown
                };
                let import = |name: &&str| {
                    format!("\nuse ::std::prelude::rust_{}::{name};", boundary.newer.year())
                };
                imports.push(Rewrite::replace(
                    end,
                    boundary.prelude.iter().filter(is_free).map(import).collect::<String>(),
                ));
            }
        }
        imports
    }

    fn read_lints(
        &self,
        boundary: &Boundary,
        json: &str,
        locate: &dyn Fn(&Label) -> Option<Span>,
        findings: &mut Findings,
    ) {
        let subject = Subject { solution: self.solution, edition: self.style.edition, locate };
        boundary.read(&diagnostics::parse(json), &subject, findings);
    }

    fn lint_alone(
        &self,
        boundary: &Boundary,
        krate: &Crate,
        plan: &Plan,
        bundle: &Text,
        findings: &mut Findings,
    ) {
        let json = match self.crate_diagnostics(boundary, krate) {
            Ok(json) => json,
            Err(error) => {
                let said = error.to_string();
                return findings.refusals.push(self.unchecked(
                    krate,
                    boundary,
                    said.lines().next().unwrap_or_default(),
                ));
            }
        };
        let kept: Vec<Span> = bundle
            .origins()
            .map(|(span, _)| span)
            .filter(|span| span.source.krate == krate.id)
            .collect();
        let locate = |label: &Label| {
            let path = real_path(&self.project.root().join(&label.file_name));
            let index = krate.sources.iter().position(|source| real_path(&source.path) == path)?;
            let text = &krate.sources[index].text;
            let range = offset_of(text, label.line_start, label.column_start)?
                ..offset_of(text, label.line_end, label.column_end)?;
            let span = Span::new(SourceId { krate: krate.id, index: index as u32 }, range);
            kept.iter()
                .any(|kept| {
                    kept.source == span.source && kept.range().contains(&span.range().start)
                })
                .then_some(span)
        };
        self.read_lints(boundary, &json, &locate, findings);

        let users: FxHashSet<_> = plan
            .macro_users
            .iter()
            .filter(|(owner, _)| *owner == krate.id)
            .map(|(_, user)| *user)
            .collect();
        if users.iter().any(|&user| self.solution[user].edition >= boundary.newer) {
            findings.warnings.push(format!(
                "macros of `{}` (edition {}) are expanded in code that only edition {} takes, so the edition lints cannot check them",
                krate.package.name,
                krate.edition.year(),
                boundary.newer.year(),
            ));
        }
    }

    fn crate_diagnostics(&self, boundary: &Boundary, krate: &Crate) -> Result<String> {
        let (flags, cache) = (boundary.flags(), self.project.cache());
        let mut crates: Vec<&Crate> =
            krate.upstream.values().map(AsRef::as_ref).chain([krate]).collect();
        crates.sort_by_key(|krate| &krate.package.id);
        let texts = crates.iter().flat_map(|krate| {
            let sources = krate.sources.iter().map(|source| &source.text);
            [&krate.package.id].into_iter().chain(&krate.enabled_features).chain(sources)
        });
        let key = digest(
            texts
                .chain(&flags)
                .chain([&self.project.rustc().identity, &krate.edition.year().to_owned()]),
        );
        if let Some(json) = cache.get("lints", &key) {
            return Ok(json);
        }
        let binary = (krate.id == self.solution.id).then_some(&self.entry.target);
        let json = self.project.workspace().diagnostics(
            &self.solution.package,
            &krate.package,
            binary,
            &flags,
        )?;
        cache.put("lints", &key, &json);
        Ok(json)
    }

    fn unchecked(&self, krate: &Crate, boundary: &Boundary, cause: &str) -> Refusal {
        let (older, newer) = (boundary.older.year(), boundary.newer.year());
        Refusal::new(
            Span::new(krate.id.root_source(), 0..0),
            format!(
                "cannot check that this crate means the same in editions {older} and {newer}: {cause}"
            ),
            "make `cargo check` pass, or skip this check with `--no-verify`",
        )
    }
}
