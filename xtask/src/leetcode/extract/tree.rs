//! The modules around a solution, each read when a name first leads into it.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, ensure};

use super::cargo::{Crates, Outside};
use super::items::{self, ItemForm, SourceItem};
use crate::common::config::judge::Edition;
use crate::common::files::shown;
use crate::common::text::read_text;

/// A `#[path]` may lead in a circle.
const DEEPEST_MODULE: usize = 32;

/// A module's index, and an item's in that.
pub(super) type ItemId = (usize, usize);

pub(super) struct SourceModule {
    pub name: String,
    pub parent: Option<usize>,
    pub edition: Edition,
    pub text: String,
    pub items: Vec<SourceItem>,
    pub children: HashMap<String, usize>,
    /// Where the files of its modules are, and where a `#[path]` starts.
    folders: [PathBuf; 2],
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Referent {
    Module(usize),
    Item(ItemId),
    /// Something of std's or of the judge's.
    Given,
    /// Something of a crate that the bundler deals with.
    Dependency,
}

/// What a path may mean, and the imports that lead there.
#[derive(Default)]
pub(super) struct Reached {
    pub referents: Vec<Referent>,
    pub imports: Vec<ItemId>,
}

pub(super) struct ModuleTree {
    pub modules: Vec<SourceModule>,
    /// The module of the solution's file.
    pub solution: usize,
    /// The crates that have been named.
    pub outside: HashMap<String, Referent>,
    pub crates: Crates,
    /// The names that are being looked up, which imports may lead back to.
    open: Vec<(usize, String)>,
}

impl ModuleTree {
    /// The file's place follows from its folders, so it need not be declared.
    pub(super) fn around(source: &Path, crates: Crates) -> Result<Self> {
        let (root, edition) = (crates.root.clone(), crates.edition);
        let mut tree = Self {
            modules: Vec::new(),
            solution: 0,
            outside: HashMap::new(),
            crates,
            open: Vec::new(),
        };
        tree.add_file("own", None, &root, edition, true)?;
        let mut folder = root.parent().unwrap_or(&root).to_owned();
        let place =
            if source.ends_with("mod.rs") { source.parent().unwrap_or(source) } else { source };
        let steps =
            place.strip_prefix(&folder).ok().filter(|_| source != root).unwrap_or("".as_ref());
        for step in steps {
            folder.push(step);
            let name = step
                .to_string_lossy()
                .trim_end_matches(".rs")
                .replace(|it: char| !it.is_alphanumeric(), "_");
            let name = if name.starts_with(char::is_numeric) { format!("_{name}") } else { name };
            let file = if folder == place { source.to_owned() } else { file_of_module(&folder) };
            tree.solution = tree.add_file(&name, Some(tree.solution), &file, edition, false)?;
        }
        Ok(tree)
    }

    pub(super) fn item(&self, (module, index): ItemId) -> &SourceItem {
        &self.modules[module].items[index]
    }

    pub(super) fn items_of(&self, module: usize) -> impl Iterator<Item = ItemId> + use<> {
        (0..self.modules[module].items.len()).map(move |index| (module, index))
    }

    /// `module`, and then those around it.
    pub(super) fn ancestors(&self, module: usize) -> impl Iterator<Item = usize> {
        std::iter::successors(Some(module), |&it| self.modules[it].parent)
    }

    pub(super) fn is_within(&self, module: usize, outer: usize) -> bool {
        self.ancestors(module).any(|it| it == outer)
    }

    /// The module that the `crate`, `self` or `super`s at the start of `path` name, and their number.
    pub(super) fn start_of(&self, module: usize, path: &[String]) -> Option<(usize, usize)> {
        let count =
            path.iter().take_while(|it| ["crate", "self", "super"].contains(&it.as_str())).count();
        let start = match path[..count].first()?.as_str() {
            "crate" => self.ancestors(module).last(),
            _ => {
                self.ancestors(module).nth(path[..count].iter().filter(|it| *it == "super").count())
            }
        };
        Some((start?, count))
    }

    /// Follows `path` from `module`, as far as it leads through modules.
    pub(super) fn resolve(
        &mut self,
        module: usize,
        path: &[String],
        is_import: bool,
    ) -> Result<Reached> {
        let Some(first) = path.first() else { return Ok(Reached::default()) };
        let (mut reached, taken) = match self.start_of(module, path) {
            Some((start, count)) => {
                (Reached { referents: vec![Referent::Module(start)], imports: Vec::new() }, count)
            }
            None => (self.lookup(module, first, module)?, 1),
        };
        if reached.referents.is_empty() && (is_import || path.len() > 1) {
            reached = Reached { referents: vec![self.outside(first)?], imports: Vec::new() };
        }
        for name in &path[taken..] {
            let inner =
                |it: &Referent| if let Referent::Module(inner) = it { Some(*inner) } else { None };
            let Some(inner) = reached.referents.iter().find_map(inner) else { break };
            let next = self.lookup(inner, name.trim_start_matches("r#"), module)?;
            reached.referents = next.referents;
            reached.imports.extend(next.imports);
        }
        Ok(reached)
    }

    /// What `name` is in `module`, as far as the module `viewer` can see.
    pub(super) fn lookup(&mut self, module: usize, name: &str, viewer: usize) -> Result<Reached> {
        let key = (module, name.to_owned());
        if self.open.contains(&key) {
            return Ok(Reached::default());
        }
        self.open.push(key);
        let reached = self.search(module, name, viewer);
        self.open.pop();
        reached
    }

    fn search(&mut self, module: usize, name: &str, viewer: usize) -> Result<Reached> {
        let sees_all = self.is_within(viewer, module);
        let is_seen = |it: &SourceItem| !it.is_test && (sees_all || !it.visibility.is_empty());
        let seen = Vec::from_iter(self.items_of(module).filter(|&id| is_seen(self.item(id))));
        let mut reached = Reached::default();
        for &id in &seen {
            if !self.item(id).names.iter().any(|it| it == name) {
                continue;
            }
            match self.item(id).form.clone() {
                ItemForm::Macro => {}
                ItemForm::Module { .. } => {
                    reached.referents.extend(self.child(id)?.map(Referent::Module))
                }
                ItemForm::Import { path, .. } => {
                    let imported = self.resolve(module, &path, true)?;
                    reached.referents.extend(imported.referents);
                    reached.imports.extend(imported.imports.into_iter().chain([id]));
                }
                _ => reached.referents.push(Referent::Item(id)),
            }
        }
        for id in seen.into_iter().filter(|_| reached.referents.is_empty()).collect::<Vec<_>>() {
            let ItemForm::Import { path, is_glob: true } = self.item(id).form.clone() else {
                continue;
            };
            let source = self.resolve(module, &path, true)?;
            let Some(&Referent::Module(inner)) = source.referents.first() else { continue };
            let brought = self.lookup(inner, name, module)?;
            if !brought.referents.is_empty() {
                reached.referents.extend(brought.referents);
                reached.imports.extend([source.imports, brought.imports, vec![id]].concat());
            }
        }
        Ok(reached)
    }

    /// The module that the item `id` declares, if it is one and its file is there.
    pub(super) fn child(&mut self, id: ItemId) -> Result<Option<usize>> {
        let (parent, item) = (&self.modules[id.0], self.item(id));
        let (ItemForm::Module { body, path, .. }, Some(name)) =
            (&item.form, item.names.first().cloned())
        else {
            return Ok(None);
        };
        if let Some(&known) = parent.children.get(&name) {
            return Ok(Some(known));
        }
        ensure!(self.ancestors(id.0).count() < DEEPEST_MODULE, "the module `{name}` lies too deep");
        let (folder, edition) = (parent.folders[0].join(&name), parent.edition);
        if let Some(body) = body {
            let text = parent.text[body.clone()].to_owned();
            return self.add(&name, Some(id.0), text, edition, [folder.clone(), folder]).map(Some);
        }
        let file = path.as_ref().map_or(file_of_module(&folder), |it| parent.folders[1].join(it));
        let owns_folder = path.is_some();
        file.is_file()
            .then(|| self.add_file(&name, Some(id.0), &file, edition, owns_folder))
            .transpose()
    }

    fn outside(&mut self, name: &str) -> Result<Referent> {
        if let Some(&known) = self.outside.get(name) {
            return Ok(known);
        }
        let referent = match self.crates.outside(name)? {
            Outside::Given => Referent::Given,
            Outside::Dependency => Referent::Dependency,
            Outside::Taken(root, edition) => {
                Referent::Module(self.add_file(name, None, &root, edition, true)?)
            }
        };
        self.outside.insert(name.to_owned(), referent);
        Ok(referent)
    }

    fn add_file(
        &mut self,
        name: &str,
        parent: Option<usize>,
        file: &Path,
        edition: Edition,
        owns_folder: bool,
    ) -> Result<usize> {
        let text = file.is_file().then(|| read_text(file)).transpose()?.unwrap_or_default();
        let beside = file.parent().unwrap_or(file).to_owned();
        let below = if owns_folder || file.ends_with("mod.rs") {
            beside.clone()
        } else {
            file.with_extension("")
        };
        self.add(name, parent, text, edition, [below, beside])
            .with_context(|| format!("cannot read {}", shown(file)))
    }

    fn add(
        &mut self,
        name: &str,
        parent: Option<usize>,
        text: String,
        edition: Edition,
        folders: [PathBuf; 2],
    ) -> Result<usize> {
        let (index, items) = (self.modules.len(), items::read(&text)?);
        self.modules.push(SourceModule {
            name: name.to_owned(),
            parent,
            edition,
            text,
            items,
            children: HashMap::new(),
            folders,
        });
        parent.iter().for_each(|&it| _ = self.modules[it].children.insert(name.to_owned(), index));
        Ok(index)
    }
}

fn file_of_module(folder: &Path) -> PathBuf {
    Some(folder.with_extension("rs")).filter(|it| it.is_file()).unwrap_or(folder.join("mod.rs"))
}
