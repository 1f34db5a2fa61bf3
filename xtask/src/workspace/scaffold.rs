//! The files of a new workspace, apart from its copy of the library.

/// The root manifest comes last: until it is there, the folder is no workspace.
pub(crate) const FILES: [(&str, &str); 14] = [
    (".gitattributes", "* text=auto eol=lf\n"),
    (".gitignore", "/target\n.pasteup-*\n*.snap.new\n"),
    ("README.md", include_str!("../../templates/workspace/README.md")),
    ("build.rs", include_str!("../../templates/workspace/build.rs")),
    ("tests/submissions.rs", include_str!("../../templates/workspace/submissions.rs")),
    (".vscode/launch.json", include_str!("../../templates/workspace/launch.json")),
    (".vscode/settings.json", include_str!("../../templates/workspace/settings.json")),
    (".vscode/tasks.json", include_str!("../../templates/workspace/tasks.json")),
    ("crates/solutions/.gitkeep", ""),
    ("crates/lib/mine/Cargo.toml", include_str!("../../templates/workspace/mine.toml")),
    ("crates/lib/mine/src/lib.rs", include_str!("../../templates/workspace/mine.rs")),
    ("crates/lib/algo/Cargo.toml", include_str!("../../templates/workspace/facade.toml")),
    ("crates/lib/algo/src/lib.rs", include_str!("../../templates/workspace/facade.rs")),
    ("Cargo.toml", include_str!("../../templates/workspace/manifest.toml")),
];
