//! What Cargo's configuration and the release profile add to a build, and no judge does.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs};

use serde::{Deserialize, Serialize};
use toml_edit::{DocumentMut, Item};

/// The keys of a profile that change what a program does, each with its value on a judge.
const PROFILE_KEYS: [(&str, &str); 3] =
    [("overflow-checks", "false"), ("debug-assertions", "false"), ("panic", "unwind")];

#[derive(Default, Serialize, Deserialize)]
pub(in crate::bundle) struct BuildSettings {
    /// The `cfg` options that flags for rustc set.
    pub options: Vec<String>,
    /// The variables that `[env]` sets.
    pub variables: Vec<String>,
    /// A sentence for each setting under which `cargo run --release` differs from any bundle.
    pub differences: Vec<String>,
}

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

    /// `root` is the folder of the workspace's manifest.
    pub fn settings(&self, root: &Path) -> BuildSettings {
        let flags = self.rustc_flags();
        let values = |flag: &'static str| {
            let joined = flags
                .iter()
                .filter_map(move |it| it.strip_prefix(flag))
                .map(|it| it.trim_start_matches('='));
            let apart =
                flags.windows(2).filter(move |pair| pair[0] == flag).map(|pair| pair[1].as_str());
            joined.chain(apart).filter(|value| !value.is_empty())
        };
        let manifest = read_toml(&root.join("Cargo.toml"));
        let files = || self.files.iter().map(|(_, file)| file).chain(&manifest);
        let profiles = || files().filter_map(|file| file.get("profile")?.get("release"));
        let mut differences = Vec::new();
        for (key, usual) in PROFILE_KEYS {
            let text = |profile: &Item| {
                Some(
                    profile
                        .get(key)?
                        .as_value()?
                        .clone()
                        .decorated("", "")
                        .to_string()
                        .replace(['"', '\''], ""),
                )
            };
            let variable =
                env::var(format!("CARGO_PROFILE_RELEASE_{}", key.to_uppercase().replace('-', "_")));
            let flag = values("-C").filter_map(|it| it.strip_prefix(key)).next_back().map(|it| {
                match it.trim_start_matches('=') {
                    "" | "on" | "yes" | "y" => "true".to_owned(),
                    "off" | "no" | "n" => "false".to_owned(),
                    other => other.to_owned(),
                }
            });
            let packages = profiles()
                .filter_map(|it| it.get("package")?.as_table_like())
                .flat_map(|it| it.iter());
            let own = flag.or(variable.ok()).or_else(|| profiles().find_map(text));
            let set = own
                .into_iter()
                .chain(packages.filter_map(|(_, profile)| text(profile)))
                .find(|value| value != usual);
            differences.extend(set.map(|value| format!("`cargo run --release` builds with `{key} = {value}`, and a judge does not, so the bundle may behave otherwise")));
        }
        let variables = self
            .files
            .iter()
            .filter_map(|(_, file)| file.get("env")?.as_table_like())
            .flat_map(|it| it.iter());
        let variables: BTreeSet<String> = variables.map(|(name, _)| name.to_owned()).collect();
        BuildSettings {
            options: values("--cfg").map(str::to_owned).collect(),
            variables: variables.into_iter().collect(),
            differences,
        }
    }

    fn rustc_flags(&self) -> Vec<String> {
        if let Ok(encoded) = env::var("CARGO_ENCODED_RUSTFLAGS") {
            return encoded.split('\x1f').map(str::to_owned).collect();
        }
        let split = |text: &str| text.split_whitespace().map(str::to_owned).collect::<Vec<_>>();
        if let Ok(flags) = env::var("RUSTFLAGS") {
            return split(&flags);
        }
        let tables = self.files.iter().flat_map(|(_, file)| {
            let targets = file
                .get("target")
                .and_then(Item::as_table_like)
                .into_iter()
                .flat_map(|it| it.iter());
            targets.map(|(_, table)| table).chain(file.get("build"))
        });
        let words = |flags: &Item| match flags.as_array() {
            Some(list) => list.iter().filter_map(|it| Some(it.as_str()?.to_owned())).collect(),
            None => split(flags.as_str().unwrap_or_default()),
        };
        let given = split(&env::var("CARGO_BUILD_RUSTFLAGS").unwrap_or_default());
        tables.filter_map(|table| table.get("rustflags")).flat_map(words).chain(given).collect()
    }
}

/// The variables that change Cargo's answers, with their values.
pub(super) fn variables() -> Vec<String> {
    const STARTS: [&str; 6] = [
        "RUSTFLAGS",
        "CARGO_ENCODED_RUSTFLAGS",
        "CARGO_BUILD_",
        "CARGO_TARGET_",
        "CARGO_PROFILE_",
        "CARGO_RESOLVER_",
    ];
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
