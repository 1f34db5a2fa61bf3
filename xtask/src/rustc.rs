//! Finding the compiler, and calling it as a judge would: with nothing of Cargo's around it.

use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;

use anyhow::{Context, Result, bail};

/// A compiler that answered.
#[derive(Clone, Debug)]
pub(crate) struct Rustc {
    program: PathBuf,
    /// What `rustc -vV` printed: a part of every cache key.
    pub identity: String,
    /// The `N` of Rust 1.N.
    pub minor: u32,
    /// The target triple that it runs on.
    pub host: String,
}

impl Rustc {
    /// The compiler at `path`, else the one that `RUSTC` names, else the one on the `PATH`.
    pub(crate) fn find(path: Option<&Path>, _cache: &crate::cache::Cache) -> Result<Self> {
        let program = path
            .map(Path::to_owned)
            .or(env::var_os("RUSTC").map(PathBuf::from))
            .unwrap_or("rustc".into());
        let output = Command::new(&program)
            .arg("-vV")
            .output()
            .with_context(|| format!("cannot run {}", program.display()))?;
        let identity = String::from_utf8_lossy(&output.stdout).into_owned();
        let field = |name: &str| identity.lines().find_map(|line| line.strip_prefix(name));
        let minor = field("release: 1.").and_then(|rest| rest.split('.').next()?.parse().ok());
        let (Some(minor), Some(host)) = (minor, field("host: ").map(str::to_owned)) else {
            bail!("{} is not a Rust compiler", program.display());
        };
        Ok(Self { program, identity, minor, host })
    }

    /// A command that runs it without Cargo's variables, which no judge sets.
    pub(crate) fn command(&self) -> Command {
        let mut command = Command::new(&self.program);
        for (name, _) in env::vars_os() {
            if name.to_string_lossy().starts_with("CARGO_") || name == "OUT_DIR" {
                command.env_remove(name);
            }
        }
        command
    }
}
