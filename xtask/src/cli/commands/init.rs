//! `pasteup init`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use toml_edit::Value;

use crate::common::files::{list, real_path, shown, write_new, write_new_folder};
use crate::common::status::Status;
use crate::common::terminal::{say, tell};
use crate::workspace::SOLUTIONS;

const FACADE: &str = "crates/lib/algo";

/// The root manifest comes last: until it is there, the folder is no workspace.
const FILES: [(&str, &str); 13] = [
    (".gitattributes", "* text=auto eol=lf\n"),
    (".gitignore", "/target\n.pasteup-*\n*.snap.new\n"),
    ("README.md", include_str!("../../../templates/workspace/README.md")),
    ("build.rs", include_str!("../../../templates/workspace/build.rs")),
    ("tests/submissions.rs", include_str!("../../../templates/workspace/submissions.rs")),
    (".vscode/settings.json", include_str!("../../../templates/workspace/settings.json")),
    (".vscode/tasks.json", include_str!("../../../templates/workspace/tasks.json")),
    ("crates/solutions/.gitkeep", ""),
    ("crates/lib/mine/Cargo.toml", include_str!("../../../templates/workspace/mine.toml")),
    ("crates/lib/mine/src/lib.rs", include_str!("../../../templates/workspace/mine.rs")),
    ("crates/lib/algo/Cargo.toml", include_str!("../../../templates/workspace/facade.toml")),
    ("crates/lib/algo/src/lib.rs", include_str!("../../../templates/workspace/facade.rs")),
    ("Cargo.toml", include_str!("../../../templates/workspace/manifest.toml")),
];

pub(super) fn run(folder: &Path, library: Option<&str>, here: &Path) -> Result<Status> {
    let library = LibrarySource::find(library, here)?;
    let mut files = Vec::new();
    if let LibrarySource::Checkout(root) = &library {
        // The versions that the checkout was tested with, which are likely to be downloaded already.
        files.extend(
            fs::read_to_string(Path::new(root).join("Cargo.lock"))
                .map(|lock| ("Cargo.lock".to_owned(), lock)),
        );
    }
    for (name, text) in FILES {
        let source = library.dependency(if name == "Cargo.toml" { "" } else { FACADE });
        files.push((name.to_owned(), text.replace("\r\n", "\n").replace("SOURCE", &source)));
    }
    // A repository that was just made, or an `init` that was cut short, is as good as empty.
    let is_ours = |name: &str| {
        files.iter().any(|(file, text)| {
            file == name && fs::read(folder.join(name)).is_ok_and(|it| it == text.as_bytes())
        })
    };
    let is_cut_short = is_ours("build.rs") && !folder.join("Cargo.toml").exists();
    let is_harmless = |name: &str| {
        is_ours(name) && name != "Cargo.toml" || name == "README.md" || name.starts_with("LICENSE")
    };
    ensure!(
        !folder.is_file()
            && (is_cut_short || list(folder)?.iter().all(|(name, _)| is_harmless(name))),
        "{} is not empty, and is left as it is\nhelp: name a new folder",
        shown(folder)
    );
    // An existing folder is filled, not replaced: somebody's shell may stand in it.
    if folder.exists() || !write_new_folder(folder, &files)? {
        for (name, text) in &files {
            write_new(&folder.join(name), text.as_bytes())?;
        }
    }
    say(format_args!("made the workspace {}", shown(folder)))?;
    tell("next: go into it, and run `pasteup watch --listen` or `pasteup new boj/1000`");
    Ok(Status::Fine)
}

/// Where the library and the snapshot suite come from.
enum LibrarySource {
    Checkout(String),
    Git(String),
}

impl LibrarySource {
    fn find(given: Option<&str>, here: &Path) -> Result<Self> {
        let is_checkout =
            |root: &&Path| [FACADE, SOLUTIONS, "xtask"].iter().all(|part| root.join(part).is_dir());
        let root = match given {
            Some(url) if url.contains("://") => return Ok(Self::Git(url.to_owned())),
            // Cargo does not take the short form that git does.
            Some(url) if url.starts_with("git@") => {
                return Ok(Self::Git(format!("ssh://{}", url.replacen(':', "/", 1))));
            }
            Some(path) => {
                let path =
                    real_path(&here.join(path)).with_context(|| format!("cannot find {path}"))?;
                let root = [&path, &path.join("../../..")].map(|root| real_path(root).ok());
                root.into_iter().flatten().find(|root| is_checkout(&root.as_path())).with_context(|| {
                    format!("{} is not a checkout of pasteup: it has no {FACADE}\nhelp: give its root folder, or its git URL", shown(&path))
                })?
            }
            None => {
                let built_in = Path::new(env!("CARGO_MANIFEST_DIR")).parent();
                here.ancestors().chain(built_in).find(is_checkout).map(Path::to_owned).context(
                    "this pasteup does not know where its library is\nhelp: give --library a checkout of pasteup, or its git URL",
                )?
            }
        };
        Ok(Self::Checkout(
            root.to_str().context("a manifest cannot hold a path that is not UTF-8")?.to_owned(),
        ))
    }

    /// The keys of a dependency on the package in `folder` of the repository.
    fn dependency(&self, folder: &str) -> String {
        match self {
            Self::Git(url) => format!("git = {}", Value::from(url)),
            Self::Checkout(root) => {
                let path =
                    Path::new(root).iter().chain(Path::new(folder)).collect::<std::path::PathBuf>();
                format!("path = {}", Value::from(path.display().to_string()))
            }
        }
    }
}
