//! Compiling a text as a judge would: alone, with nothing of Cargo's around it, once for each text.

use std::collections::BTreeMap;
use std::ffi::OsString;
use std::io::Read;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::mpsc::{self, RecvTimeoutError};
use std::sync::{Arc, Mutex, PoisonError};
use std::{env, fmt, fs, thread};

use anyhow::{Context, Result, bail};
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};

use super::diagnostics;
use super::toolchain::Rustc;
use crate::common::cache::{Cache, CachedProgram, TOOL_DIGEST, digest};
use crate::common::cancel::{Cancel, REACTION};
use crate::common::config::judge::Edition;

/// What the compiled file is called, in errors and in panics.
pub(crate) const SOURCE_NAME: &str = "main.rs";

/// A text, and how to compile it.
#[derive(Clone)]
pub(crate) struct Compilation<'a> {
    pub rustc: &'a Rustc,
    pub text: &'a str,
    pub edition: Edition,
    pub flags: Vec<String>,
    pub variables: Vec<(String, String)>,
    /// The variables that the compiler is not to see.
    pub hidden: Vec<&'a str>,
    /// What may stop it. A compile whose failure would be remembered has nothing here.
    pub cancel: Option<&'a Cancel>,
}

/// What the compiler made of a text.
#[derive(Serialize, Deserialize)]
pub(crate) struct Answer<T> {
    /// What was read from its output; nothing if it rejected the text.
    pub output: Option<T>,
    /// Its diagnostics.
    pub json: String,
}

/// The compiler rejected the text. This is what it printed, as JSON.
#[derive(Debug)]
pub(crate) struct Rejected(pub String);

impl fmt::Display for Rejected {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Rejected {}

impl<'a> Compilation<'a> {
    pub(crate) fn new(rustc: &'a Rustc, text: &'a str, edition: Edition) -> Self {
        Self {
            rustc,
            text,
            edition,
            flags: Vec::new(),
            variables: Vec::new(),
            hidden: Vec::new(),
            cancel: None,
        }
    }

    pub(crate) fn with(mut self, flags: impl IntoIterator<Item = impl AsRef<str>>) -> Self {
        self.flags.extend(flags.into_iter().map(|flag| flag.as_ref().to_owned()));
        self
    }

    /// The program that the text compiles to. An error in the text is a [`Rejected`].
    pub(crate) fn program(&self, cache: &Cache) -> Result<CachedProgram> {
        let key = self.key();
        let turn = turn(&key);
        let _held = turn.lock();
        cache.program(&key, |folder| match self.run(folder)? {
            (true, _) => Ok(folder.join(format!("main{}", env::consts::EXE_SUFFIX))),
            (false, json) => Err(Rejected(json).into()),
        })
    }

    /// Whether the text compiles, and the diagnostics.
    pub(crate) fn check(&self, cache: &Cache) -> Result<Answer<()>> {
        let answer = self.read(cache, |_| Ok(true))?;
        Ok(Answer { output: answer.output.map(drop), json: answer.json })
    }

    /// Compiles the text, and has `read` sum up the files that this leaves in a folder.
    pub(crate) fn read<T: Serialize + DeserializeOwned>(
        &self,
        cache: &Cache,
        read: impl FnOnce(&Path) -> Result<T>,
    ) -> Result<Answer<T>> {
        let key = self.key();
        let turn = turn(&key);
        let _held = turn.lock();
        if let Some(answer) = cache.load("checks", &key) {
            return Ok(answer);
        }
        let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
        let (passed, json) = self.run(folder.path())?;
        let answer = Answer { output: passed.then(|| read(folder.path())).transpose()?, json };
        cache.store("checks", &key, &answer);
        Ok(answer)
    }

    /// Compiles the crate whose root is the file `root`, in place of the text, into `folder`.
    pub(crate) fn run_on(&self, root: &Path, folder: &Path) -> Result<(bool, String)> {
        self.run_in(folder, root, folder)
    }

    /// As [`Self::run_on`], in the folder `here`.
    pub(crate) fn run_in(&self, here: &Path, root: &Path, folder: &Path) -> Result<(bool, String)> {
        let check = || self.cancel.map_or(Ok(()), Cancel::check);
        check()?;
        let mut command = Command::new(&self.rustc.program);
        for (name, _) in env::vars_os() {
            if self.hides(&name.to_string_lossy()) {
                command.env_remove(name);
            }
        }
        command.envs(self.variables.iter().cloned());
        command.args(["--edition", self.edition.year(), "--error-format=json", "-Awarnings"]);
        let mut remap = OsString::from("--remap-path-prefix=");
        remap.extend([folder.as_os_str(), "=".as_ref()]);
        command.arg(remap).args(&self.flags).arg(root).arg("--out-dir").arg(folder);
        let program = self.rustc.program.display();
        command.current_dir(here).stdin(Stdio::null()).stdout(Stdio::null()).stderr(Stdio::piped());
        let mut child = command.spawn().with_context(|| format!("cannot run {program}"))?;
        let mut stderr = child.stderr.take().context("the compiler has no standard error")?;
        let (sender, ended) = mpsc::channel();
        thread::Builder::new().spawn(move || {
            let mut said = Vec::new();
            _ = sender.send(stderr.read_to_end(&mut said).map(|_| said));
        })?;
        let said = loop {
            match (ended.recv_timeout(REACTION), check()) {
                (Err(RecvTimeoutError::Timeout), Ok(())) => {}
                (Err(RecvTimeoutError::Timeout), Err(cancelled)) => {
                    _ = child.kill().and_then(|()| child.wait());
                    return Err(cancelled);
                }
                (said, _) => break said??,
            }
        };
        let (status, json) = (child.wait()?, String::from_utf8_lossy(&said).into_owned());
        // A full disk, a missing linker or a kill is no verdict on the text: it has no place or code.
        let errors = diagnostics::errors(&json);
        if !status.success()
            && errors.iter().all(|error| error.spans.is_empty() && error.code().is_empty())
        {
            let said: String = errors.iter().filter_map(|it| it.rendered.as_deref()).collect();
            let said = crate::common::text::cut(if said.is_empty() { &json } else { &said }, 3000);
            bail!("{program} could not finish ({})\n{said}", status);
        }
        Ok((status.success(), json))
    }

    fn run(&self, folder: &Path) -> Result<(bool, String)> {
        let folder = std::path::absolute(folder)?;
        let file = folder.join(SOURCE_NAME);
        fs::write(&file, self.text).with_context(|| format!("cannot write {}", file.display()))?;
        self.run_on(&file, &folder)
    }

    fn hides(&self, variable: &str) -> bool {
        variable.starts_with("CARGO") || variable == "OUT_DIR" || self.hidden.contains(&variable)
    }

    /// A digest of all that the result depends on.
    pub(crate) fn key(&self) -> String {
        // `option_env!` may read any variable that the text names.
        let inherited = env::vars_os().filter(|_| self.text.contains("env!"));
        let inherited = inherited
            .map(|(name, value)| (name.display().to_string(), value.display().to_string()));
        let mut named: Vec<(String, String)> =
            inherited.filter(|(name, _)| !self.hides(name) && self.text.contains(name)).collect();
        named.sort();
        let variables = self.variables.iter().chain(&named).flat_map(|(name, value)| [name, value]);
        let settings = self.flags.iter().chain(variables).map(String::as_str);
        let fixed = [self.text, self.edition.year(), &self.rustc.identity, TOOL_DIGEST];
        digest(fixed.into_iter().chain(settings))
    }
}

/// Threads that want the same result wait for the first one's.
fn turn(key: &str) -> Arc<Mutex<()>> {
    static TURNS: Mutex<BTreeMap<String, Arc<Mutex<()>>>> = Mutex::new(BTreeMap::new());
    let mut turns = TURNS.lock().unwrap_or_else(PoisonError::into_inner);
    turns.retain(|_, turn| Arc::strong_count(turn) > 1);
    turns.entry(key.to_owned()).or_default().clone()
}
