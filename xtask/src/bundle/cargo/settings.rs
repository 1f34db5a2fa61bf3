//! What Cargo's configuration and a manifest's lints add to a build.

use std::path::{Path, PathBuf};
use std::{env, fs};

use toml_edit::{DocumentMut, Item};

/// Cargo's configuration files for a folder, the strongest first.
pub(super) struct Configuration {
    /// All that it would read, whether they exist or not.
    pub paths: Vec<PathBuf>,
    files: Vec<(PathBuf, DocumentMut)>,
}

impl Configuration {
    pub fn read(folder: &Path) -> Self {
        let home = env::var_os("CARGO_HOME")
            .map(PathBuf::from)
            .or_else(|| Some(env::home_dir()?.join(".cargo")));
        let folders = folder.ancestors().map(|folder| folder.join(".cargo")).chain(home);
        let mut ahead: Vec<PathBuf> =
            folders.flat_map(|it| [it.join("config"), it.join("config.toml")]).collect();
        ahead.reverse();
        let (mut paths, mut files) = (Vec::new(), Vec::new());
        // Cargo refuses a cycle of includes; this only has to end.
        while let Some(path) = ahead.pop().filter(|_| paths.len() < 1000) {
            if let Some(file) = read_toml(&path) {
                let included = file.get("include").into_iter().flat_map(included_names);
                ahead.extend(included.map(|name| path.with_file_name("").join(name)));
                files.push((path.clone(), file));
            }
            paths.push(path);
        }
        Self { paths, files }
    }

    /// The target folder, if it is set.
    pub fn target_dir(&self) -> Option<PathBuf> {
        let given =
            ["CARGO_TARGET_DIR", "CARGO_BUILD_TARGET_DIR"].into_iter().find_map(env::var_os);
        let configured = |(path, file): &(PathBuf, DocumentMut)| {
            Some(path.parent()?.parent()?.join(file.get("build")?.get("target-dir")?.as_str()?))
        };
        given.map(PathBuf::from).or_else(|| self.files.iter().find_map(configured))
    }

    /// What `[env]` sets, the strongest last.
    pub fn variables(&self) -> Vec<(String, String)> {
        let tables =
            self.files.iter().rev().filter_map(|(_, file)| file.get("env")?.as_table_like());
        let variable = |(name, item): (&str, &Item)| {
            Some((name.to_owned(), item.get("value").unwrap_or(item).as_str()?.to_owned()))
        };
        tables.flat_map(|table| table.iter()).filter_map(variable).collect()
    }
}

/// The lints that the package in `folder` does not deny, in the workspace whose root is `root`.
pub(super) fn allowed_lints(folder: &Path, root: &Path) -> Vec<String> {
    let manifest = |folder: &Path| read_toml(&folder.join("Cargo.toml"));
    let own = manifest(folder).and_then(|it| it.get("lints").cloned()).unwrap_or_default();
    let inherited = || manifest(root)?.get("workspace")?.get("lints").cloned();
    let lints = own.get("workspace").and_then(|_| inherited()).unwrap_or(own);
    let levels =
        lints.get("rust").and_then(Item::as_table_like).into_iter().flat_map(|it| it.iter());
    let is_allowed =
        |item: &Item| matches!(item.get("level").unwrap_or(item).as_str(), Some("allow" | "warn"));
    levels.filter(|(_, level)| is_allowed(level)).map(|(name, _)| name.to_owned()).collect()
}

/// The variables that change Cargo's answers, with their values.
pub(super) fn variables() -> Vec<String> {
    const STARTS: [&str; 4] =
        ["CARGO_BUILD_", "CARGO_TARGET_", "CARGO_PROFILE_", "CARGO_RESOLVER_"];
    let all = env::vars_os().map(|(name, value)| format!("{}={}", name.display(), value.display()));
    let mut set: Vec<String> =
        all.filter(|it| STARTS.iter().any(|start| it.starts_with(start))).collect();
    set.sort();
    set
}

fn read_toml(path: &Path) -> Option<DocumentMut> {
    fs::read_to_string(path).ok()?.parse().ok()
}

/// The files that an `include` names, as strings or as tables with a `path`.
fn included_names(include: &Item) -> Vec<String> {
    let entries = (0..).map_while(|index: usize| include.get(index)).chain([include]);
    entries
        .filter_map(|entry| Some(entry.get("path").unwrap_or(entry).as_str()?.to_owned()))
        .collect()
}
