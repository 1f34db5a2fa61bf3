//! Writes the extract.

use std::collections::BTreeSet;
use std::ops::Range;

use super::items::{ItemForm, SourceItem};
use super::needs::Needs;
use super::tree::{ItemId, Referent};

/// The module that holds the crates which the solution was taken out of.
const AROUND: &str = "pasteup_package";

/// What leaves an item out, and moves no line. The bundler takes it from there.
const LEFT_OUT: &str = "#[cfg(any())] ";

type TextEdit = (Range<usize>, String);

pub(super) fn render(needs: &Needs) -> String {
    let (tree, own) = (&needs.tree, needs.tree.solution);
    let mut text = solution_file(needs) + &macro_imports(needs, own);
    let macros: BTreeSet<&ItemId> =
        needs.macros.values().flatten().filter(|id| id.0 != own).collect();
    let mut around = String::new();
    for &id in macros {
        let item = tree.item(id);
        let rules = edited(
            &tree.modules[id.0].text,
            item.visibility.end..item.range.end,
            path_edits(needs, id.0, item),
        );
        around += &format!("{rules}\npub(crate) use {};\n", item.names.concat());
    }
    for &root in needs.modules.iter().filter(|&&it| tree.modules[it].parent.is_none()) {
        around += &module(needs, root);
    }
    if !around.is_empty() {
        text += &format!("\nmod {AROUND} {{\n{around}}}\n");
    }
    text
}

/// The author's text, each line at its own number.
fn solution_file(needs: &Needs) -> String {
    let (tree, own) = (&needs.tree, needs.tree.solution);
    let text = &tree.modules[own].text;
    let mut edits: Vec<TextEdit> = Vec::new();
    let ids = Vec::from_iter(tree.items_of(own));
    for group in ids.chunk_by(|&a, &b| tree.item(a).range == tree.item(b).range) {
        let (id, item) = (group[0], tree.item(group[0]));
        let kept = Vec::from_iter(group.iter().copied().filter(|it| needs.items.contains(it)));
        let child = tree.modules[own].children.get(&item.names.concat());
        let whole = item.visibility.start..item.range.end;
        match (&item.form, child) {
            (ItemForm::Module { .. }, Some(&child))
                if needs.modules.contains(&child) && !item.is_test =>
            {
                edits.push((whole, module(needs, child)));
            }
            _ if kept.is_empty() => {
                edits.push((item.range.start..item.range.start, LEFT_OUT.to_owned()))
            }
            (ItemForm::Import { .. }, _) => {
                let is_as_written = |&id: &ItemId| match &tree.item(id).form {
                    ItemForm::Import { path, .. } => new_start(needs, own, path).is_none(),
                    _ => false,
                };
                if kept.len() < group.len()
                    || !kept.iter().all(is_as_written)
                    || !item.visibility.is_empty()
                {
                    let lines = "\n".repeat(text[whole.clone()].matches('\n').count());
                    edits.push((whole, import(needs, &kept) + &lines));
                }
            }
            _ => edits.extend(item_edits(needs, id)),
        }
    }
    edited(text, 0..text.len(), edits) + &trait_imports(needs)
}

/// The judge can call a trait's function only if the trait is in scope.
fn trait_imports(needs: &Needs) -> String {
    let (tree, own) = (&needs.tree, needs.tree.solution);
    let import = |id: ItemId| match &tree.item(id).form {
        ItemForm::Impl { implemented: Some(path), .. }
            if needs.items.contains(&id) && path.len() > 1 =>
        {
            new_start(needs, own, path).map(|_| {
                format!("#[allow(unused_imports)]\nuse {} as _;\n", spelled(needs, own, path))
            })
        }
        _ => None,
    };
    tree.items_of(own).filter_map(import).collect::<BTreeSet<_>>().into_iter().collect()
}

/// What stays of a module, if anything does.
fn module(needs: &Needs, index: usize) -> String {
    let (tree, own) = (&needs.tree, needs.tree.solution);
    let source = &tree.modules[index];
    if index == own {
        return String::new();
    }
    let mut body = String::new();
    for id in tree.items_of(index).filter(|it| needs.items.contains(it)) {
        let item = tree.item(id);
        body += &match item.form {
            ItemForm::Macro => continue,
            _ if needs.is_judges(id) => format!("pub(crate) use crate::{};", item.names.concat()),
            ItemForm::Import { .. } => {
                source.text[item.range.start..item.visibility.start].to_owned()
                    + &import(needs, &[id])
            }
            _ => edited(&source.text, item.range.clone(), item_edits(needs, id)),
        };
        body.push('\n');
    }
    for &child in needs.modules.iter().filter(|&&it| tree.modules[it].parent == Some(index)) {
        body += &module(needs, child);
    }
    if tree.is_within(index, own) {
        body += &macro_imports(needs, index);
    } else if body.is_empty() && tree.is_within(own, index) {
        return body;
    } else if tree.modules[own].parent == Some(index) && needs.is_named(&tree.modules[own].name) {
        body +=
            &format!("pub(crate) mod {} {{ pub(crate) use crate::*; }}\n", tree.modules[own].name);
    }
    format!("pub(crate) mod {} {{\n{body}}}\n", source.name)
}

fn macro_imports(needs: &Needs, module: usize) -> String {
    let called =
        needs.macros.get(&module).into_iter().flatten().filter(|id| id.0 != needs.tree.solution);
    called
        .map(|&id| format!("use crate::{AROUND}::{};\n", needs.tree.item(id).names.concat()))
        .collect()
}

/// One `use` for names that were in one.
fn import(needs: &Needs, ids: &[ItemId]) -> String {
    let tree = &needs.tree;
    let name = |&id: &ItemId| {
        let item = tree.item(id);
        let ItemForm::Import { path, is_glob } = &item.form else { return None };
        let end = match item.names.first() {
            _ if *is_glob => "::*".to_owned(),
            Some(name)
                if path.len() == 1
                    || path.last().is_some_and(|it| it.trim_start_matches("r#") != name) =>
            {
                format!(" as {name}")
            }
            _ => String::new(),
        };
        Some(spelled(needs, id.0, path) + &end)
    };
    let is_shown = !tree.item(ids[0]).visibility.is_empty() || is_around_solution(needs, ids[0].0);
    let names = Vec::from_iter(ids.iter().filter_map(name));
    let list = if names.len() == 1 { names.concat() } else { format!("{{{}}}", names.join(", ")) };
    // The judge's types may be private to the root, and no import can be more public than those.
    format!("{}use {list};", if is_shown { "pub(crate) " } else { "" })
}

/// The solution could see the private items of such a module, and now stands outside it.
fn is_around_solution(needs: &Needs, module: usize) -> bool {
    module != needs.tree.solution && needs.tree.is_within(needs.tree.solution, module)
}

fn item_edits(needs: &Needs, id: ItemId) -> Vec<TextEdit> {
    let (item, text) = (needs.tree.item(id), &needs.tree.modules[id.0].text);
    let is_inherent = matches!(item.form, ItemForm::Impl { implemented: None, .. });
    let widen = |it: &SourceItem| {
        let is_narrow = text[it.visibility.clone()].contains('(');
        let is_plain = !it.names.is_empty()
            && !text[it.visibility.end..it.range.end]
                .split(['(', '{'])
                .next()
                .is_some_and(|it| it.contains('!'));
        let is_hidden = it.visibility.is_empty() && is_plain && is_around_solution(needs, id.0);
        (is_narrow || is_hidden).then(|| {
            (it.visibility.clone(), format!("pub(crate){}", if is_hidden { " " } else { "" }))
        })
    };
    let mut edits = path_edits(needs, id.0, item);
    edits.extend(widen(item));
    for (index, member) in
        item.members.iter().enumerate().filter(|_| matches!(item.form, ItemForm::Impl { .. }))
    {
        if needs.members.contains(&(id, index)) {
            edits.extend(path_edits(needs, id.0, member));
            edits.extend(widen(member).filter(|_| is_inherent));
        } else {
            edits.push((member.range.start..member.range.start, LEFT_OUT.to_owned()));
        }
    }
    edits
}

fn path_edits(needs: &Needs, module: usize, item: &SourceItem) -> Vec<TextEdit> {
    let text = &needs.tree.modules[module].text;
    let edit = |(path, places): &(Vec<String>, Vec<Range<usize>>)| {
        let (start, count) = new_start(needs, module, path)?;
        let place = places.first()?.start..places.get(count - 1)?.end;
        text[places[0].end..].trim_start().starts_with("::").then_some((place, start))
    };
    item.mentions.paths.iter().filter_map(edit).collect()
}

fn spelled(needs: &Needs, module: usize, path: &[String]) -> String {
    match new_start(needs, module, path) {
        Some((start, count)) => [&[start], &path[count..]].concat().join("::"),
        None => path.join("::"),
    }
}

/// What takes the place of how many of the first segments of `path`, if it has to start otherwise.
fn new_start(needs: &Needs, module: usize, path: &[String]) -> Option<(String, usize)> {
    let (tree, own) = (&needs.tree, needs.tree.solution);
    let (start, count) = match (tree.start_of(module, path), tree.outside.get(path.first()?)) {
        (Some((start, count)), _) => {
            let leaves_solution = tree.is_within(module, own) && !tree.is_within(start, own);
            (leaves_solution || path[0] == "crate" && start != own).then_some((start, count))?
        }
        (None, Some(&Referent::Module(root))) => (root, 1),
        _ => return None,
    };
    let mut names = Vec::from_iter(tree.ancestors(start).map(|it| tree.modules[it].name.as_str()));
    names.extend([AROUND, "crate"]);
    names.reverse();
    Some((names.join("::"), count))
}

fn edited(text: &str, part: Range<usize>, mut edits: Vec<TextEdit>) -> String {
    edits.retain(|(range, _)| part.start <= range.start);
    edits.sort_by_key(|(range, _)| (range.start, range.end));
    let (mut new, mut at) = (String::new(), part.start);
    for (range, replacement) in edits {
        new += &text[at.min(range.start)..range.start];
        new += &replacement;
        at = range.end;
    }
    new + &text[at..part.end]
}
