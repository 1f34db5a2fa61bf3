//! `submissions/digests.txt`, which tells that a submission is current without making it again.
//!
//! A line has, between tabs: a submission's name; a digest of its text and of all that it was made
//! from; and the solution's other files. The file is committed, so it spares a fresh clone the work too.

use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::Result;

use super::{SOLUTIONS, Submission, Workspace, vendor};
use crate::bundle::Bundle;
use crate::common::cache::{TOOL_DIGEST, digest, file_digest};
use crate::common::files::{list, normalised, with_slashes, write_atomically};

const FILE: &str = "submissions/digests.txt";
const LIBRARIES: [&str; 2] = ["crates/lib", vendor::FOLDER];
const MANIFESTS: [&str; 3] = ["Cargo.toml", "pasteup.toml", ".cargo/config.toml"];

/// A file this large is no source, and is not read at once.
const LARGE_FILE: u64 = 1 << 20;

pub(crate) struct Digests<'a> {
    workspace: &'a Workspace,
    /// For each judge's folder, a digest of what all its solutions are made from.
    shared: BTreeMap<&'a str, String>,
    /// The rest of each line, by its name.
    lines: BTreeMap<String, String>,
    recorded: BTreeMap<String, String>,
}

impl<'a> Digests<'a> {
    /// Call it before bundling, so that a file saved meanwhile leaves the submission stale.
    pub(crate) fn open(workspace: &'a Workspace) -> Self {
        Self {
            workspace,
            shared: shared(&workspace.root, &workspace.judges),
            lines: read(&workspace.root),
            recorded: BTreeMap::new(),
        }
    }

    /// The text of `submission`, if that is what bundling would give.
    pub(crate) fn current(&self, submission: &Submission) -> Option<String> {
        let mut fields = self.lines.get(&submission.name())?.split('\t');
        let (known, text) =
            (fields.next()?, fs::read_to_string(self.workspace.submission_file(submission)).ok()?);
        let files = fields.map(|name| self.workspace.root.join(name));
        let sources =
            [submission.source()].into_iter().chain(files).map(|path| fs::read(path).ok());
        let text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text };
        (self.digest(submission, &text, sources.collect::<Option<_>>()?) == known).then_some(text)
    }

    /// A digest of the library, the settings and the tool, as they are for `submission`.
    pub(crate) fn shared(&self, submission: &Submission) -> &str {
        self.shared.get(submission.problem.site.as_str()).map_or("", String::as_str)
    }

    /// Notes that the file of `submission` holds `bundle`, which was made with no flag.
    pub(crate) fn record(&mut self, submission: &Submission, bundle: &Bundle) {
        let root = &self.workspace.root;
        let package = submission.problem.folder.parent().unwrap_or(root);
        let is_shared = |path: &Path| {
            let inside = LIBRARIES
                .iter()
                .map(|it| root.join(it))
                .chain([package.join("src")])
                .find_map(|it| path.strip_prefix(it).ok());
            inside.is_some_and(|inside| inside.iter().all(|part| is_read(&part.to_string_lossy())))
        };
        let Some((own, libraries)) = bundle.settled_inputs() else { return };
        let names = own
            .iter()
            .skip(1)
            .map(|path| Some(with_slashes(normalised(path).strip_prefix(root).ok()?)));
        let sources = own.iter().map(|path| fs::read(path).ok()).collect::<Option<Vec<_>>>();
        if let Some((names, sources)) = names.collect::<Option<Vec<String>>>().zip(sources)
            && libraries.iter().all(|path| is_shared(&normalised(path)))
        {
            let fields = [vec![self.digest(submission, &bundle.text, sources)], names].concat();
            self.recorded.insert(submission.name(), fields.join("\t"));
        }
    }

    /// Records and writes one `bundle`, made when [`Self::shared`] was `shared`.
    pub(crate) fn keep(
        workspace: &Workspace,
        submission: &Submission,
        bundle: &Bundle,
        shared: &str,
    ) {
        let mut digests = Digests::open(workspace);
        if digests.shared(submission) == shared {
            digests.record(submission, bundle);
            // Without its line, a submission is only made again.
            _ = digests.save();
        }
    }

    /// Writes what has been recorded.
    pub(crate) fn save(mut self) -> Result<()> {
        self.recorded.retain(|name, line| self.lines.get(name) != Some(line));
        if self.recorded.is_empty()
            || shared(&self.workspace.root, &self.workspace.judges) != self.shared
        {
            return Ok(());
        }
        // Another run may have written meanwhile.
        let mut lines = read(&self.workspace.root);
        lines.append(&mut self.recorded);
        let line = |it: Submission| Some(format!("{}\t{}\n", it.name(), lines.get(&it.name())?));
        let text: String = self.workspace.submissions().filter_map(line).collect();
        write_atomically(&self.workspace.root.join(FILE), text.as_bytes())
    }

    fn digest(&self, submission: &Submission, text: &str, sources: Vec<Vec<u8>>) -> String {
        let (name, sources) = (submission.name(), Vec::from_iter(sources.into_iter().map(with_lf)));
        let own = [self.shared(submission), &name, text].map(str::as_bytes);
        digest(own.into_iter().chain(sources.iter().map(Vec::as_slice)))
    }
}

/// A digest of the names and the contents of the files in `folder` that a build or a test may read.
pub(crate) fn folder_digest(folder: &Path, is_read: &dyn Fn(&str) -> bool) -> String {
    let entries = list(folder).unwrap_or_default().into_iter().filter(|(name, _)| is_read(name));
    let contents = |path: PathBuf| match path.metadata() {
        Ok(about) if about.is_dir() => folder_digest(&path, is_read),
        Ok(about) if about.is_file() && about.len() < LARGE_FILE => {
            digest(fs::read(&path).map(with_lf))
        }
        Ok(about) if about.is_file() => file_digest(&path).unwrap_or_default(),
        _ => String::new(),
    };
    digest(entries.flat_map(|(name, path)| [name, contents(path)]))
}

/// As [`Digests::shared`], for the solutions of the judge's folder `site`.
pub(crate) fn shared_digest(root: &Path, site: &str) -> String {
    shared(root, &[site.to_owned()]).into_values().collect()
}

fn shared<'a>(root: &Path, sites: &'a [String]) -> BTreeMap<&'a str, String> {
    let manifests = MANIFESTS.map(|name| with_lf(fs::read(root.join(name)).unwrap_or_default()));
    // A new judge's package changes the lock file, but none of the published crates in it.
    let lock = fs::read_to_string(root.join("Cargo.lock")).unwrap_or_default();
    let is_published =
        |line: &&str| line.starts_with("source = ") || line.starts_with("checksum = ");
    let common = digest([
        TOOL_DIGEST.to_owned(),
        digest(manifests),
        digest(lock.lines().filter(is_published)),
        digest(LIBRARIES.map(|it| folder_digest(&root.join(it), &is_read))),
    ]);
    let of_judge = |site: &str| {
        let package = root.join(SOLUTIONS).join(site);
        let manifest = fs::read_to_string(package.join("Cargo.toml")).unwrap_or_default();
        // A new problem's entry changes no other submission.
        let is_entry = |line: &&str| {
            line.is_empty()
                || ["[[bin]]", "name = ", "path = ", "test = "]
                    .iter()
                    .any(|it| line.starts_with(it))
        };
        let own = folder_digest(&package.join("src"), &is_read);
        digest(manifest.lines().filter(|line| !is_entry(line)).chain([&*own, &common]))
    };
    sites.iter().map(|site| (site.as_str(), of_judge(site))).collect()
}

fn is_read(name: &str) -> bool {
    !name.starts_with('.') && !["target", "tests"].contains(&name)
}

fn read(root: &Path) -> BTreeMap<String, String> {
    let text = fs::read_to_string(root.join(FILE)).unwrap_or_default();
    let lines = text.lines().filter_map(|line| line.split_once('\t'));
    lines.map(|(name, rest)| (name.to_owned(), rest.to_owned())).collect()
}

/// Git may have checked a file out with CRLF.
fn with_lf(bytes: Vec<u8>) -> Vec<u8> {
    match str::from_utf8(&bytes) {
        Ok(text) if text.contains('\r') => text.replace("\r\n", "\n").into_bytes(),
        _ => bytes,
    }
}
