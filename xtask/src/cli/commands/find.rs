//! `pasteup find`.

use std::path::Path;

use anyhow::Result;
use serde::Serialize;
use unicode_normalization::UnicodeNormalization;

use crate::bundle::Project;
use crate::cli::subject::workspace_root;
use crate::common::names::{counted, nearest};
use crate::common::status::Status;
use crate::common::terminal::{FAINT, GOOD, harmless, note, paint, say};
use crate::common::text::cut;
use crate::workspace::Workspace;
use crate::workspace::library::{self, Item};
use crate::workspace::uses::ItemUse;

/// How many matches get their example, and how many more get a line.
const IN_FULL: usize = 2;
const IN_BRIEF: usize = 8;
/// How many of the solutions that use an item are shown.
const USES_SHOWN: usize = 3;

/// A line of `--json`.
#[derive(Serialize)]
struct Match<'a> {
    #[serde(flatten)]
    item: &'a Item,
    #[serde(skip_serializing_if = "Option::is_none")]
    used_by: Option<&'a Vec<ItemUse>>,
}

pub(super) fn run(words: &[String], json: bool, here: &Path) -> Result<Status> {
    let root = workspace_root(here)?;
    let items = library::items(&Project::load(&root.join("Cargo.toml"), &Default::default())?)?;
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
    let (best, others) =
        found.split_at(if words.is_empty() { 0 } else { found.len().min(IN_FULL) });
    let uses = if best.is_empty() { Vec::new() } else { Workspace::open(root)?.uses_of(best) };
    if json {
        for (index, &item) in found.iter().enumerate() {
            say(serde_json::to_string(&Match { item, used_by: uses.get(index) })?)?;
        }
    } else if words.is_empty() {
        found
            .iter()
            .filter(|item| item.kind == "module")
            .try_for_each(|item| say(in_brief(item)))?;
    } else {
        let shown =
            best.iter().zip(&uses).map(|(item, uses)| in_full(item, &items) + &own_uses(uses));
        say(Vec::from_iter(shown).join("\n\n"))?;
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

fn own_uses(uses: &[ItemUse]) -> String {
    if uses.is_empty() {
        return String::new();
    }
    let line = |it: &ItemUse| {
        harmless(&format!("\n    {}, line {}: {}", it.problem, it.line, cut(&it.code, 80)))
    };
    let latest = if uses.len() > USES_SHOWN { ", of which the latest" } else { "" };
    let heading =
        paint(FAINT, format_args!("used in {} here{latest}:", counted(uses.len(), "solution")));
    format!("\n\n  {heading}{}", String::from_iter(uses.iter().take(USES_SHOWN).map(line)))
}
