//! What pasteup's processes tell each other through files that only their user can read.

use std::hash::{BuildHasher, RandomState};
use std::io::{self, Write};
use std::path::PathBuf;
use std::{env, fs};

use tempfile::NamedTempFile;

fn path(name: &str) -> io::Result<PathBuf> {
    let given = ["XDG_STATE_HOME", "LOCALAPPDATA"].into_iter().filter_map(env::var_os);
    let given = given.map(PathBuf::from).find(|it| it.is_absolute());
    let folder = given.or_else(|| Some(env::home_dir()?.join(".local/state")));
    Ok(folder.ok_or(io::Error::other("there is no home folder"))?.join("pasteup").join(name))
}

fn write(name: &str, text: &str) -> io::Result<()> {
    let folder = path("")?;
    fs::create_dir_all(&folder)?;
    // Such a file is its owner's alone from the start.
    let mut draft = NamedTempFile::new_in(&folder)?;
    draft.write_all(text.as_bytes())?;
    Ok(draft.persist(folder.join(name)).map(drop)?)
}

/// What one server and its user's `submit` know each other by.
#[derive(Clone)]
pub(super) struct Secrets {
    /// Only a request that has this may offer a text.
    pub password: String,
    /// The answer to that, which a program that has since taken the port cannot give.
    pub countersign: String,
}

impl Secrets {
    pub(super) fn new() -> Self {
        // The keys of std's hasher come from the system's source of secure randomness.
        let keys = RandomState::new();
        let word = |n: u8| format!("{:016x}{:016x}", keys.hash_one((n, 0)), keys.hash_one((n, 1)));
        Self { password: word(0), countersign: word(1) }
    }

    pub(super) fn save(&self, port: u16) -> io::Result<()> {
        write(&format!("port-{port}"), &format!("{} {}", self.password, self.countersign))
    }

    /// Those of the server that this user last ran on `port`.
    pub(super) fn of_port(port: u16) -> Option<Self> {
        let text = fs::read_to_string(path(&format!("port-{port}")).ok()?).ok()?;
        let (password, countersign) = text.split_once(' ')?;
        Some(Self { password: password.to_owned(), countersign: countersign.to_owned() })
    }
}

/// Notes that the user has pasteup's extension, so that `submit` spends a moment on asking it.
pub(super) fn note_extension() -> io::Result<()> {
    write("extension", "")
}

pub(crate) fn has_extension() -> bool {
    path("extension").is_ok_and(|it| it.exists())
}
