//! A Cargo workspace whose programs can be bundled.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::sync::{Arc, Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result, anyhow};

use super::cargo::{CrateGraph, Features};
use super::entry::{self, Entry, ProgramChoice};
use super::error::Refused;
use super::options::Options;
use super::outcome::Bundle;
use super::provided::DependencySplit;
use super::reading::{CrateCache, PackageLibraries, Slots, deep_thread, slot};
use super::rustc::Rustc;
use super::session::{Eager, Session};
use crate::common::cache::Cache;
use crate::common::config::judge::{Edition, Judge};

/// The target of a judge that names none.
const USUAL_TARGET: &str = "x86_64-unknown-linux-gnu";

/// Threads may share it, and it reads each library file once.
pub(crate) struct Project {
    graph: CrateGraph,
    cache: Cache,
    rustc: Rustc,
    /// The libraries of each package's programs, by all that decides which they are.
    by_package: Slots<String, Result<Arc<PackageLibraries>, String>>,
    crate_cache: CrateCache,
    files_read: Mutex<BTreeSet<PathBuf>>,
}

impl Project {
    /// The workspace that `manifest` belongs to, with the dependencies that `features` turn on.
    pub(crate) fn load(manifest: &Path, features: &Features) -> Result<Self> {
        CrateGraph::load(manifest, features, None).map(Self::new)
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
            files_read: Mutex::default(),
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

    /// The local files of the solutions that have been tried out since the last call, compiled or not.
    pub(crate) fn take_files_read(&mut self) -> BTreeSet<PathBuf> {
        std::mem::take(self.files_read.get_mut().unwrap_or_else(PoisonError::into_inner))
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

    /// As [`Self::bundle`], for a caller that goes on to compile and run the text.
    pub(crate) fn bundle_for(
        &self,
        entry: &Entry,
        options: &Options,
        eager: Option<Eager>,
    ) -> Result<Bundle> {
        let target = options.judge.map(|judge| judge.target.unwrap_or(USUAL_TARGET));
        let packages =
            || self.graph.closure(entry.package).into_iter().map(|it| &self.graph.packages[it]);
        if target.is_some_and(|target| self.graph.platforms.iter().all(|it| it != target))
            && packages().any(|package| package.declared.iter().any(|it| it.target.is_some()))
        {
            // Few programs have dependencies for one platform, and asking for another's may download them.
            let project =
                Self::new(CrateGraph::load(&self.graph.manifest, &self.graph.features, target)?);
            return project.bundle_for(
                &project.program(&entry.name, &entry.source)?,
                options,
                eager,
            );
        }
        let work = || match self.run(entry, options, eager, false) {
            Err(refusal) if refusal.is::<Refused>() => {
                self.run(entry, options, eager, true).or(Err(refusal))
            }
            outcome => outcome,
        };
        thread::scope(|scope| {
            let worker =
                deep_thread().spawn_scoped(scope, work).context("cannot start a thread")?;
            worker.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
        })
    }

    /// The compiler that `judge` has, if it is on this machine.
    pub(crate) fn judges_rustc(&self, judge: &Judge) -> Result<Option<Rustc>> {
        if let Some(path) = judge.rustc {
            let rustc = self.other_rustc(&self.graph.root.join(path)).with_context(|| {
                format!("`rustc` under `[judges.{}]` in pasteup.toml names no compiler", judge.name)
            });
            return rustc.map(Some);
        }
        match judge.rust_minor {
            Some(minor) if minor == self.rustc.minor => Ok(Some(self.rustc.clone())),
            minor => minor
                .and_then(|it| self.rustc.sibling(it))
                .map(|it| self.other_rustc(&it))
                .transpose(),
        }
    }

    /// `writes_out` has macro calls replaced by their expansions, which can be rewritten one by one.
    fn run(
        &self,
        entry: &Entry,
        options: &Options,
        eager: Option<Eager>,
        writes_out: bool,
    ) -> Result<Bundle> {
        let judges = match (&options.rustc, options.judge) {
            (None, Some(judge)) => self.judges_rustc(judge)?,
            (given, _) => given.clone(),
        };
        let judges = judges.as_ref().unwrap_or(&self.rustc);
        // An older compiler is never asked what to keep, so that installing one changes no text.
        let rustc = if judges.minor > self.rustc.minor { judges } else { &self.rustc };
        let libraries = self.package_libraries(entry, options, rustc, writes_out)?;
        let session = Session {
            graph: &self.graph,
            crate_cache: &self.crate_cache,
            libraries: &libraries,
            cache: &self.cache,
            entry,
            options,
            rustc,
            judges,
            eager,
            files_read: &self.files_read,
        };
        let (outcome, doubled) = session.run();
        let Some((user, note)) = doubled.filter(|_| outcome.is_err()) else { return outcome };
        let mut options = options.clone();
        options.overrides.include.push(user);
        let mut bundle = self.run(entry, &options, eager, writes_out)?;
        bundle.notes.push(note);
        Ok(bundle)
    }

    fn package_libraries(
        &self,
        entry: &Entry,
        options: &Options,
        rustc: &Rustc,
        writes_out: bool,
    ) -> Result<Arc<PackageLibraries>> {
        let build = entry.build(&self.graph);
        let judge = options.judge.filter(|judge| !judge.crates.is_empty());
        let cfg = options.judge.map_or(&[][..], |judge| judge.cfg);
        let name = judge.map(|it| it.name);
        let key = format!(
            "{:?}",
            (&build, entry.is_library, name, cfg, &options.overrides, rustc.minor, writes_out)
        );
        let make = || {
            let enabled = self.graph.enabled(&build)?;
            let split =
                DependencySplit::new(&self.graph, &build, &enabled, judge, &options.overrides)?;
            anyhow::Ok(Arc::new(PackageLibraries::new(
                &self.graph,
                build,
                enabled,
                split,
                cfg,
                writes_out,
            )))
        };
        let made = slot(&self.by_package, key)
            .get_or_init(|| make().map_err(|error| format!("{error:#}")))
            .clone();
        made.map_err(|cause| anyhow!("{cause}"))
    }
}
