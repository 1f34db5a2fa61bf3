//! Reads a project's crates, each library once for all threads and all programs.

use std::sync::atomic::{AtomicU32, AtomicUsize, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, OnceLock, PoisonError};
use std::thread;

use anyhow::Result;
use rustc_hash::{FxHashMap, FxHashSet};

use super::cargo::{Build, BuildOutput, BuiltDependencies, CargoTarget, CrateGraph, Enabled};
use super::collect::{CrateRole, Dependencies, Setting, collect};
use super::model::{Crate, CrateId};
use super::procedural::{Host, Invocation};
use super::program::CrateIr;
use super::provided::DependencySplit;
use super::syntax::{Name, STACK_BYTES, Source, Token};
use super::verify::syntax_errors;
use crate::bundle::rustc::Rustc;
use crate::common::cache::Cache;
use crate::common::config::judge::Edition;

/// Values that are worked out once, by the first thread to need them.
pub(super) type Slots<K, V> = Mutex<FxHashMap<K, Arc<OnceLock<V>>>>;

/// What has been read so far.
#[derive(Default)]
pub(super) struct CrateCache {
    /// Each library, by its package, its features, and its bundled and provided dependencies.
    libraries: Slots<LibraryKey, Arc<Crate>>,
    hosts: Slots<CrateId, Result<Arc<Host>, String>>,
    next_id: AtomicU32,
}

type LibraryKey = (usize, Vec<String>, Vec<CrateId>, String);

/// The libraries of one package's programs.
pub(super) struct PackageLibraries {
    pub build: Build,
    pub enabled: Enabled,
    pub split: DependencySplit,
    read: FxHashMap<usize, OnceLock<Option<Arc<Crate>>>>,
    /// The local packages that depend on no others. They are read even if nothing names them, side
    /// by side, and so that imports from them can be suggested.
    light: FxHashSet<usize>,
    direct: OnceLock<Direct>,
    /// The judge's `cfg` options.
    options: &'static [&'static str],
    /// Local crates get their macro calls written out, so that each can be rewritten by itself.
    writes_out: bool,
    built: OnceLock<Result<(BuiltDependencies, Vec<CrateIr>), String>>,
}

/// The dependencies that a crate may name.
#[derive(Default)]
struct Direct {
    read: Vec<(Name, Arc<Crate>)>,
    upstream: Arc<FxHashMap<CrateId, Arc<Crate>>>,
    provided: Vec<(Name, Name)>,
    /// Those that are read only if they are named.
    unread: Vec<(Name, usize)>,
}

pub(super) struct Reader<'a> {
    pub graph: &'a CrateGraph,
    pub crate_cache: &'a CrateCache,
    pub libraries: &'a PackageLibraries,
    pub rustc: &'a Rustc,
    pub cache: &'a Cache,
}

impl CrateCache {
    /// Forgets the libraries whose files have changed. Returns whether there were any.
    pub fn refresh(&self) -> bool {
        let mut libraries = locked(&self.libraries);
        let read = libraries.values().filter_map(|slot| slot.get());
        let changed: Vec<CrateId> =
            read.filter(|library| has_changed(library)).map(|it| it.id).collect();
        let is_stale = |krate: &Crate| {
            changed.iter().any(|id| *id == krate.id || krate.upstream.contains_key(id))
        };
        libraries.retain(|_, slot| slot.get().is_some_and(|library| !is_stale(library)));
        !changed.is_empty()
    }
}

impl PackageLibraries {
    pub fn new(
        graph: &CrateGraph,
        build: Build,
        enabled: Enabled,
        split: DependencySplit,
        options: &'static [&'static str],
        writes_out: bool,
    ) -> Self {
        let is_bundled =
            |index: &usize| enabled.contains_key(index) && !split.provided.contains_key(index);
        let mut light = FxHashSet::default();
        for index in graph.closure_within(graph.roots(&build), |index| is_bundled(&index)) {
            let package = &graph.packages[index];
            let mut bundled =
                package.dependencies.iter().map(|(_, index)| index).filter(|it| is_bundled(it));
            if package.is_local && !package.has_build_script && bundled.all(|it| light.contains(it))
            {
                light.insert(index);
            }
        }
        let read = enabled.keys().map(|&index| (index, OnceLock::new())).collect();
        Self {
            build,
            enabled,
            split,
            read,
            light,
            direct: OnceLock::new(),
            options,
            writes_out,
            built: OnceLock::new(),
        }
    }

    /// The libraries as Cargo compiles them, and their IR.
    pub fn built(
        &self,
        graph: &CrateGraph,
        rustc: &Rustc,
    ) -> Result<&(BuiltDependencies, Vec<CrateIr>)> {
        let build = || {
            let built = match graph.is_lone_file {
                true => BuiltDependencies::default(),
                false => graph.build_dependencies(&self.build, self.options, rustc)?,
            };
            let ir = built
                .crates
                .iter()
                .filter_map(|it| Some(CrateIr::new(&it.name, it.ir.clone()?, graph.cache())));
            let ir = ir.collect();
            anyhow::Ok((built, ir))
        };
        let built = self.built.get_or_init(|| build().map_err(|error| format!("{error:#}")));
        built.as_ref().map_err(|cause| anyhow::anyhow!("{cause}"))
    }
}

impl Reader<'_> {
    /// Reads a program, and those of its libraries that have not been read yet. `outside` is the
    /// crates that it may name though no manifest lists them.
    pub fn solution(
        &self,
        target: &CargoTarget,
        role: CrateRole,
        outside: &[(Name, Name)],
    ) -> Crate {
        let user = self.libraries.build.user;
        let direct = self.libraries.direct.get_or_init(|| {
            let edges = self.graph.edges(user, target, self.libraries.build.has_dev_dependencies);
            let is_read_now = |index: usize| self.libraries.light.contains(&index);
            self.read_side_by_side(edges.iter().map(|(_, index)| *index), is_read_now);
            let mut direct = self.direct(&edges, is_read_now);
            direct.provided.extend_from_slice(outside);
            direct
        });
        self.read(user, target, role, direct)
    }

    fn library(&self, index: usize) -> Option<Arc<Crate>> {
        let read = || {
            let package = &self.graph.packages[index];
            let target = package.library.as_ref()?;
            let edges = if target.is_proc_macro { &[][..] } else { &package.dependencies };
            let direct =
                self.direct(edges, |it| !package.is_local || self.libraries.light.contains(&it));
            let ids = direct.read.iter().map(|(_, krate)| krate.id).collect();
            let unread =
                self.graph.closure_within(direct.unread.iter().map(|(_, it)| *it), |_| true);
            let state = |it: &usize| {
                (
                    *it,
                    self.libraries.enabled.get(it),
                    self.libraries.split.provided.contains_key(it),
                )
            };
            let others = format!(
                "{:?}",
                (
                    self.libraries.writes_out,
                    &direct.provided,
                    unread.iter().map(state).collect::<Vec<_>>()
                )
            );
            let key = (index, self.libraries.enabled[&index].clone(), ids, others);
            let read = || Arc::new(self.read(index, target, CrateRole::Library, &direct));
            Some(slot(&self.crate_cache.libraries, key).get_or_init(read).clone())
        };
        self.libraries.read.get(&index)?.get_or_init(read).clone()
    }

    /// Reads the libraries of `roots`, and all that they depend on, on every core, as far as they are `wanted`.
    fn read_side_by_side(
        &self,
        roots: impl Iterator<Item = usize>,
        wanted: impl Fn(usize) -> bool,
    ) {
        let is_bundled = |index: usize| {
            self.libraries.read.contains_key(&index)
                && !self.libraries.split.provided.contains_key(&index)
        };
        let mut order =
            self.graph.closure_within(roots, |index| is_bundled(index) && wanted(index));
        order.retain(|index| self.libraries.read[index].get().is_none());
        let next = AtomicUsize::new(0);
        let work = || {
            while let Some(&index) = order.get(next.fetch_add(1, Ordering::Relaxed)) {
                self.library(index);
            }
        };
        let helpers = crate::common::parallel::cores().min(order.len());
        thread::scope(|scope| {
            // Without helpers the work is only slower.
            (1..helpers).for_each(|_| drop(deep_thread().spawn_scoped(scope, work)));
            work();
        });
    }

    fn direct(&self, edges: &[(String, usize)], is_read_now: impl Fn(usize) -> bool) -> Direct {
        let mut direct = Direct::default();
        for (name, index) in
            edges.iter().filter(|(_, index)| self.libraries.enabled.contains_key(index))
        {
            let name = Name::new(name);
            match self.libraries.split.name(self.graph, *index) {
                Some(there) => direct.provided.push((name, there)),
                None if is_read_now(*index) => {
                    direct.read.extend(self.library(*index).map(|krate| (name, krate)))
                }
                None => direct.unread.push((name, *index)),
            }
        }
        let crates =
            direct.read.iter().flat_map(|(_, krate)| krate.upstream.values().chain([krate]));
        direct.upstream = Arc::new(crates.map(|krate| (krate.id, krate.clone())).collect());
        direct
    }

    fn read(&self, index: usize, target: &CargoTarget, role: CrateRole, direct: &Direct) -> Crate {
        let features = &self.libraries.enabled[&index];
        let output: OnceLock<Result<Arc<BuildOutput>, String>> = OnceLock::new();
        let run_script = || {
            let built = self.libraries.built(self.graph, self.rustc);
            let output = built
                .and_then(|(built, _)| built.script(&self.graph.packages[index], false).cloned());
            output.map(Arc::new).map_err(|error| error.to_string())
        };
        let read_later = |name: &str| {
            let &(_, index) = direct.unread.iter().find(|(own, _)| own == name)?;
            self.read_side_by_side([index].into_iter(), |it| !self.graph.packages[it].is_local);
            self.library(index)
        };
        collect(&Setting {
            id: CrateId(self.crate_cache.next_id.fetch_add(1, Ordering::Relaxed)),
            role,
            package: &self.graph.packages[index],
            target,
            features,
            writes_out: self.libraries.writes_out && self.graph.packages[index].is_local,
            dependencies: &Dependencies {
                read: &direct.read,
                upstream: &direct.upstream,
                provided: &direct.provided,
                read_later: &read_later,
            },
            workspace_root: &self.graph.root,
            build_output: &|| output.get_or_init(run_script).clone(),
            syntax_errors: &|source: &Arc<Source>, edition: Edition| {
                syntax_errors(source, edition, self.rustc, self.cache)
            },
            run_macro: &|krate, call| self.run_macro(krate, call),
        })
    }

    fn run_macro(&self, krate: &Crate, call: &Invocation) -> Result<Vec<Token>, String> {
        let build = || {
            let (built, _) = self.libraries.built(self.graph, self.rustc)?;
            let ingredients = built.macro_ingredients(self.graph, &krate.package)?;
            let root = (krate.sources[0].text.as_str(), krate.proc_macros.as_slice());
            Host::build(&krate.package, root, &ingredients, self.rustc, self.cache).map(Arc::new)
        };
        let host = slot(&self.crate_cache.hosts, krate.id)
            .get_or_init(|| build().map_err(|error| format!("{error:#}")))
            .clone()?;
        host.expand(&krate.proc_macros[call.index], call, self.rustc, self.cache)
            .map_err(|error| format!("{error:#}"))
    }
}

fn has_changed(krate: &Crate) -> bool {
    // Only Cargo knows all that these depend on.
    let is_generated = krate.package.has_build_script || !krate.proc_macros.is_empty();
    krate.package.is_local && (is_generated || !(krate.errors.is_empty() && krate.is_current()))
}

pub(super) fn deep_thread() -> thread::Builder {
    thread::Builder::new().stack_size(STACK_BYTES)
}

pub(super) fn slot<K: Eq + std::hash::Hash, V>(slots: &Slots<K, V>, key: K) -> Arc<OnceLock<V>> {
    locked(slots).entry(key).or_default().clone()
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
