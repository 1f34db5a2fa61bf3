//! Compiling a source text as a judge would, once for each text.

use std::fmt;
use std::fs;
use std::path::PathBuf;
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result, bail};

use crate::cache::{Cache, digest};
use crate::profile::Edition;
use crate::rustc::Rustc;

/// What the compiled file is called, in errors and in panics.
pub(crate) const SOURCE_NAME: &str = "main.rs";

/// The compiler refused the text. This is what it printed, as JSON.
#[derive(Debug)]
pub(crate) struct Refusal(pub String);

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Refusal {}

/// The program that `source` compiles to. An error in the text is a [`Refusal`].
pub(crate) fn compile(
    source: &str,
    edition: Edition,
    flags: &[&str],
    rustc: &Rustc,
    cache: &Cache,
) -> Result<PathBuf> {
    // Threads that want the same program wait for the first one's.
    static TURNS: [Mutex<()>; 256] = [const { Mutex::new(()) }; 256];
    let key = digest([source, edition.year(), &rustc.identity].iter().chain(flags));
    let _turn =
        TURNS[usize::from_str_radix(&key[..2], 16)?].lock().unwrap_or_else(PoisonError::into_inner);
    cache.program(&key, |folder| {
        let folder = std::path::absolute(folder)?;
        let file = folder.join(SOURCE_NAME);
        fs::write(&file, source).with_context(|| format!("cannot write {}", file.display()))?;
        let program = folder.join(format!("main{}", std::env::consts::EXE_SUFFIX));
        let mut command = rustc.command();
        command.args(["--edition", edition.year(), "--error-format=json"]).args(flags);
        // The folder is not made the current one, or rustup would miss the user's toolchain file.
        let mut remap = std::ffi::OsString::from("--remap-path-prefix=");
        remap.extend([folder.as_os_str(), "=".as_ref()]);
        let output = command.arg(remap).arg(&file).arg("-o").arg(&program).output();
        let output = output.context("cannot run rustc")?;
        let said = String::from_utf8_lossy(&output.stderr).into_owned();
        match output.status.code() {
            Some(0) => Ok(program),
            Some(1) if blames_the_text(&said) => Err(Refusal(said).into()),
            _ => bail!("rustc could not finish ({})\n{}", output.status, rendered(&said)),
        }
    })
}

fn errors(json: &str) -> impl Iterator<Item = serde_json::Value> {
    let messages = json.lines().filter_map(|line| serde_json::from_str(line).ok());
    messages.filter(|message: &serde_json::Value| message["level"] == "error")
}

/// A missing linker or a failed write is an error too, but one with no place and no code.
fn blames_the_text(json: &str) -> bool {
    errors(json).any(|error| error["spans"][0].is_object() || error["code"].is_object())
}

fn rendered(json: &str) -> String {
    let text: String =
        errors(json).filter_map(|error| Some(error["rendered"].as_str()?.to_owned())).collect();
    crate::text::cut(if text.is_empty() { json } else { &text }, 3000)
}
