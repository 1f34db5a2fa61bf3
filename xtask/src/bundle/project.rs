//! A Cargo workspace whose programs can be bundled.

use std::cell::RefCell;
use std::path::{Path, PathBuf};
use std::sync::Arc;
use std::thread;

use anyhow::{Context, Result, anyhow};

use super::cargo::{CrateGraph, Features, Requirement};
use super::collect::CrateRole;
use super::entry::{self, Entry, ProgramChoice};
use super::job::{Ahead, Job, joined};
use super::options::Options;
use super::outcome::Bundle;
use super::provided::{DependencySplit, Doubled};
use super::reach::Plan;
use super::reading::{CrateCache, PackageLibraries, Reader, Slots, deep_thread, slot};
use super::syntax::Name;
use crate::bundle::rustc::Rustc;
use crate::common::cache::Cache;
use crate::common::config::judge::Edition;

/// Threads may share it, and it reads each library file once.
pub(crate) struct Project {
    graph: CrateGraph,
    cache: Cache,
    rustc: Rustc,
    /// The libraries of each package's programs, by all that decides which they are.
    by_package: Slots<String, Result<Arc<PackageLibraries>, String>>,
    crate_cache: CrateCache,
}

impl Project {
    /// The workspace that `manifest` belongs to, with the dependencies that `features` turn on.
    pub(crate) fn load(manifest: &Path, features: &Features) -> Result<Self> {
        CrateGraph::load(manifest, features).map(Self::new)
    }

    /// A file that is in no Cargo project, with the module files beside it.
    pub(crate) fn of_file(source: &Path, edition: Edition) -> Result<Self> {
        CrateGraph::of_file(source, edition).map(Self::new)
    }

    fn new((graph, rustc): (CrateGraph, Rustc)) -> Self {
        Self {
            cache: graph.cache(),
            graph,
            rustc,
            by_package: Slots::default(),
            crate_cache: CrateCache::default(),
        }
    }

    pub(crate) fn cache(&self) -> &Cache {
        &self.cache
    }

    /// The workspace's folder.
    pub(crate) fn root(&self) -> &Path {
        &self.graph.root
    }

    /// The user's own compiler.
    pub(crate) fn rustc(&self) -> &Rustc {
        &self.rustc
    }

    /// The compiler at `path`.
    pub(crate) fn other_rustc(&self, path: &Path) -> Result<Rustc> {
        Rustc::find(Some(path), &self.graph.root, &self.cache)
    }

    pub(super) fn graph(&self) -> &CrateGraph {
        &self.graph
    }

    /// The program that is `wanted`; where that leaves a choice, the one that `folder` points to.
    pub(crate) fn entry(&self, wanted: &ProgramChoice, folder: &Path) -> Result<Entry> {
        entry::choose(&self.graph, wanted, folder)
    }

    /// Any file as a program of the package that it lies in, listed in the manifest or not.
    pub(crate) fn program(&self, name: &str, source: &Path) -> Result<Entry> {
        entry::of_source(&self.graph, name, source)
    }

    /// The folders of the local packages that `entry` may use, its own left out.
    pub(crate) fn library_folders(&self, entry: &Entry) -> Vec<PathBuf> {
        let others =
            self.graph.closure(entry.package).into_iter().filter(|&index| index != entry.package);
        let local =
            others.map(|index| &self.graph.packages[index]).filter(|package| package.is_local);
        local.map(|package| package.folder.clone()).collect()
    }

    /// Forgets the files that have changed since they were read, manifests too.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        if !self.graph.is_current() {
            *self = Self::load(&self.graph.manifest, &self.graph.features)?;
        }
        if self.crate_cache.refresh() {
            self.by_package = Slots::default();
        }
        Ok(())
    }

    /// The final text of `entry`. A program that does not compile gives a [`CompileError`](super::CompileError).
    pub(crate) fn bundle(&self, entry: &Entry, options: &Options) -> Result<Bundle> {
        self.bundle_for(entry, options, None)
    }

    /// As [`Self::bundle`]. Beside its checks, `ahead` is given a guess at the final text, so that
    /// the caller's own compile of it may be in the cache by the time that it is wanted.
    pub(crate) fn bundle_for(
        &self,
        entry: &Entry,
        options: &Options,
        ahead: Option<Ahead>,
    ) -> Result<Bundle> {
        thread::scope(|scope| {
            let worker = deep_thread().spawn_scoped(scope, || self.run_job(entry, options, ahead));
            joined(worker.context("cannot start a thread")?)
        })
    }

    fn run_job(&self, entry: &Entry, options: &Options, ahead: Option<Ahead>) -> Result<Bundle> {
        let (graph, libraries) = (&self.graph, self.package_libraries(entry, options)?);
        let provided = libraries.split.provided.iter();
        let mut linkable: Vec<(Name, Requirement)> = provided
            .filter_map(|(&index, it)| Some((libraries.split.name(graph, index)?, it.clone())))
            .collect();
        // With no manifest to list them, all of the judge's crates are at hand.
        let outside = options
            .judge
            .filter(|_| graph.is_lone_file)
            .into_iter()
            .flat_map(|judge| &judge.crates);
        let outside: Vec<(Name, Requirement)> = outside
            .map(|it| {
                (
                    it.name.replace("library-rs", "library").replace('-', "_").into(),
                    Requirement::of_judge(it),
                )
            })
            .collect();
        let names: Vec<(Name, Name)> =
            outside.iter().map(|(name, _)| (name.clone(), name.clone())).collect();
        linkable.extend(outside);

        let reader = Reader {
            graph,
            crate_cache: &self.crate_cache,
            libraries: &libraries,
            rustc: &self.rustc,
            cache: &self.cache,
        };
        let role =
            CrateRole::Solution { harness: options.harness, is_local_run: options.is_local_run };
        let solution = Arc::new(reader.solution(&entry.target, role, &names));
        let (notes, doubled) = (RefCell::new(Vec::new()), RefCell::new(Vec::new()));
        let link = |plan: &Plan| {
            let is_bundled = |index: &usize| {
                plan.libraries
                    .iter()
                    .any(|&id| Arc::ptr_eq(&solution[id].package, &graph.packages[*index]))
            };
            notes.replace(
                libraries
                    .split
                    .notes
                    .iter()
                    .filter(|(index, _)| is_bundled(index))
                    .map(|(_, note)| note.clone())
                    .collect(),
            );
            doubled.replace(libraries.split.doubled(graph, &plan.provided, is_bundled));
            let named: Vec<_> =
                linkable.iter().filter(|(name, _)| plan.provided.contains(name)).collect();
            graph.link(&named, options.judge.map_or(&[], |judge| &judge.crates), &self.rustc)
        };
        let source = &entry.source;
        let origin = source
            .strip_prefix(&graph.root)
            .ok()
            .or(source.file_name().map(AsRef::as_ref))
            .unwrap_or(source);
        let job = Job {
            solution: &solution,
            origin: &origin.to_string_lossy().replace('\\', "/"),
            is_library: entry.is_library,
            options,
            settings: &graph.settings,
            rustc: &self.rustc,
            cache: &self.cache,
            link: &link,
            ahead,
        };
        let (outcome, doubled) = (job.run(), doubled.take());
        let includable = doubled.iter().find(|it| !it.is_excluded(&options.overrides));
        if let (Err(_), Some(doubled)) = (&outcome, includable) {
            return self.run_job_on_one_copy(entry, options, ahead, doubled);
        }
        let mut bundle = Bundle { notes: notes.take(), ..outcome? };
        bundle.warnings.extend(doubled.iter().map(Doubled::warning));
        Ok(bundle)
    }

    /// Bundles the judge's crate `user` too, so that it takes the bundle's copy of `shared`.
    fn run_job_on_one_copy(
        &self,
        entry: &Entry,
        options: &Options,
        ahead: Option<Ahead>,
        Doubled { user, shared }: &Doubled,
    ) -> Result<Bundle> {
        let mut options = options.clone();
        options.overrides.include.push(format!("{}@{}", user.name, user.version));
        let mut bundle = self.run_job(entry, &options, ahead)?;
        bundle.notes.push(format!(
            "`{}` is bundled: the judge's is built on another copy of `{}`",
            user.name, shared.name
        ));
        Ok(bundle)
    }

    fn package_libraries(&self, entry: &Entry, options: &Options) -> Result<Arc<PackageLibraries>> {
        let build = entry.build(&self.graph);
        let judge = options.judge.filter(|judge| !judge.crates.is_empty());
        let key = format!(
            "{build:?} {} {:?} {:?}",
            entry.is_library,
            judge.map(|it| it.name),
            options.overrides
        );
        let make = || {
            let enabled = self.graph.enabled(&build)?;
            let split =
                DependencySplit::new(&self.graph, &build, &enabled, judge, &options.overrides)?;
            anyhow::Ok(Arc::new(PackageLibraries::new(&self.graph, build, enabled, split)))
        };
        let made = slot(&self.by_package, key)
            .get_or_init(|| make().map_err(|error| format!("{error:#}")))
            .clone();
        made.map_err(|cause| anyhow!("{cause}"))
    }
}
