//! A Cargo workspace, and the library crates read from it so far.

use std::path::Path;
use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use anyhow::{Context, Result, bail};
use rustc_hash::FxHashMap;

use super::cargo::{BuildOutput, Target, Workspace};
use super::collect::{Role, Setting, collect};
use super::job::{self, joined};
use super::model::{Crate, CrateId, Upstream};
use super::syntax::{Name, STACK_BYTES, Source, read_bytes};
use super::{Bundle, Entry, Options, verify};
use crate::cache::{Cache, digest};
use crate::profile::{Edition, Shape};
use crate::rustc::Rustc;

/// A Cargo workspace. Threads may share it, and it reads each library file once.
pub(crate) struct Project {
    workspace: Workspace,
    cache: Cache,
    rustc: Rustc,
    /// The libraries of each package's binaries, by the features that those require.
    builds: Slots<(usize, Vec<String>), Result<Arc<Build>, String>>,
    /// Each library, by its package, its features and its dependencies.
    libraries: Slots<(usize, Vec<String>, Vec<CrateId>), Arc<Crate>>,
    next_id: AtomicU32,
}

/// Values that are worked out once, by the first thread to need them.
type Slots<K, V> = Mutex<FxHashMap<K, Arc<OnceLock<V>>>>;

/// What a crate is compiled with. A package's binaries share one.
struct Build {
    features: Vec<String>,
    dependencies: Vec<(Name, Arc<Crate>)>,
    upstream: Arc<Upstream>,
}

impl Build {
    fn new(features: Vec<String>, dependencies: Vec<(Name, Arc<Crate>)>) -> Self {
        let crates =
            dependencies.iter().flat_map(|(_, direct)| direct.upstream.values().chain([direct]));
        let upstream = Arc::new(crates.map(|krate| (krate.id, krate.clone())).collect());
        Self { features, dependencies, upstream }
    }
}

/// Enabled features by package, for each package that is built.
type Features = std::collections::HashMap<usize, Vec<String>>;

impl Project {
    /// The workspace that `manifest` belongs to.
    pub(crate) fn load(manifest: &Path) -> Result<Self> {
        let (workspace, rustc) = Workspace::load(manifest)?;
        let cache = workspace.cache();
        Ok(Self {
            workspace,
            cache,
            rustc,
            builds: Slots::default(),
            libraries: Slots::default(),
            next_id: AtomicU32::new(0),
        })
    }

    pub(crate) fn cache(&self) -> &Cache {
        &self.cache
    }

    /// The user's own compiler.
    pub(crate) fn rustc(&self) -> &Rustc {
        &self.rustc
    }

    pub(super) fn workspace(&self) -> &Workspace {
        &self.workspace
    }

    pub(super) fn root(&self) -> &Path {
        &self.workspace.root
    }

    /// Forgets the files that have changed since they were read, manifests too.
    pub(crate) fn refresh(&mut self) -> Result<()> {
        if !self.workspace.is_current() {
            *self = Self::load(&self.workspace.manifest)?;
        }
        let mut libraries = locked(&self.libraries);
        let read = || libraries.values().filter_map(|slot| slot.get());
        let changed: Vec<CrateId> =
            read().filter(|library| has_changed(library)).map(|library| library.id).collect();
        if !changed.is_empty() {
            let is_stale = |krate: &Crate| {
                changed.iter().any(|id| *id == krate.id || krate.upstream.contains_key(id))
            };
            libraries.retain(|_, slot| slot.get().is_some_and(|library| !is_stale(library)));
            locked(&self.builds).clear();
        }
        Ok(())
    }

    /// Bundles `entry`. A program that does not compile gives a [`CompileError`](super::CompileError).
    pub(crate) fn bundle(&self, entry: &Entry, options: &Options) -> Result<Bundle> {
        thread::scope(|scope| {
            let worker = deep_thread().spawn_scoped(scope, || job::run(self, entry, options));
            joined(worker.context("cannot start a thread")?)
        })
    }

    /// Reads a program, and any of its libraries that have not been read yet.
    pub(super) fn solution(&self, entry: &Entry, shape: Shape) -> Result<Crate> {
        let required = &entry.target.required_features;
        let slot = slot(&self.builds, (entry.package, required.clone()));
        match slot.get_or_init(|| {
            self.build(entry.package, required).map_err(|error| format!("{error:#}"))
        }) {
            Ok(build) => Ok(self.read(
                entry.package,
                entry.package,
                &entry.target,
                Role::Solution(shape),
                build,
            )),
            Err(cause) => bail!("{cause}"),
        }
    }

    fn build(&self, user: usize, required: &[String]) -> Result<Arc<Build>> {
        let features = self.workspace.features(user, required)?;
        let mut order = self.workspace.closure(user);
        order.retain(|index| features.contains_key(index));
        let slots: FxHashMap<usize, OnceLock<Option<Arc<Crate>>>> =
            order.iter().map(|&index| (index, OnceLock::new())).collect();
        let reading = Reading { project: self, user, features: &features, slots };
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(&index) = order.get(next.fetch_add(1, Ordering::Relaxed)) {
                reading.library(index);
            }
        };
        let helpers = thread::available_parallelism()
            .map_or(1, usize::from)
            .min(order.len().saturating_sub(1));
        thread::scope(|scope| {
            // Without helpers the work is only slower.
            (1..helpers).for_each(|_| drop(deep_thread().spawn_scoped(scope, work)));
            work();
        });
        let Build { features, mut dependencies, .. } = reading.build(user);
        dependencies.extend(reading.library(user).map(|own| (own.name.clone(), own)));
        Ok(Arc::new(Build::new(features, dependencies)))
    }

    fn read(
        &self,
        user: usize,
        package: usize,
        target: &Target,
        role: Role,
        build: &Build,
    ) -> Crate {
        let (user, package) = (&self.workspace.packages[user], &self.workspace.packages[package]);
        let output: OnceLock<Result<Arc<BuildOutput>, String>> = OnceLock::new();
        let run_script = || {
            self.workspace
                .build_output(user, package, &self.rustc.identity)
                .map(Arc::new)
                .map_err(|error| error.to_string())
        };
        collect(&Setting {
            id: CrateId(self.next_id.fetch_add(1, Ordering::Relaxed)),
            role,
            package,
            target,
            features: &build.features,
            dependencies: &build.dependencies,
            upstream: &build.upstream,
            workspace_root: self.root(),
            build_output: &|| output.get_or_init(run_script).clone(),
            syntax_errors: &|source: &Arc<Source>, edition: Edition| {
                verify::syntax_errors(source, edition, &self.rustc, &self.cache)
            },
        })
    }
}

/// The reading of one package's libraries.
struct Reading<'a> {
    project: &'a Project,
    user: usize,
    features: &'a Features,
    slots: FxHashMap<usize, OnceLock<Option<Arc<Crate>>>>,
}

impl Reading<'_> {
    fn library(&self, index: usize) -> Option<Arc<Crate>> {
        let read = || {
            let target = self.project.workspace.packages[index].library.as_ref()?;
            let build = if target.is_proc_macro {
                Build::new(Vec::new(), Vec::new())
            } else {
                self.build(index)
            };
            let key = (
                index,
                build.features.clone(),
                build.dependencies.iter().map(|(_, krate)| krate.id).collect(),
            );
            let library = slot(&self.project.libraries, key);
            let read =
                || Arc::new(self.project.read(self.user, index, target, Role::Library, &build));
            Some(library.get_or_init(read).clone())
        };
        self.slots.get(&index)?.get_or_init(read).clone()
    }

    fn build(&self, index: usize) -> Build {
        let dependencies = self.project.workspace.packages[index].dependencies.iter();
        let dependencies =
            dependencies.filter_map(|(name, index)| Some((Name::new(name), self.library(*index)?)));
        Build::new(self.features.get(&index).cloned().unwrap_or_default(), dependencies.collect())
    }
}

/// File times are coarse, and a file can be moved in with an old one, so this compares contents.
fn has_changed(krate: &Crate) -> bool {
    let is_current = || {
        krate.sources.iter().all(|source| source.is_current())
            && krate.data.iter().all(|(path, contents)| {
                read_bytes(path).ok().map(|bytes| digest([bytes])) == *contents
            })
    };
    krate.package.is_local && !(krate.errors.is_empty() && is_current())
}

fn deep_thread() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

fn slot<K: Eq + std::hash::Hash, V>(slots: &Slots<K, V>, key: K) -> Arc<OnceLock<V>> {
    locked(slots).entry(key).or_default().clone()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
