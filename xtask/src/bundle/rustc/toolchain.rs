//! Finding the compiler that Cargo would use in a folder.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::{env, fs};

use anyhow::{Context, Result, bail};
use serde::{Deserialize, Serialize};

use crate::common::cache::{Cache, digest};
use crate::common::config::judge::Edition;
use crate::common::files::{list, stamp};

/// A compiler that answered.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Rustc {
    pub program: PathBuf,
    /// What `rustc -vV` printed: a part of every cache key.
    pub identity: String,
    /// The `N` of Rust 1.N.
    pub minor: u32,
    /// The target triple that it runs on.
    pub host: String,
    /// The `cfg` options of that target, spelt as `unix` or `target_os="linux"`.
    pub cfg: Vec<String>,
}

impl Rustc {
    /// As [`Self::ask`]. The answer is kept while the file stands, and rustup's choice of toolchain.
    pub(crate) fn find(path: Option<&Path>, folder: &Path, cache: &Cache) -> Result<Self> {
        let named = || Some(vec![program(Some(path?)).into_os_string().into_encoded_bytes()]);
        let Some(choice) = rustup_choice(&program(path), folder).or_else(named) else {
            return Self::ask(path, folder);
        };
        let key = digest(choice);
        let known = cache.load::<(Self, String)>("compilers", &key);
        if let Some((rustc, _)) = known.filter(|(rustc, known)| *known == stamp(&rustc.program)) {
            return Ok(rustc);
        }
        let rustc = Self::ask(path, folder)?;
        cache.store("compilers", &key, &(&rustc, stamp(&rustc.program)));
        Ok(rustc)
    }

    /// The newest compiler of Rust 1.`minor` that rustup has for this one's host.
    pub(crate) fn sibling(&self, minor: u32) -> Option<PathBuf> {
        let is_it = |name: &str| {
            let version = name.strip_suffix(&self.host).and_then(|it| it.strip_prefix("1."));
            version.and_then(|it| it.split(['.', '-']).next()) == Some(&minor.to_string())
        };
        let toolchains = list(&rustup_home()?.join("toolchains")).ok()?.into_iter().rev();
        let programs = toolchains
            .filter(|it| is_it(&it.0))
            .map(|it| it.1.join(format!("bin/rustc{EXE_SUFFIX}")));
        programs.into_iter().find(|program| program.is_file())
    }

    /// The compiler at `path`, else the one that `RUSTC` names, else the one on the `PATH`.
    /// A `rust-toolchain.toml` counts if it is in `folder` or above it.
    pub(crate) fn ask(path: Option<&Path>, folder: &Path) -> Result<Self> {
        let mut program = program(path);
        let print = |program: &Path, flag: &str| -> Result<String> {
            let output = Command::new(program).arg(flag).current_dir(folder).output();
            let output =
                output.with_context(|| format!("cannot run the compiler {}", program.display()))?;
            Ok(String::from_utf8_lossy(&output.stdout).into_owned())
        };
        if rustup_choice(&program, folder).is_some() {
            // Going past rustup's proxy saves a third of a small check.
            let real = Path::new(print(&program, "--print=sysroot")?.trim())
                .join(format!("bin/rustc{EXE_SUFFIX}"));
            program = if real.is_absolute() && real.is_file() { real } else { program };
        }
        let identity = print(&program, "-vV")?;
        let field = |name: &str| identity.lines().find_map(|line| line.strip_prefix(name));
        let minor = field("release: 1.").and_then(|rest| rest.split('.').next()?.parse().ok());
        let (Some(minor), Some(host)) = (minor, field("host: ").map(str::to_owned)) else {
            bail!(
                "{} is not a Rust compiler\nhelp: give the path of a `rustc` program",
                program.display()
            );
        };
        let cfg = print(&program, "--print=cfg")?;
        let cfg = cfg.lines().filter(|option| *option != "debug_assertions").map(str::to_owned);
        Ok(Self { cfg: cfg.collect(), program, identity, minor, host })
    }

    /// Edition 2024 came with Rust 1.85.
    pub(crate) fn newest_edition(&self) -> Edition {
        if self.minor < 85 { Edition::E2021 } else { Edition::E2024 }
    }

    /// Whether the standard library for `target` is installed.
    pub(crate) fn has_target(&self, target: &str) -> bool {
        let sysroot = self.program.ancestors().nth(2);
        sysroot.is_some_and(|sysroot| sysroot.join("lib/rustlib").join(target).is_dir())
    }
}

fn program(path: Option<&Path>) -> PathBuf {
    let named = path.map(Path::to_owned).or_else(|| env::var_os("RUSTC").map(PathBuf::from));
    let named = named.unwrap_or_else(|| format!("rustc{EXE_SUFFIX}").into());
    if named.components().count() > 1 {
        return std::path::absolute(&named).unwrap_or(named);
    }
    let folders = env::var_os("PATH").unwrap_or_default();
    env::split_paths(&folders)
        .map(|folder| folder.join(&named))
        .find(|found| found.is_file())
        .unwrap_or(named)
}

/// If `program` is rustup's proxy, all that decides which toolchain it runs.
fn rustup_choice(program: &Path, folder: &Path) -> Option<Vec<Vec<u8>>> {
    let size = |path: &Path| fs::metadata(path).ok().map(|about| about.len());
    if size(&program.with_file_name(format!("rustup{EXE_SUFFIX}")))? != size(program)? {
        return None;
    }
    let home = rustup_home()?;
    let pins = folder
        .ancestors()
        .flat_map(|folder| ["rust-toolchain", "rust-toolchain.toml"].map(|name| folder.join(name)));
    let files =
        pins.chain([home.join("settings.toml")]).map(|path| fs::read(path).unwrap_or_default());
    let words =
        [program.into(), folder.into(), env::var_os("RUSTUP_TOOLCHAIN").unwrap_or_default()];
    Some(words.into_iter().map(std::ffi::OsString::into_encoded_bytes).chain(files).collect())
}

fn rustup_home() -> Option<PathBuf> {
    env::var_os("RUSTUP_HOME").map(PathBuf::from).or_else(|| Some(env::home_dir()?.join(".rustup")))
}
