//! Runs the compilers for one bundle, side by side where a good guess allows that.

use std::cell::{Cell, RefCell};
use std::collections::BTreeSet;
use std::fs;
use std::path::PathBuf;
use std::sync::{Arc, Mutex, PoisonError};
use std::thread::{self, Scope, ScopedJoinHandle};

use anyhow::Result;
use serde::{Deserialize, Serialize};

use super::cargo::{CrateGraph, Requirement};
use super::collect::CrateRole;
use super::entry::Entry;
use super::job::{Job, Reference, Services};
use super::model::{Crate, CrateId};
use super::options::Options;
use super::outcome::{Bundle, Paste};
use super::program::IrModule;
use super::reach::Plan;
use super::reading::{CrateCache, PackageLibraries, Reader};
use super::reference::{LinkedReference, Overlay, ReferenceBuild, overlay};
use super::rustc::{Answer, Compilation, Rustc};
use super::syntax::{Name, read_source};
use super::verify::{as_stable, probe};
use crate::common::cache::{Cache, digest};
use crate::common::cancel::Cancel;
use crate::common::config::judge::Edition;
use crate::common::parallel;

/// What the caller will do with the bundle, so that this can start before the checks have ended.
#[derive(Clone, Copy)]
pub(crate) struct Eager<'a> {
    /// Compiles a guess at the final text into the cache.
    pub compile: &'a (dyn Fn(Paste, &Cancel) + Sync),
    /// Takes the reference program.
    pub try_out: Option<&'a (dyn Fn(LinkedReference) + Sync)>,
}

#[derive(Clone, Copy)]
pub(super) struct Session<'a> {
    pub graph: &'a CrateGraph,
    pub crate_cache: &'a CrateCache,
    pub libraries: &'a PackageLibraries,
    pub cache: &'a Cache,
    pub entry: &'a Entry,
    pub options: &'a Options,
    /// The compiler for the comparison, and the one for the paste.
    pub rustc: &'a Rustc,
    pub judges: &'a Rustc,
    pub eager: Option<Eager<'a>>,
    /// The local files of the solutions that are tried out.
    pub files_read: &'a Mutex<BTreeSet<PathBuf>>,
}

/// What the last bundle had around its solution. Most edits change nothing of that.
#[derive(Serialize, Deserialize)]
struct Surroundings {
    before: String,
    after: String,
    edition: Edition,
    flags: Vec<String>,
    probe: ProbeSettings,
}

/// How the comparison compiles a text, where that is not as the judge does.
#[derive(Default, Serialize, Deserialize)]
struct ProbeSettings {
    flags: Vec<String>,
    ending: String,
}

/// The compiles that are under way.
struct Running<'scope, 'a> {
    session: Session<'a>,
    scope: &'scope Scope<'scope, 'a>,
    /// The reference program of the files as they are.
    reference: Cell<Option<ScopedJoinHandle<'scope, Result<Answer<IrModule>>>>>,
    unwanted_reference: &'a Cancel,
    /// The last guess at the final text.
    guess: RefCell<(String, Arc<Cancel>)>,
    /// The judge's crates that the last plan has named, and the libraries that it has kept.
    provided: RefCell<BTreeSet<Name>>,
    libraries: RefCell<Vec<CrateId>>,
    /// Nothing until the reference program has been asked for.
    probe: RefCell<Option<ProbeSettings>>,
}

impl<'a> Session<'a> {
    /// The bundle, and the remedy for a crate that it has and one of the judge's crates has too.
    pub fn run(self) -> (Result<Bundle>, Option<(String, String)>) {
        let Self { graph, libraries, entry, options, cache, rustc, .. } = self;
        let unwanted_reference = Cancel::default();
        thread::scope(|scope| {
            let running = Running {
                session: self,
                scope,
                reference: Cell::new(None),
                unwanted_reference: &unwanted_reference,
                guess: RefCell::default(),
                provided: RefCell::default(),
                libraries: RefCell::default(),
                probe: RefCell::default(),
            };
            running.start_on_last_bundle();
            let reader = Reader { graph, crate_cache: self.crate_cache, libraries, rustc, cache };
            let role = CrateRole::Solution {
                harness: options.harness,
                is_local_run: options.is_local_run,
            };
            let outside =
                Vec::from_iter(self.outside().into_iter().map(|(name, _)| (name.clone(), name)));
            let solution = Arc::new(reader.solution(&entry.target, role, &outside));
            if self.eager.is_some_and(|eager| eager.try_out.is_some()) {
                let local =
                    solution.crates().filter(|krate| krate.package.is_local).flat_map(Crate::files);
                self.files_read
                    .lock()
                    .unwrap_or_else(PoisonError::into_inner)
                    .extend(local.cloned());
            }
            let origin = entry.source.strip_prefix(&graph.root).ok();
            let origin =
                origin.or(entry.source.file_name().map(AsRef::as_ref)).unwrap_or(&entry.source);
            let job = Job {
                solution: &solution,
                origin: &origin.to_string_lossy().replace('\\', "/"),
                is_library: entry.is_library,
                options,
                variables: &graph.variables,
                rustc,
                cache,
                services: &running,
                is_compiled_later: self.eager.is_some(),
            };
            let mut outcome = job.run();
            unwanted_reference.set(true);
            let (guess, cancel) = running.guess.take();
            cancel.set(!outcome.as_ref().is_ok_and(|bundle| bundle.text == guess));

            let is_bundled = |index: &usize| {
                let is_it =
                    |&id: &CrateId| Arc::ptr_eq(&solution[id].package, &graph.packages[*index]);
                running.libraries.borrow().iter().any(is_it)
            };
            if let Ok(bundle) = &mut outcome {
                let notes = libraries.split.notes.iter().filter(|(index, _)| is_bundled(index));
                bundle.notes = notes.map(|(_, note)| note.clone()).collect();
                if let Some(probe) = running.probe.take() {
                    self.keep_surroundings(bundle, probe);
                }
            }
            let doubled = libraries.split.doubled(graph, &running.provided.borrow(), is_bundled);
            let includable = doubled.iter().find(|it| !it.is_excluded(&options.overrides));
            (outcome, includable.map(|it| it.remedy()))
        })
    }

    /// With no manifest to list them, all of the judge's crates are at hand.
    fn outside(&self) -> Vec<(Name, Requirement)> {
        let crates = self
            .options
            .judge
            .filter(|_| self.graph.is_lone_file)
            .into_iter()
            .flat_map(|it| &it.crates);
        let name =
            |package: &str| package.replace("library-rs", "library").replace('-', "_").into();
        crates.map(|it| (name(it.name), Requirement::of_judge(it))).collect()
    }

    fn judges_options(&self) -> impl Iterator<Item = String> {
        self.options.judge.into_iter().flat_map(|judge| judge.cfg).map(|it| format!("--cfg={it}"))
    }

    /// The flags that give `rustc` the judge's own versions of the crates called `names`.
    fn link(&self, is_named: impl Fn(&Name) -> bool, rustc: &Rustc) -> Result<Vec<String>> {
        let split = &self.libraries.split;
        let listed = split
            .provided
            .iter()
            .filter_map(|(&index, it)| Some((split.name(self.graph, index)?, it.clone())));
        let linkable: Vec<(Name, Requirement)> = listed.chain(self.outside()).collect();
        let named: Vec<_> = linkable.iter().filter(|(name, _)| is_named(name)).collect();
        self.graph.link(&named, self.options.judge.map_or(&[], |judge| &judge.crates), rustc)
    }

    fn compile_reference(&self, overlay: &Overlay, cancel: &Cancel) -> Result<Answer<IrModule>> {
        let Self { graph, entry, rustc, cache, .. } = *self;
        let mut flags: Vec<String> = self.judges_options().collect();
        if graph.is_lone_file {
            let text = fs::read_to_string(&entry.source).unwrap_or_default();
            let is_named = |name: &Name| {
                text.contains(&format!("{name}::")) || text.contains(&format!("crate {name}"))
            };
            flags.extend(self.link(is_named, rustc)?);
        }
        let build = ReferenceBuild {
            graph,
            entry,
            features: &self.libraries.enabled[&entry.package],
            dependencies: &self.libraries.built(graph, rustc)?.0,
            flags,
            rustc,
            cache,
            cancel,
            run: self.eager.and_then(|eager| eager.try_out).map(|it| it as &dyn Fn(_)),
        };
        build.compile(overlay)
    }

    fn surroundings_key(&self) -> String {
        let Options { judge, edition, minify, prune, is_local_run, verification, .. } =
            *self.options;
        let (judge, flags) =
            (judge.map(|judge| judge.name), (minify, prune, is_local_run, verification));
        digest([format!("{:?}", (&self.entry.source, judge, edition, flags))])
    }

    fn keep_surroundings(&self, bundle: &Bundle, probe: ProbeSettings) {
        let own = bundle.solution.sources[0].text.trim();
        if let Some((before, after)) = bundle.text.split_once(own) {
            let (before, after, flags) =
                (before.to_owned(), after.to_owned(), bundle.flags.clone());
            let surroundings =
                Surroundings { before, after, edition: bundle.edition, flags, probe };
            self.cache.store("surroundings", &self.surroundings_key(), &surroundings);
        }
    }
}

impl Running<'_, '_> {
    /// Starts the compiles that the last bundle of this solution took, on today's text. They only fill
    /// the cache, so a wrong guess costs time and nothing else.
    fn start_on_last_bundle(&self) {
        let session @ Session { entry, options, rustc, cache, .. } = self.session;
        let last = cache.load::<Surroundings>("surroundings", &session.surroundings_key());
        let (Some(last), Ok(source)) = (last, read_source(&entry.source)) else {
            return;
        };
        if !options.harness.calls_solution() && !source.contains("debug!") {
            let cancel = self.unwanted_reference;
            let compile = move || session.compile_reference(&Overlay::new(), cancel);
            self.reference.set(thread::Builder::new().spawn_scoped(self.scope, compile).ok());
        }
        let text = [&last.before, source.trim(), &last.after].concat();
        let paste =
            Paste { text: &text, edition: last.edition, rustc: session.judges, flags: &last.flags };
        let (probed, edition) = (text.clone() + &last.probe.ending, last.edition);
        let compile_probe = move |cancel: &Cancel| {
            let compilation =
                Compilation { cancel: Some(cancel), ..Compilation::new(rustc, &probed, edition) };
            drop(probe(as_stable(compilation.with(&last.probe.flags), options.judge), cache));
        };
        self.start_guess(paste, move |paste, cancel| match session.eager {
            None => compile_probe(cancel),
            // On two cores a third compiler would hold up the reference program, and so the first failure.
            Some(eager) if eager.try_out.is_some() && parallel::cores() <= 2 => {
                (eager.compile)(paste, cancel)
            }
            Some(eager) => {
                _ = parallel::both(|| (eager.compile)(paste, cancel), || compile_probe(cancel))
            }
        });
    }
}

impl<'scope> Running<'scope, '_> {
    fn start_guess(&self, paste: Paste, work: impl FnOnce(Paste, &Cancel) + Send + 'scope) {
        let cancel = Arc::<Cancel>::default();
        self.guess.replace((paste.text.to_owned(), cancel.clone())).1.set(true);
        let (text, rustc, flags) =
            (paste.text.to_owned(), paste.rustc.clone(), paste.flags.to_vec());
        let edition = paste.edition;
        let work =
            move || work(Paste { text: &text, edition, rustc: &rustc, flags: &flags }, &cancel);
        _ = thread::Builder::new().spawn_scoped(self.scope, work);
    }
}

impl Services for Running<'_, '_> {
    fn reference(&self, solution: &Crate, ending: &str) -> Result<Reference<'_>> {
        let Session { graph, libraries, rustc, .. } = self.session;
        self.probe.replace(Some(ProbeSettings { flags: Vec::new(), ending: ending.to_owned() }));
        let overlay = overlay(solution, ending);
        let answer = match self.reference.take().filter(|_| overlay.is_empty()) {
            Some(started) => {
                started.join().unwrap_or_else(|panic| std::panic::resume_unwind(panic))
            }
            None => self.session.compile_reference(&overlay, self.unwanted_reference),
        };
        let (built, dependencies) = libraries.built(graph, rustc)?;
        Ok(Reference { answer: answer?, built, dependencies })
    }

    fn reference_flags(&self, plan: &Plan) -> Result<Vec<String>> {
        let Session { graph, libraries, rustc, .. } = self.session;
        let mut flags: Vec<String> = self.session.judges_options().collect();
        if graph.is_lone_file {
            flags.extend(self.session.link(|name| plan.provided.contains(name), rustc)?);
        } else if !plan.provided.is_empty() {
            let (built, _) = libraries.built(graph, rustc)?;
            let linked = libraries.split.provided.keys().filter_map(|&index| {
                let name =
                    libraries.split.name(graph, index).filter(|it| plan.provided.contains(it))?;
                Some(format!(
                    "--extern={name}={}",
                    built.library(&graph.packages[index], false)?.file.display()
                ))
            });
            flags.extend(linked.chain(built.search_flags()));
            flags.push(format!("-Cmetadata={}", built.digest()));
        }
        self.probe.borrow_mut().iter_mut().for_each(|probe| probe.flags.clone_from(&flags));
        Ok(flags)
    }

    fn judges_compiler(&self, plan: &Plan) -> Result<(&Rustc, Vec<String>)> {
        let Session { options, rustc, judges, .. } = self.session;
        self.provided.replace(plan.provided.clone());
        self.libraries.replace(plan.libraries.clone());
        // Today's Cargo cannot build the judge's crates with a compiler from before 1.80.
        let rustc = if judges.minor < 80 && !plan.provided.is_empty() { rustc } else { judges };
        let local = options.is_local_run.then(|| "--cfg=pasteup_local".to_owned());
        let linked = self.session.link(|name| plan.provided.contains(name), rustc)?;
        Ok((rustc, self.session.judges_options().chain(local).chain(linked).collect()))
    }

    fn announce(&self, paste: Paste) {
        match self.session.eager {
            _ if self.guess.borrow().0 == paste.text => {}
            Some(eager) => {
                self.start_guess(paste, move |paste, cancel| (eager.compile)(paste, cancel))
            }
            None => self.guess.borrow().1.set(true),
        }
    }
}
