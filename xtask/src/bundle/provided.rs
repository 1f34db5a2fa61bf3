//! Decides which dependencies the judge provides, so that they stay out of the bundle.

use std::collections::{BTreeMap, BTreeSet};

use anyhow::{Result, ensure};

use super::cargo::{Build, CrateGraph, Enabled, Package, Requirement};
use super::options::Overrides;
use super::syntax::Name;
use crate::common::config::judge::{Judge, ProvidedCrate};

/// How the dependencies of one program are supplied.
#[derive(Default)]
pub(super) struct DependencySplit {
    /// The packages that the judge provides, each with the version to check against.
    pub provided: BTreeMap<usize, Requirement>,
    /// Why a package that the judge has is bundled all the same.
    pub notes: BTreeMap<usize, String>,
}

impl DependencySplit {
    pub fn new(
        graph: &CrateGraph,
        build: &Build,
        enabled: &Enabled,
        judge: Option<&Judge>,
        overrides: &Overrides,
    ) -> Result<Self> {
        let mut split = Self::default();
        let user = build.user;
        let order = graph.closure_within(graph.roots(build), |index| enabled.contains_key(&index));
        for spec in &overrides.exclude {
            let is_known = graph.packages.iter().any(|package| is_named(package, spec));
            ensure!(
                is_known || spec.starts_with('?'),
                "there is no dependency `{spec}` to exclude\nhelp: give a package's name, as in Cargo.toml"
            );
        }
        // Users come before what they use, so all that bundled code asks of a package is known by then.
        let mut asked: BTreeMap<usize, BTreeSet<String>> =
            BTreeMap::from([(user, BTreeSet::new())]);
        for &index in order.iter().rev() {
            let Some(features) = asked.get(&index) else { continue };
            let package = &graph.packages[index];
            let listed = judge.and_then(|judge| {
                Some((judge, judge.crates.iter().find(|it| it.name == package.name)?))
            });
            let is_in = |specs: &[String]| specs.iter().any(|spec| is_named(package, spec));
            let objection =
                listed.map(|(judge, listed)| objection(package, features, judge, listed));
            match (listed, objection.flatten()) {
                _ if index == user || is_in(&overrides.include) => {}
                (Some((_, listed)), None) => {
                    drop(split.provided.insert(index, Requirement::of_judge(listed)))
                }
                _ if is_in(&overrides.exclude) => drop(
                    split
                        .provided
                        .insert(index, Requirement::of_package(package, &enabled[&index])),
                ),
                (_, objection) => split.notes.extend(
                    objection.map(|it| (index, format!("`{}` is bundled: {it}", package.name))),
                ),
            }
            let for_tests = package
                .dev_dependencies
                .iter()
                .filter(|_| index == user && build.has_dev_dependencies);
            for (_, dependency) in package
                .dependencies
                .iter()
                .chain(for_tests)
                .filter(|_| !split.provided.contains_key(&index))
            {
                let features =
                    package.features_asked_of(&graph.packages[*dependency].name, &enabled[&index]);
                asked.entry(*dependency).or_default().extend(features);
            }
        }
        Ok(split)
    }

    /// The name that code on the judge has for a package, if the judge provides it.
    pub fn name(&self, graph: &CrateGraph, index: usize) -> Option<Name> {
        let library = graph.packages[index]
            .library
            .as_ref()
            .filter(|_| self.provided.contains_key(&index))?;
        Some(library.name.replace('-', "_").into())
    }

    /// The packages that bundled code `names` and the judge provides, which depend on one that
    /// `is_bundled`.
    pub fn doubled<'graph>(
        &self,
        graph: &'graph CrateGraph,
        names: &BTreeSet<Name>,
        is_bundled: impl Fn(&usize) -> bool,
    ) -> Vec<Doubled<'graph>> {
        let is_used =
            |index: &usize| self.name(graph, *index).is_some_and(|it| names.contains(&it));
        let doubled_by = |user: usize| {
            let shared = graph.closure(user).into_iter().find(&is_bundled)?;
            Some(Doubled { user: &graph.packages[user], shared: &graph.packages[shared] })
        };
        self.provided.keys().copied().filter(is_used).filter_map(doubled_by).collect()
    }
}

/// A package that exists twice: in the bundle, and under one that the judge provides.
pub(super) struct Doubled<'graph> {
    pub user: &'graph Package,
    pub shared: &'graph Package,
}

impl Doubled<'_> {
    pub fn is_excluded(&self, overrides: &Overrides) -> bool {
        overrides.exclude.iter().any(|spec| is_named(self.user, spec))
    }

    /// What to bundle so that one copy is left, and a note that says why.
    pub fn remedy(&self) -> (String, String) {
        let Self { user, shared } = self;
        let note = format!(
            "`{}` is bundled: the judge's is built on another copy of `{}`",
            user.name, shared.name
        );
        (format!("{}@{}", user.name, user.version), note)
    }
}

/// Whether `spec` names `package`: as `name`, `name@version` or `name:version`. A leading `?` says
/// that no package need have that name.
fn is_named(package: &Package, spec: &str) -> bool {
    let spec = spec.rsplit(['#', '?']).next().unwrap_or_default();
    let (name, version) = spec.split_once(['@', ':']).unwrap_or((spec, ""));
    let is_same = |own: &str| own.replace('-', "_") == name.replace('-', "_");
    (is_same(&package.name) || package.library.as_ref().is_some_and(|it| is_same(&it.name)))
        && package.version.starts_with(version)
}

/// Why the judge's crate cannot stand in for `package`, of which bundled code needs `features`.
fn objection(
    package: &Package,
    features: &BTreeSet<String>,
    judge: &Judge,
    listed: &ProvidedCrate,
) -> Option<String> {
    let version = listed.version.trim_start_matches(['=', '^', '~', ' ']);
    let has = package.implied_features(listed.features.iter().copied().chain(["default"]));
    if !package.is_from_registry() {
        Some(format!("it comes from a path or from git, and may differ from {}'s", judge.title))
    } else if !package.is_compatible_with(version) {
        Some(format!(
            "{} has version {version}, and this project uses {}",
            judge.title, package.version
        ))
    } else {
        let missing = features.iter().find(|feature| !has.contains(*feature))?;
        Some(format!("{}'s lacks the feature `{missing}`", judge.title))
    }
}
