//! What a command works on: the workspace that it is run in, or any Cargo project.

use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::bundle::{Entry, Features, ProgramChoice, Project};
use crate::cli::args::CargoArgs;
use crate::common::config::Config;
use crate::common::config::judge::{Edition, Judge};
use crate::common::files::real_path;
use crate::testing::builder::Builder;
use crate::workspace::{Workspace, convention};

/// The root of the workspace that `here` is in.
pub(crate) fn workspace_root(here: &Path) -> Result<&Path> {
    Workspace::find_root(here).context(
        "this folder is in no pasteup workspace: none above it has crates/solutions\n\
         help: go into one, or make one with `pasteup init DIR`",
    )
}

/// What `bundle`, `test` and `run` work on.
pub(crate) enum Subject<'a> {
    /// The problems of the workspace with this root.
    Problems(&'a Path),
    Program(Standalone),
}

/// A program outside the problem folders.
pub(crate) struct Standalone {
    /// Its project's manifest, if it has one.
    manifest: Option<PathBuf>,
    /// Its root file, if that was named.
    source: Option<PathBuf>,
    /// The folder that may point to it.
    folder: PathBuf,
}

pub(crate) fn subject<'a>(
    args: &CargoArgs,
    problems: &[String],
    here: &'a Path,
) -> Result<Subject<'a>> {
    let root = Workspace::find_root(here);
    let is_file = |name: &&String| root.is_none() && name.ends_with(".rs") && problems.len() == 1;
    let source = args.src.clone().or(problems.first().filter(is_file).map(PathBuf::from));
    if let Some(source) = &source {
        ensure!(here.join(source).is_file(), "there is no file {}", source.display());
    }
    let source = source.map(|source| here.join(source));
    if let Some(given) = &args.manifest_path {
        let manifest =
            if given.is_dir() { here.join(given).join("Cargo.toml") } else { here.join(given) };
        ensure!(manifest.is_file(), "there is no manifest at {}", given.display());
        let folder = manifest.parent().unwrap_or(here).to_owned();
        return Ok(Subject::Program(Standalone { manifest: Some(manifest), source, folder }));
    }
    let names_program = args.bin.is_some()
        || args.example.is_some()
        || args.package.is_some()
        || args.lib
        || source.is_some();
    if let Some(root) = root.filter(|_| !names_program) {
        ensure!(
            args.judge.is_none(),
            "a problem's judge is its folder\nhelp: leave out --judge, or give --bin too"
        );
        return Ok(Subject::Problems(root));
    }
    let folder =
        source.as_ref().and_then(|it| real_path(it.parent()?).ok()).unwrap_or(here.to_owned());
    let manifest = folder.ancestors().map(|it| it.join("Cargo.toml")).find(|it| it.is_file());
    ensure!(
        manifest.is_some() || source.is_some(),
        "there is no Cargo.toml in this folder or above it\n\
         help: go into a Cargo project, give --manifest-path or --src, or run `pasteup init DIR`"
    );
    if let Some(name) = problems.first().filter(|_| source.is_none()) {
        bail!("this Cargo project has no problem folders\nhelp: for a binary, say `--bin {name}`");
    }
    Ok(Subject::Program(Standalone { manifest, source, folder }))
}

impl CargoArgs {
    /// Whether they make a bundle of other crates or features than `pasteup.toml` alone would.
    pub(crate) fn changes_crates(&self) -> bool {
        let lists = [&self.features, &self.exclude, &self.include];
        self.all_features || self.no_default_features || lists.iter().any(|list| !list.is_empty())
    }
}

/// The project of `manifest`, with the features and the crates that `args` ask for.
pub(crate) fn load(args: &CargoArgs, manifest: &Path) -> Result<Builder> {
    let names = args
        .features
        .iter()
        .flat_map(|list| list.split([',', ' ']))
        .filter(|name| !name.is_empty());
    let features = Features {
        names: names.map(str::to_owned).collect(),
        all: args.all_features,
        no_default: args.no_default_features,
    };
    Builder::load_with(manifest, features).map(|builder| with_overrides(args, builder))
}

fn with_overrides(args: &CargoArgs, mut builder: Builder) -> Builder {
    let overrides = &mut builder.overrides;
    overrides.include.retain(|name| !args.exclude.contains(name));
    overrides.include.extend(args.include.iter().cloned());
    overrides.exclude.extend(args.exclude.iter().cloned());
    builder
}

impl Standalone {
    /// The folder of its manifest, or else of its file.
    pub(crate) fn home(&self) -> &Path {
        self.manifest.as_deref().and_then(Path::parent).unwrap_or(&self.folder)
    }

    /// Its project, itself, and the judge that `args` name. A file on its own is taken to be of
    /// `edition`, else of its judge's, else of 2021.
    pub(crate) fn load(
        &self,
        args: &CargoArgs,
        edition: Option<Edition>,
    ) -> Result<(Builder, Entry, Option<&'static Judge>)> {
        let config = Config::load(self.home())?;
        let judge = args.judge.as_deref().map(|name| config.named(name)).transpose()?;
        let extract = judge.zip(self.source.as_deref()).map(|(judge, source)| {
            convention::of(judge.shape).extract(source, self.manifest.as_deref(), judge)
        });
        let extract = extract.transpose()?.flatten();
        let lone_edition = extract.as_ref().and_then(|it| it.lone_edition);
        let source = extract.map(|it| it.source).or(self.source.clone());
        let builder = match self.manifest.as_ref().filter(|_| lone_edition.is_none()) {
            Some(manifest) => load(args, manifest)?,
            None => {
                let edition = lone_edition
                    .or(edition)
                    .or(judge.map(|judge| judge.edition))
                    .unwrap_or(Edition::E2021);
                let project = Project::of_file(source.as_deref().unwrap_or(&self.folder), edition)?;
                with_overrides(args, Builder::new(project, config))
            }
        };
        let wanted = ProgramChoice {
            package: args.package.as_deref(),
            binary: args.bin.as_deref(),
            example: args.example.as_deref(),
            library: args.lib,
            source: source.as_deref(),
        };
        let entry = builder.project.entry(&wanted, &self.folder)?;
        Ok((builder, entry, judge))
    }
}
