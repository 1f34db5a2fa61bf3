//! Results kept between runs, filed by a digest of all that they depend on.

use std::fs;
use std::path::{Path, PathBuf};

use crate::files::write_atomically;

/// A digest of `parts`, in hexadecimal. Moving a byte from one part to the next changes it.
pub(crate) fn digest<T: AsRef<[u8]>>(parts: impl IntoIterator<Item = T>) -> String {
    let mut hasher = xxhash_rust::xxh3::Xxh3::new();
    for part in parts {
        hasher.update(&(part.as_ref().len() as u64).to_le_bytes());
        hasher.update(part.as_ref());
    }
    format!("{:032x}", hasher.digest128())
}

/// A folder of results. Losing or damaging any of it costs only time.
#[derive(Clone, Debug)]
pub(crate) struct Cache {
    root: PathBuf,
}

impl Cache {
    /// The cache inside Cargo's target folder.
    pub(crate) fn in_target(target_dir: &Path) -> Self {
        Self { root: target_dir.join("pasteup") }
    }

    /// The text stored under `key`, unless it is missing or damaged.
    pub(crate) fn get(&self, kind: &str, key: &str) -> Option<String> {
        let stored = fs::read_to_string(self.root.join(kind).join(key)).ok()?;
        let (seal, text) = stored.split_once('\n')?;
        (seal == digest([key, text])).then(|| text.to_owned())
    }

    /// Stores `text` under `key`. A failure is ignored: the next run works it out again.
    pub(crate) fn put(&self, kind: &str, key: &str, text: &str) {
        let stored = format!("{}\n{text}", digest([key, text]));
        let _ = write_atomically(&self.root.join(kind).join(key), stored.as_bytes());
    }
}
