//! Credits other people's crates, from the files that Cargo has already fetched.

use std::path::{Path, PathBuf};

use crate::bundle::cargo::Package;
use crate::bundle::syntax::read_bytes;

/// Licences that ask for no notice in a copy.
const WITHOUT_NOTICE: [&str; 5] = ["CC0-1.0", "Unlicense", "0BSD", "MIT-0", "WTFPL"];

/// The comment that credits `packages`, and a warning for each whose notice cannot be given.
pub(super) fn credits(packages: &[&Package], user: &Package) -> (String, Vec<String>) {
    let (mut lines, mut warnings) = (Vec::new(), Vec::new());
    for package in packages.iter().filter(|package| is_third_party(package, user)) {
        let title = format!("{} {}", package.name, package.version);
        let licence = package.about.license.as_deref();
        let unnamed = if package.about.license_file.is_some() {
            "licence below"
        } else {
            "no licence stated"
        };
        lines.push(format!("{title} ({})", licence.unwrap_or(unnamed)));
        let choices = choices(licence.unwrap_or_default());
        if choices.iter().any(|choice| WITHOUT_NOTICE.contains(choice)) {
            continue;
        }
        let notices = notices(package, &choices);
        if notices.is_empty() {
            let authors = &package.about.authors;
            lines.extend((!authors.is_empty()).then(|| format!("By {}", authors.join(", "))));
            warnings.push(format!("{title} ships no licence file, so the bundle gives only its name, licence and authors"));
        }
        lines
            .extend(notices.into_iter().map(|notice| format!("\n{}\n", notice.trim_matches('\n'))));
    }
    let text = lines.join("\n");
    // A control character could end the comment, and rustc rejects those that turn text around.
    let is_safe = |c: &char| {
        (*c == '\t' || !c.is_control())
            && !matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' | '\u{feff}')
    };
    let comment = |line: &str| {
        format!("// {}", line.chars().filter(is_safe).collect::<String>()).trim_end().to_owned()
            + "\n"
    };
    (text.lines().map(comment).collect(), warnings)
}

/// Code from a path is one's own, unless it comes with a licence or is outside the workspace with one.
fn is_third_party(package: &Package, user: &Package) -> bool {
    let is_licensed = package.about.license.is_some() || package.about.license_file.is_some();
    let is_apart = !package.is_member || !licence_files(&package.folder).is_empty();
    !package.is_local || (is_licensed && is_apart && package.id != user.id)
}

/// The licences of which a user may pick one; none if several apply together.
fn choices(expression: &str) -> Vec<&str> {
    if expression.contains(" AND ") {
        return Vec::new();
    }
    let choices = expression.split(" OR ").flat_map(|choice| choice.split('/'));
    choices
        .map(|choice| choice.trim_matches([' ', '(', ')']))
        .filter(|choice| !choice.is_empty())
        .collect()
}

/// The texts to pass on. Given a choice, the shortest licence does.
fn notices(package: &Package, choices: &[&str]) -> Vec<String> {
    let mut files = licence_files(&package.folder);
    files.extend(package.about.license_file.iter().map(|name| package.folder.join(name)));
    if files.is_empty() && package.id.starts_with("git+") {
        // A repository of several packages keeps its licence at the top.
        let top = package.folder.ancestors().find(|folder| folder.join(".git").exists());
        files = top.map_or_else(Vec::new, licence_files);
    }
    let read = |path: &PathBuf| {
        read_bytes(path)
            .ok()
            .map(|bytes| (upper_name(path), String::from_utf8_lossy(&bytes).into_owned()))
    };
    let mut texts: Vec<(String, String)> = files.iter().filter_map(read).collect();
    let is_for = |name: &str, choice: &str| {
        name.contains(&choice.split('-').next().unwrap_or(choice).to_uppercase())
    };
    let chosen = texts.iter().filter(|(name, _)| choices.iter().any(|choice| is_for(name, choice)));
    if let Some(shortest) = chosen.min_by_key(|(_, text)| text.len()).map(|(name, _)| name.clone())
    {
        texts.retain(|(name, _)| *name == shortest || name.starts_with("NOTICE"));
    }
    texts.sort();
    texts.dedup();
    texts.into_iter().map(|(_, text)| text).collect()
}

fn licence_files(folder: &Path) -> Vec<PathBuf> {
    let is_licence = |path: &PathBuf| {
        let name = upper_name(path);
        path.is_file()
            && ["LICENSE", "LICENCE", "COPYING", "NOTICE"].iter().any(|word| name.contains(word))
    };
    folder
        .read_dir()
        .into_iter()
        .flatten()
        .flatten()
        .map(|entry| entry.path())
        .filter(is_licence)
        .collect()
}

fn upper_name(path: &Path) -> String {
    path.file_name().unwrap_or_default().to_string_lossy().to_uppercase()
}
