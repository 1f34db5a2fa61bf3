//! Keeping each judge's package in step with its folders, and all else in its manifest as it is.

use std::collections::{BTreeMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result, anyhow};
use toml_edit::{ArrayOfTables, DocumentMut, Item, Table, value};

use super::{Role, SOLUTIONS, Workspace, binary_name, named_crates, own_items, template};
use crate::common::files::{shown, write_atomically};

/// The files that are not as the folders need them, with what they should hold.
pub(crate) fn changes(workspace: &Workspace) -> Result<Vec<(PathBuf, String)>> {
    let mut changes = Vec::new();
    for site in &workspace.judges {
        let folder = workspace.root.join(SOLUTIONS).join(site);
        let problems = workspace.problems.iter().filter(|problem| problem.site == *site);
        let relative = |source: PathBuf| {
            let parts: Vec<_> =
                source.iter().skip(folder.iter().count()).map(|it| it.to_string_lossy()).collect();
            parts.join("/")
        };
        let wanted: BTreeMap<String, String> = problems
            .flat_map(|problem| problem.binaries())
            .map(|(name, source)| (relative(source), name))
            .collect();
        let path = folder.join("Cargo.toml");
        let old = match path.exists() {
            true => Some(
                fs::read_to_string(&path)
                    .with_context(|| format!("cannot read {}", shown(&path)))?,
            ),
            false if wanted.is_empty() => continue,
            false => None,
        };
        let text = old.clone().unwrap_or_else(|| {
            template::manifest(&package_name(site), workspace.config.of_folder(site))
        });
        let sources = Vec::from_iter(wanted.keys().map(|source| folder.join(source)));
        let judges = [workspace.config.of_folder(site)].into_iter().chain(&workspace.config.judges);
        let known = Vec::from_iter(judges.flat_map(|judge| &judge.crates));
        let new = with_binaries(&text, wanted)
            .and_then(|new| {
                // What is older than an entry that stands was looked at when that was written.
                let since = modified(&path).filter(|_| new == text);
                let unseen = sources.iter().filter(|source| modified(source) >= since);
                named_crates::with_dependencies(new, unseen.map(PathBuf::as_path), &known)
            })
            .with_context(|| format!("cannot read {}", shown(&path)))?;
        // The manifest comes first: a `src` folder without one would stop Cargo.
        if old.as_ref() != Some(&new) {
            changes.push((path, new));
        }
        if !folder.join("src/lib.rs").exists() {
            changes.push((folder.join("src/lib.rs"), template::SHARED_CODE.to_owned()));
        }
    }
    Ok(changes)
}

fn modified(file: &Path) -> Option<SystemTime> {
    fs::metadata(file).and_then(|it| it.modified()).ok()
}

impl Workspace {
    /// Brings the manifests in step with the folders, as Cargo needs them before a build.
    pub(crate) fn with_manifests_repaired(self) -> Result<Self> {
        own_items::export_by_name(&self.root)?;
        let mut workspace = self;
        // Another run may have added a problem meanwhile, and we may have written over its entry.
        for _ in 0..3 {
            if !repair(&workspace)? {
                break;
            }
            workspace = Self::open(&workspace.root)?;
        }
        Ok(workspace)
    }
}

/// Makes those changes, and returns whether there were any.
fn repair(workspace: &Workspace) -> Result<bool> {
    let changes = changes(workspace)?;
    changes.iter().try_for_each(|(path, text)| write_atomically(path, text.as_bytes()))?;
    Ok(!changes.is_empty())
}

/// A name that Cargo takes, and that no other package of the workspace has.
fn package_name(site: &str) -> String {
    let is_taken = site.starts_with("algo")
        || site.starts_with("pasteup")
        || ["mine", "solutions"].contains(&site);
    let is_fit = site.starts_with(char::is_alphabetic) && !is_taken;
    binary_name(&if is_fit { site.to_owned() } else { format!("judge-{site}") })
}

/// Whether a `[[bin]]` at `path` is one that we would have written.
fn is_ours(path: &str) -> bool {
    let is_program = |file: &str| {
        file.strip_suffix(".rs")
            .is_some_and(|stem| stem == "main" || Role::ALL.map(Role::stem).contains(&stem))
    };
    let parts: Vec<_> = Path::new(path).iter().filter_map(|part| part.to_str()).collect();
    match parts.as_slice() {
        ["src" | "..", ..] => false,
        [_, "alt", _] => true,
        [_, file] => is_program(file),
        _ => false,
    }
}

/// Whether `manifest` has just the entries that we would write. Parsing thousands would take longer
/// than all else that most commands do.
fn is_as_written(manifest: &str, wanted: &BTreeMap<String, String>) -> bool {
    let by_name = BTreeMap::from_iter(wanted.iter().map(|(path, name)| (name, path)));
    let entry =
        |(name, path)| format!("\n[[bin]]\nname = \"{name}\"\npath = \"{path}\"\ntest = false\n");
    !wanted.is_empty()
        && by_name.len() == wanted.len()
        && manifest.matches("[[").count() == wanted.len()
        && manifest.ends_with(&String::from_iter(by_name.into_iter().map(entry)))
}

/// `manifest` with an entry for each of `wanted`, which maps paths to names.
fn with_binaries(manifest: &str, mut wanted: BTreeMap<String, String>) -> Result<String> {
    if is_as_written(manifest, &wanted) {
        return Ok(manifest.to_owned());
    }
    let mut document: DocumentMut = manifest.parse()?;
    let old = match document.remove("bin") {
        None => ArrayOfTables::new(),
        Some(item) => item
            .into_array_of_tables()
            .map_err(|_| anyhow!("`bin` is not a list of [[bin]] tables"))?,
    };
    let field =
        |table: &Table, key: &str| table.get(key).and_then(Item::as_str).unwrap_or("").to_owned();
    // Cargo refuses the whole workspace for two binaries of one name. Solutions choose first.
    let is_users = |table: &&Table| !is_ours(&field(table, "path"));
    let mut taken: HashSet<String> =
        old.iter().filter(is_users).map(|it| field(it, "name")).collect();
    let mut names: Vec<_> = wanted.iter_mut().collect();
    names.sort_by_key(|(path, _)| !path.ends_with("/main.rs"));
    for (_, name) in names {
        while !taken.insert(name.clone()) {
            name.push('_');
        }
    }
    let position = old.iter().find_map(Table::position);
    let (mut tables, mut changed) = (Vec::new(), false);
    for mut table in old {
        let path = field(&table, "path");
        match wanted.remove(&path) {
            Some(name) if field(&table, "name") != name || !table.contains_key("test") => {
                table["name"] = value(name);
                table.entry("test").or_insert(value(false));
                changed = true;
            }
            None if is_ours(&path) => {
                changed = true;
                continue;
            }
            _ => {}
        }
        tables.push(table);
    }
    if !changed && wanted.is_empty() {
        return Ok(manifest.to_owned());
    }
    let entry = |(path, name)| {
        Table::from_iter([("name", value(name)), ("path", value(path)), ("test", value(false))])
    };
    tables.extend(wanted.into_iter().map(entry));
    tables.sort_by_cached_key(|table| field(table, "name"));
    tables.iter_mut().for_each(|table| table.set_position(position.or(Some(isize::MAX))));
    document.insert("bin", Item::ArrayOfTables(tables.into_iter().collect()));
    let text = document.to_string().replace("\r\n", "\n");
    Ok(if manifest.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
}

#[cfg(test)]
mod tests {
    use super::*;

    fn entry(name: &str, path: &str) -> String {
        format!("\n[[bin]]\nname = \"{name}\"\npath = \"{path}\"\ntest = false\n")
    }

    #[test]
    fn keeps_what_the_user_wrote() {
        let (head, tail) =
            ("# Mine.\n[package]\nname   = 'boj'\n", "\n[dependencies] # too\nx = '1'\n");
        let kept = entry("boj-2", "2/main.rs") + "bench = false # mine\n";
        let own = entry("scratch", "src/bin/scratch.rs");
        let before = [head, &own, &entry("boj-3", "3/main.rs"), &kept, tail].concat();
        let after = [head, &entry("boj-1", "1/main.rs"), &kept, &own, tail].concat();
        let wanted =
            BTreeMap::from(["1", "2"].map(|id| (format!("{id}/main.rs"), format!("boj-{id}"))));
        assert_eq!(with_binaries(&before, wanted.clone()).unwrap(), after);
        let crlf = |text: &str| text.replace('\n', "\r\n");
        assert_eq!(with_binaries(&crlf(&before), wanted).unwrap(), crlf(&after));
    }
}
