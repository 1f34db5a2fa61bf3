//! The judges' crates that a solution names, such as `proconio`, for its package's manifest.

use std::path::Path;

use anyhow::Result;
use ra_ap_parser::{Edition, LexedStr, SyntaxKind::*};
use rustc_hash::FxHashSet;
use toml_edit::{DocumentMut, InlineTable, Item, Value, table};

use crate::common::config::judge::ProvidedCrate;
use crate::common::text::read_text;

/// `manifest` with a dependency on each of `known` that one of `sources` names. Of two versions of
/// one crate, the first is taken.
pub(super) fn with_dependencies<'a>(
    manifest: String,
    sources: impl Iterator<Item = &'a Path>,
    known: &[&ProvidedCrate],
) -> Result<String> {
    let names = FxHashSet::from_iter(known.iter().map(|krate| import_name(krate.name)));
    let has_a_name = |text: &String| {
        text.split(|it: char| !it.is_ascii_alphanumeric() && it != '_')
            .any(|word| word.len() > 1 && names.contains(word))
    };
    let texts = sources.flat_map(read_text).filter(has_a_name);
    let roots: Vec<String> = texts.flat_map(|text| path_roots(&text)).collect();
    let mut named =
        known.iter().filter(|krate| roots.contains(&import_name(krate.name))).peekable();
    if named.peek().is_none() {
        return Ok(manifest);
    }
    let mut document: DocumentMut = manifest.parse()?;
    let Some(dependencies) = document.entry("dependencies").or_insert(table()).as_table_like_mut()
    else {
        return Ok(manifest);
    };
    let before = dependencies.len();
    for krate in named {
        if dependencies.iter().all(|(key, _)| import_name(key) != import_name(krate.name)) {
            dependencies.insert(krate.name, Item::Value(requirement(krate)));
        }
    }
    if dependencies.len() == before {
        return Ok(manifest);
    }
    let text = document.to_string().replace("\r\n", "\n");
    Ok(if manifest.contains("\r\n") { text.replace('\n', "\r\n") } else { text })
}

fn import_name(package: &str) -> String {
    if package == "ac-library-rs" { "ac_library".to_owned() } else { package.replace('-', "_") }
}

fn requirement(krate: &ProvidedCrate) -> Value {
    if krate.features.is_empty() {
        return krate.version.into();
    }
    let features = Value::from_iter(krate.features.iter().copied());
    InlineTable::from_iter([("version", krate.version.into()), ("features", features)]).into()
}

/// The names that start a path or an import, less those that the file itself gives a meaning.
fn path_roots(text: &str) -> Vec<String> {
    let lexed = LexedStr::new(Edition::Edition2021, text);
    let tokens = Vec::from_iter((0..lexed.len()).filter(|&index| !lexed.kind(index).is_trivia()));
    let kind = |at: usize| tokens.get(at).map_or(EOF, |&index| lexed.kind(index));
    let (mut roots, mut own, mut in_import) = (Vec::new(), Vec::new(), false);
    for (at, &index) in tokens.iter().enumerate() {
        in_import = kind(at) == USE_KW || in_import && kind(at) != SEMICOLON;
        let is_after_colons =
            kind(at.wrapping_sub(1)) == COLON && kind(at.wrapping_sub(2)) == COLON;
        let is_before_colons = kind(at + 1) == COLON && kind(at + 2) == COLON;
        match (kind(at.wrapping_sub(1)), kind(at)) {
            (USE_KW | CRATE_KW, IDENT) => roots.push(lexed.text(index)),
            (MOD_KW, IDENT) => own.push(lexed.text(index)),
            (_, IDENT) if in_import && (!is_before_colons || kind(at + 4) == SELF_KW) => {
                own.push(lexed.text(index))
            }
            (_, IDENT) if is_before_colons && !is_after_colons && !in_import => {
                roots.push(lexed.text(index))
            }
            _ => {}
        }
    }
    // `use memoise::memoise;` imports a macro, which does not hide its crate.
    let is_imported_from = |name: &str| text.contains(&format!("use {name}::{name};"));
    roots
        .into_iter()
        .filter(|name| !own.contains(name) || is_imported_from(name))
        .map(str::to_owned)
        .collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_crate_that_is_named_is_added_and_only_once() {
        let folder = tempfile::tempdir().unwrap();
        let file = folder.path().join("main.rs");
        let source = "use proconio::{input, marker::Chars}; use std::{ascii::escape_default, num};\n\
            mod rand; // itertools::izip\n\
            fn main() { ac_library::Dsu::new(1); num::Wrapping(1); rand::next(); let regex: u8; }";
        std::fs::write(&file, source).unwrap();
        let config = crate::common::config::Config::built_in();
        let known = Vec::from_iter(&config.judge("atcoder").unwrap().crates);
        let add =
            |text: &str| with_dependencies(text.to_owned(), [&*file].into_iter(), &known).unwrap();
        let added = "[dependencies] # mine\nalgo = '1'\nac-library-rs = \"=0.2.0\"\n\
            proconio = { version = \"=0.5.0\", features = [\"derive\"] }\n";
        assert_eq!(add("[dependencies] # mine\nalgo = '1'\n"), added);
        let pinned = "[dependencies]\nproconio = '0.4'\nac-library-rs = '0.1'\n";
        assert_eq!(add(pinned), pinned);
    }
}
