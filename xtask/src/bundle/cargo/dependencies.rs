//! Has Cargo build a program's dependencies, as `cargo run --release` would, but as unoptimised IR
//! and with the judge's settings in place of the user's.

use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::artifacts::Artifact;
use super::graph::{Build, CrateGraph};
use super::package::Package;
use super::process::{cargo, run};
use super::settings::allowed_lints;
use crate::bundle::program::IR_FLAGS;
use crate::bundle::rustc::{InputFiles, Rustc};
use crate::common::cache::digest;
use crate::common::files::stamp;

#[derive(Default, Serialize, Deserialize)]
pub(in crate::bundle) struct BuiltDependencies {
    pub crates: Vec<BuiltCrate>,
    scripts: Vec<BuildOutput>,
    /// The lints that the program's manifest keeps from being errors.
    pub allowed_lints: Vec<String>,
    /// Cargo's errors, if any crate failed. The program may not need that one.
    pub complaint: Option<String>,
    manifests: Option<String>,
    started: Option<SystemTime>,
}

#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct BuiltCrate {
    package_id: String,
    pub name: String,
    features: Vec<String>,
    pub file: PathBuf,
    /// Nothing for a procedural macro, and for what it or a build script depends on.
    pub ir: Option<PathBuf>,
    stamp: String,
    inputs: InputFiles,
}

/// What a build script told Cargo.
#[derive(Clone, Serialize, Deserialize)]
pub(in crate::bundle) struct BuildOutput {
    package_id: String,
    pub cfgs: Vec<String>,
    pub env: Vec<(String, String)>,
    pub linked_libs: Vec<String>,
    pub out_dir: String,
    #[serde(default)]
    is_for_macros: bool,
}

/// What it takes to compile a crate as Cargo does.
pub(in crate::bundle) struct Ingredients {
    pub flags: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// It changes with each crate that has been built.
    pub digest: String,
}

impl BuiltDependencies {
    /// The library of `package`, as programs link it or as procedural macros do.
    pub fn library(&self, package: &Package, is_for_macros: bool) -> Option<&BuiltCrate> {
        let is_host = is_for_macros || package.library.as_ref()?.is_proc_macro;
        self.crates.iter().find(|it| it.package_id == package.id && it.ir.is_none() == is_host)
    }

    pub fn script(&self, package: &Package, is_for_macros: bool) -> Result<&BuildOutput> {
        let is_it =
            |it: &&BuildOutput| it.package_id == package.id && it.is_for_macros == is_for_macros;
        self.scripts.iter().find(is_it).with_context(|| {
            let complaint = self.complaint.as_deref().unwrap_or("Cargo does not run it here");
            format!("the build script of `{}` failed: {complaint}", package.name)
        })
    }

    /// For a crate of `package` that has those features and names those dependencies.
    pub fn ingredients<'a>(
        &self,
        package: &Package,
        features: &[String],
        dependencies: impl Iterator<Item = (&'a str, &'a Package)>,
        is_for_macros: bool,
    ) -> Ingredients {
        let linked = dependencies.filter_map(|(name, package)| {
            let built = self.library(package, is_for_macros)?;
            Some(format!("--extern={name}={}", built.file.display()))
        });
        let script = self.script(package, is_for_macros).ok();
        let options = features.iter().map(|feature| format!("feature={feature:?}"));
        let options = options.chain(script.iter().flat_map(|script| script.cfgs.clone()));
        let flags =
            linked.chain(options.map(|it| format!("--cfg={it}"))).chain(self.search_flags());
        let mut variables = package.variables();
        if let Some(script) = script {
            variables.push(("OUT_DIR".to_owned(), script.out_dir.clone()));
            variables.extend(script.env.clone());
        }
        Ingredients { flags: flags.collect(), variables, digest: self.digest() }
    }

    /// For `package`, which has procedural macros.
    pub fn macro_ingredients(&self, graph: &CrateGraph, package: &Package) -> Result<Ingredients> {
        let own = self.library(package, true).with_context(|| {
            let complaint = self.complaint.as_deref().unwrap_or_default();
            format!("`{}` does not compile: {complaint}", package.name)
        })?;
        let named = package.dependencies.iter().map(|(name, at)| (&**name, &*graph.packages[*at]));
        let ingredients = self.ingredients(package, &own.features, named, true);
        Ok(Ingredients { digest: digest([&own.package_id, &own.stamp]), ..ingredients })
    }

    /// The flags with which rustc finds what the libraries depend on.
    pub fn search_flags(&self) -> impl Iterator<Item = String> {
        Artifact::search_flags(self.crates.iter().map(|it| it.file.as_path()))
    }

    pub fn digest(&self) -> String {
        digest(self.crates.iter().map(|it| format!("{} {}", it.file.display(), it.stamp)))
    }
}

impl CrateGraph {
    /// The dependencies of `build`, for a judge that sets the `cfg` options `options`.
    pub fn build_dependencies(
        &self,
        build: &Build,
        options: &[&str],
        rustc: &Rustc,
    ) -> Result<BuiltDependencies> {
        let question = format!("{build:?} {options:?} {}", rustc.identity);
        let key = digest([&*self.manifest.to_string_lossy(), &question]);
        let last: BuiltDependencies = self.cache().load("dependencies", &key).unwrap_or_default();
        let changed: Vec<_> = last.crates.iter().filter(|it| !it.inputs.is_current()).collect();
        // Only Cargo knows what one's own build script reads.
        let is_local = |id: &str| self.packages.iter().any(|it| it.is_local && it.id == id);
        if changed.is_empty()
            && last.manifests.is_some()
            && last.manifests == self.stamp.digest
            && last.crates.iter().all(|it| stamp(&it.file) == it.stamp)
            && last.scripts.iter().all(|it| !is_local(&it.package_id))
        {
            return Ok(last);
        }
        // Cargo goes by times, and would miss a file that was moved in with an old one.
        let is_missed =
            |it: &&&BuiltCrate| last.started.is_some_and(|t| !it.inputs.is_newer_than(t));
        changed.iter().filter(is_missed).for_each(|it| _ = fs::remove_file(&it.file));

        // Few libraries test a judge's options, so most judges share one build.
        let mut built = self.run_build(build, &[], rustc)?;
        let tests_one = |path: &Path| {
            fs::read_to_string(path).is_ok_and(|text| options.iter().any(|it| text.contains(it)))
        };
        if built.crates.iter().flat_map(|it| it.inputs.files()).any(tests_one) {
            built = self.run_build(build, options, rustc)?;
        }
        let is_unsettled =
            |it: &BuiltCrate| built.started.is_some_and(|t| it.inputs.is_newer_than(t));
        if built.complaint.is_none() && !built.crates.iter().any(is_unsettled) {
            self.cache().store("dependencies", &key, &built);
        }
        Ok(built)
    }

    /// Projects that share a target folder, as one for each contest may, share their builds too. But
    /// Cargo knows a crate inside a project by its relative path, and would take another's for it.
    fn dependencies_dir(&self, options: &[&str]) -> PathBuf {
        let has_own_crate = self.packages.iter().any(|it| {
            it.folder.starts_with(&self.root) && (it.library.is_some() || it.has_build_script)
        });
        let owner = if has_own_crate { self.root.to_string_lossy() } else { "".into() };
        self.builds_dir().join(&digest([&*owner].iter().chain(options))[..8])
    }

    fn run_build(
        &self,
        build: &Build,
        options: &[&str],
        rustc: &Rustc,
    ) -> Result<BuiltDependencies> {
        let user = &self.packages[build.user];
        let (flag, programs) = match build.has_dev_dependencies {
            true => ("--example", &user.examples),
            false => ("--bin", &user.binaries),
        };
        // Any program of the package has the same dependencies, unless it asks for more features.
        let has_features = |required: &[String]| {
            required
                .iter()
                .all(|feature| build.features.all || build.features.names.contains(feature))
        };
        let program = programs.iter().find(|it| has_features(&it.required_features));
        let target_dir = self.dependencies_dir(options);
        let flags = IR_FLAGS.iter().chain(&["--cap-lints=allow"]).map(|&flag| flag.to_owned());
        let flags: Vec<String> =
            flags.chain(options.iter().map(|it| format!("--cfg={it}"))).collect();

        let subcommand = if program.is_some() { "rustc" } else { "build" };
        let mut command = cargo(subcommand, &user.folder.join("Cargo.toml"));
        command
            .env("RUSTC", &rustc.program)
            .env("CARGO_ENCODED_RUSTFLAGS", flags.join("\x1f"))
            .env("CARGO_PROFILE_RELEASE_LTO", "false")
            .env("CARGO_INCREMENTAL", "0")
            // With a target, those flags do not reach build scripts and procedural macros.
            .args(["--release", "--keep-going", "--target", &rustc.host, "--package", &user.id])
            .args(["--message-format", "json-render-diagnostics", "--target-dir"])
            .arg(&target_dir)
            .args(build.features.flags());
        if let Some(program) = program {
            // The compiler then answers at once, and leaves the program itself alone.
            command.args([flag, &program.name, "--", "--print=sysroot"]);
        }
        let started = Some(SystemTime::now());
        let said = run(&mut command, "build the dependencies, once")?;

        let is_for_macros = |path: &Path| !path.starts_with(target_dir.join(&rustc.host));
        let built = |(artifact, file): (Artifact, PathBuf)| {
            let package = self.packages.iter().find(|it| it.id == artifact.package_id);
            let is_local = package.is_some_and(|it| it.is_local);
            let inputs = is_local.then(|| InputFiles::read(&artifact.sibling("d"), &self.root));
            BuiltCrate {
                ir: (!is_for_macros(&file)).then(|| artifact.sibling("ll")),
                inputs: inputs.unwrap_or_default(),
                stamp: stamp(&file),
                package_id: artifact.package_id,
                name: artifact.target.name,
                features: artifact.features,
                file,
            }
        };
        let mut crates: Vec<BuiltCrate> =
            Artifact::libraries(&said.stdout).into_iter().map(built).collect();
        crates.sort_by(|a, b| a.file.cmp(&b.file));
        let scripts = said.stdout.lines().filter_map(|line| serde_json::from_str(line).ok());
        let scripts = scripts.map(|it: BuildOutput| BuildOutput {
            is_for_macros: is_for_macros(Path::new(&it.out_dir)),
            ..it
        });
        Ok(BuiltDependencies {
            crates,
            scripts: scripts.collect(),
            allowed_lints: allowed_lints(&user.folder, &self.root),
            complaint: said.complaint,
            manifests: self.stamp.digest.clone(),
            started,
        })
    }
}
