//! A copy of the checkout for one benchmark to work in, and the tools that it runs there.

use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::process::{Usage, command, measure, output};

/// All that Cargo needs to load the workspace.
const COPIED: [&str; 7] =
    ["Cargo.toml", "Cargo.lock", "build.rs", "bench", "crates", "tests", "xtask"];

/// The folders that `library` takes.
#[derive(Clone, clap::Args)]
pub struct Folders {
    /// Library Checker's cases, in place of generated ones
    #[arg(long, value_name = "DIR", value_parser = folder)]
    pub data: Option<PathBuf>,
    /// Ready-built programs to time `library` against, each named as its Library Checker problem
    #[arg(long, value_name = "DIR", value_parser = folder)]
    pub peer: Option<PathBuf>,
}

fn folder(name: &str) -> Result<PathBuf> {
    ensure!(Path::new(name).is_dir(), "there is no such folder");
    Ok(std::path::absolute(name)?)
}

pub struct Scratch {
    pub root: PathBuf,
    pub folders: Folders,
    /// The compiler itself: rustup's proxy would add to the time of a bare compilation.
    pub rustc: PathBuf,
    pasteup: PathBuf,
}

impl Scratch {
    /// A fresh copy of the current folder, in `target/bench/<name>`.
    pub fn new(name: &str, folders: Folders) -> Result<Self> {
        let pasteup = env::var_os("PASTEUP_BIN")
            .context("PASTEUP_BIN is not set\nhelp: run `cargo xtask bench`, which sets it")?;
        let mut rustc = command(env::var_os("RUSTC").unwrap_or("rustc".into()));
        let rustc = Path::new(output(rustc.arg("--print=sysroot"))?.trim()).join("bin/rustc");
        let checkout = env::current_dir()?;
        let root = checkout.join("target/bench").join(name);
        let scratch = Self { root, folders, rustc, pasteup: pasteup.into() };
        if scratch.root.exists() {
            scratch.remove()?;
        }
        for part in COPIED {
            files::copy(&checkout.join(part), &scratch.path(part))?;
        }
        Ok(scratch)
    }

    /// Another copy of the checkout, inside this one.
    pub fn twin(&self) -> Result<Self> {
        let name = format!("{}/target/twin", files::name(&self.root));
        Self::new(&name, self.folders.clone())
    }

    pub fn remove(&self) -> Result<()> {
        let removed = fs::remove_dir_all(&self.root);
        removed.with_context(|| format!("cannot remove {}", self.root.display()))
    }

    pub fn path(&self, relative: &str) -> PathBuf {
        self.root.join(relative)
    }

    /// The folder of a problem such as `boj/2193`.
    pub fn problem(&self, problem: &str) -> PathBuf {
        self.path("crates/solutions").join(problem)
    }

    /// The built `pasteup`, standing in this copy.
    pub fn pasteup(&self, args: &[&str]) -> Command {
        let mut pasteup = command(&self.pasteup);
        pasteup.args(args).current_dir(&self.root).env("NO_COLOR", "1");
        pasteup
    }

    /// Compiles a file by plain `rustc -O`, to a program beside it.
    pub fn compile(&self, source: &Path) -> Result<(PathBuf, Usage)> {
        let program = source.with_extension("");
        let mut rustc = command(&self.rustc);
        rustc.args(["--edition", "2021", "-O"]).arg(source).arg("-o").arg(&program);
        Ok((program, measure(&mut rustc)?))
    }

    /// The text to paste for a submission such as `boj/2193-top-down`.
    pub fn bundle(&self, submission: &str) -> Result<String> {
        output(&mut self.pasteup(&["bundle", submission, "--stdout"]))
    }

    /// A submission's bundle, compiled.
    pub fn submission(&self, submission: &str) -> Result<PathBuf> {
        self.program(submission, &self.bundle(submission)?)
    }

    /// A problem's `generate.rs`, bundled and compiled.
    pub fn generator(&self, problem: &str) -> Result<Generator> {
        let binary = format!("{}-generate", problem.replace('/', "-"));
        let mut bundle = self.pasteup(&["bundle", "--no-verify", "--bin", &binary]);
        bundle.arg("--manifest-path").arg(self.problem(problem).with_file_name("Cargo.toml"));
        Ok(Generator(self.program(&binary, &output(&mut bundle)?)?))
    }

    fn program(&self, name: &str, text: &str) -> Result<PathBuf> {
        let source = self.path(&format!("programs/{name}/main.rs"));
        files::write(&source, text)?;
        Ok(self.compile(&source)?.0)
    }
}

/// A compiled `generate.rs`.
pub struct Generator(pub PathBuf);

impl Generator {
    /// Writes an input of full size.
    pub fn write(&self, seed: i64, shape: &str, input: &Path) -> Result<()> {
        let mut generate = command(&self.0);
        measure(generate.args([&seed.to_string(), shape]).stdout(files::create(input)?)).map(drop)
    }
}
