//! `pasteup find`.

use std::path::Path;

use anyhow::Result;
use unicode_normalization::UnicodeNormalization;

use crate::bundle::Project;
use crate::cli::subject::workspace_root;
use crate::common::names::nearest;
use crate::common::status::Status;
use crate::common::terminal::{FAINT, GOOD, harmless, note, paint, say};
use crate::common::text::cut;
use crate::workspace::library::{self, Item};

/// How many matches get their example, and how many more get a line.
const IN_FULL: usize = 2;
const IN_BRIEF: usize = 8;

pub(super) fn run(words: &[String], json: bool, here: &Path) -> Result<Status> {
    let items = library::items(&Project::load(
        &workspace_root(here)?.join("Cargo.toml"),
        &Default::default(),
    )?)?;
    let query: String = words.join(" ").nfc().collect();
    let found =
        if words.is_empty() { Vec::from_iter(&items) } else { library::search(&items, &query) };
    if found.is_empty() {
        let names =
            items.iter().flat_map(|it| it.aliases.iter().map(String::as_str).chain([it.name()]));
        note(harmless(&format!(
            "nothing matches `{query}`\nhelp: the nearest names are {}",
            nearest(&query, names, 3)
        )));
        return Ok(Status::Found);
    }
    if json {
        found.iter().try_for_each(|item| say(serde_json::to_string(item)?))?;
    } else if words.is_empty() {
        found
            .iter()
            .filter(|item| item.kind == "module")
            .try_for_each(|item| say(in_brief(item)))?;
    } else {
        let (best, others) = found.split_at(found.len().min(IN_FULL));
        say(Vec::from_iter(best.iter().map(|item| in_full(item, &items))).join("\n\n"))?;
        if !others.is_empty() {
            say("")?;
        }
        others.iter().take(IN_BRIEF).try_for_each(|item| say(in_brief(item)))?;
        if others.len() > IN_BRIEF {
            note(format_args!("{} more match; add a word to narrow them", others.len() - IN_BRIEF));
        }
    }
    Ok(Status::Fine)
}

fn heading(item: &Item) -> String {
    let bang = if item.kind == "macro" { "!" } else { "" };
    let path = paint(GOOD, format_args!("{}{bang}", item.path));
    format!("{path}  {}", harmless(&item.costs.join(", "))).trim_end().to_owned()
}

fn in_brief(item: &Item) -> String {
    format!("{}  {}", heading(item), paint(FAINT, harmless(&cut(&item.purpose, 90))))
}

fn in_full(item: &Item, all: &[Item]) -> String {
    let mut lines = vec![heading(item), format!("  {}", harmless(&item.purpose))];
    if !item.aliases.is_empty() {
        lines.push(paint(FAINT, format_args!("  also: {}", harmless(&item.aliases.join(", ")))));
    }
    let is_member = |other: &&Item| {
        other.kind == "method" && other.path.rsplit_once("::").is_some_and(|it| it.0 == item.path)
    };
    let signatures = [item]
        .into_iter()
        .chain(all.iter().filter(is_member))
        .filter_map(|it| it.signature.as_ref());
    lines.extend(signatures.map(|signature| format!("  {}", harmless(signature))));
    if let Some(example) = &item.example {
        lines.push(String::new());
        lines.extend(
            harmless(example).lines().map(|line| format!("    {line}").trim_end().to_owned()),
        );
    }
    lines.join("\n")
}
