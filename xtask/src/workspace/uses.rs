//! Where the user's own solutions use a library item.

use std::cmp::Reverse;
use std::fs;

use serde::Serialize;

use super::Workspace;
use super::library::Item;
use crate::common::parallel;

/// The line of a solution that best shows how it uses an item.
#[derive(Serialize)]
pub(crate) struct ItemUse {
    pub problem: String,
    pub line: usize,
    pub code: String,
}

impl Workspace {
    /// For each of `items`, the solutions that use it, the last saved first. They are told by names.
    pub(crate) fn uses_of(&self, items: &[&Item]) -> Vec<Vec<ItemUse>> {
        let mut found = parallel::map(&Vec::from_iter(self.submissions()), |submission| {
            let text = fs::read_to_string(submission.source()).unwrap_or_default();
            let use_of = |item: &&Item| {
                let (index, code) = line_that_uses(&text, item)?;
                Some(ItemUse {
                    problem: submission.name(),
                    line: index + 1,
                    code: code.trim().to_owned(),
                })
            };
            let uses = Vec::from_iter(items.iter().map(use_of));
            let saved = || submission.source().metadata().and_then(|it| it.modified()).ok();
            (uses.iter().any(Option::is_some).then(saved), uses)
        });
        found.sort_by_key(|(saved, _)| Reverse(*saved));
        let of_item = |index: usize| found.iter_mut().filter_map(|it| it.1[index].take()).collect();
        (0..items.len()).map(of_item).collect()
    }
}

fn line_that_uses<'a>(text: &'a str, item: &Item) -> Option<(usize, &'a str)> {
    let name = Some(item.name()).filter(|name| text.contains(name) && text.contains("algo"))?;
    let lines = text.lines().map(|line| line.split("//").next().unwrap_or("")).enumerate();
    let mut owners = item.path.rsplit("::").skip(1).take(usize::from(item.kind == "method"));
    let has_owner =
        owners.all(|owner| lines.clone().any(|it| mentions(it.1, owner).next().is_some()));
    let is_own = |(before, _): (&str, &str)| {
        ["fn ", "struct ", "enum ", "trait ", "macro_rules! "].iter().any(|it| before.ends_with(it))
    };
    if !has_owner
        || item.kind != "method" && lines.clone().any(|it| mentions(it.1, name).any(is_own))
    {
        return None;
    }
    let is_use = |(before, after): (&str, &str)| match item.kind.as_str() {
        "method" => before.ends_with(['.', ':']) && after.starts_with(['(', ':']),
        "macro" => after.starts_with('!'),
        "module" => before.ends_with("algo::"),
        _ if name.starts_with(char::is_lowercase) => {
            !before.ends_with('.') && after.starts_with(['(', ':']) && !after.starts_with(": ")
        }
        _ => true,
    };
    let uses = lines.filter(|it| mentions(it.1, name).any(is_use));
    uses.min_by_key(|it| it.1.trim_start().starts_with("use ") || it.1.trim_end().ends_with("};"))
}

/// The text before and after each place where `name` is a whole word of `line`.
fn mentions<'a>(line: &'a str, name: &'a str) -> impl Iterator<Item = (&'a str, &'a str)> {
    let is_in_word = |it: char| it.is_alphanumeric() || it == '_';
    let sides =
        line.match_indices(name).map(move |(at, _)| (&line[..at], &line[at + name.len()..]));
    sides.filter(move |(before, after)| {
        !before.ends_with(is_in_word) && !after.starts_with(is_in_word)
    })
}
