//! The public items behind the facade, each at the path that a solution imports it by.

use std::cell::OnceCell;
use std::collections::{BTreeSet, HashSet};
use std::path::{Path, PathBuf};
use std::time::SystemTime;

use anyhow::{Context, Result};
use serde::{Deserialize, Serialize};

use super::docs::Docs;
use super::modules::{Definition, Module};
use crate::bundle::rustc::InputFiles;
use crate::bundle::{LibraryCrate, Project};
use crate::common::cache::{TOOL_DIGEST, digest};

/// The crate that solutions import.
const FACADE: &str = "algo";

/// Re-exports may form a cycle.
const MAX_HOPS: usize = 16;

/// A module, an item or a method. Its fields are the keys of `find --json`.
#[derive(Debug, Serialize, Deserialize)]
pub(crate) struct Item {
    pub path: String,
    pub kind: String,
    /// The head of a function or a method.
    pub signature: Option<String>,
    pub purpose: String,
    pub costs: Vec<String>,
    pub aliases: Vec<String>,
    pub example: Option<String>,
    /// The problems that its doc names, and those that its file's doc names.
    pub verified_by: Vec<String>,
    pub file_verified_by: Vec<String>,
    pub file: PathBuf,
    #[serde(skip)]
    pub prose: String,
}

impl Item {
    pub(crate) fn name(&self) -> &str {
        self.path.rsplit("::").next().unwrap_or("")
    }
}

/// Every item, in the facade's order. A method follows its type.
pub(crate) fn items(project: &Project) -> Result<Vec<Item>> {
    let (crates, cache) = (project.libraries(), project.cache());
    let key = digest([TOOL_DIGEST, &format!("{crates:?}")]);
    if let Some((inputs, items, prose)) =
        cache.load::<(InputFiles, Vec<Item>, Vec<String>)>("index", &key)
        && inputs.is_current()
    {
        return Ok(items
            .into_iter()
            .zip(prose)
            .map(|(item, prose)| Item { prose, ..item })
            .collect());
    }
    let started = SystemTime::now();
    let is_facade =
        |it: &Option<LibraryCrate>| it.as_ref().is_some_and(|it| it.is_member && it.name == FACADE);
    let facade = crates.iter().position(is_facade).context("the workspace has no crate `algo`")?;
    let library = Library { roots: crates.iter().map(|_| OnceCell::new()).collect(), crates };
    let mut walk = Walk {
        library: &library,
        seen: HashSet::new(),
        crate_paths: Vec::new(),
        items: Vec::new(),
    };
    walk.module(library.root(facade).context("the facade has no root")??, FACADE, 0)?;
    // A doctest imports from its own crate, and a solution through the facade.
    for example in walk.items.iter_mut().filter_map(|item| item.example.as_mut()) {
        for (name, path) in &walk.crate_paths {
            *example = example.replace(&format!("{name}::"), &format!("{path}::"));
        }
    }
    let modules = library.roots.iter().filter_map(OnceCell::get).flat_map(Module::descendants);
    let inputs = InputFiles::of(modules.map(|module| module.file.as_path()));
    if !inputs.is_newer_than(started) {
        let prose = Vec::from_iter(walk.items.iter().map(|item| &item.prose));
        cache.store("index", &key, &(inputs, &walk.items, prose));
    }
    Ok(walk.items)
}

/// The items that the crate at `root` surely offers at its top level, apart from its modules.
pub(crate) fn top_level_names(root: &Path) -> Result<BTreeSet<String>> {
    let krate = LibraryCrate {
        name: String::new(),
        root: root.to_owned(),
        is_member: true,
        dependencies: Vec::new(),
    };
    let library = Library { crates: vec![Some(krate)], roots: vec![OnceCell::new()] };
    let names = library.names(library.root(0).context("the crate has no root")??, None, 0)?;
    let is_item = |target| matches!(target, ImportTarget::Definition(_, it) if !it.is_uncertain);
    Ok(names
        .into_iter()
        .filter(|(_, target)| is_item(*target))
        .map(|(name, _)| name.to_owned())
        .collect())
}

struct Library {
    crates: Vec<Option<LibraryCrate>>,
    /// Each crate is read when a path first leads to it.
    roots: Vec<OnceCell<Module>>,
}

#[derive(Clone, Copy)]
struct ItemPlace<'a> {
    krate: usize,
    root: &'a Module,
    module: &'a Module,
}

#[derive(Clone, Copy)]
enum ImportTarget<'a> {
    Module(ItemPlace<'a>),
    Definition(ItemPlace<'a>, &'a Definition),
}

impl Library {
    fn root(&self, krate: usize) -> Option<Result<ItemPlace<'_>>> {
        let (file, cell) = (&self.crates[krate].as_ref()?.root, &self.roots[krate]);
        let root = match cell.get() {
            Some(root) => Ok(root),
            None => Module::read_crate(file).map(|root| cell.get_or_init(|| root)),
        };
        Some(root.map(|root| ItemPlace { krate, root, module: root }))
    }

    /// What `place` offers, by name: all of it, or only what is called `wanted`.
    fn names<'a>(
        &'a self,
        place: ItemPlace<'a>,
        wanted: Option<&str>,
        hops: usize,
    ) -> Result<Vec<(&'a str, ImportTarget<'a>)>> {
        let is_wanted = |name: &str| hops < MAX_HOPS && wanted.is_none_or(|wanted| wanted == name);
        let is_root = std::ptr::eq(place.module, place.root);
        let mut names = Vec::new();
        // An exported macro stands at its crate's root, wherever it was written.
        for module in if is_root { place.root.descendants() } else { vec![place.module] } {
            let is_here = |it: &&Definition| match it.kind {
                "macro" => is_root,
                _ => it.owner.is_none() && std::ptr::eq(module, place.module),
            };
            let own = module.definitions.iter().filter(is_here).filter(|it| is_wanted(&it.name));
            names.extend(own.map(|it| {
                (it.name.as_str(), ImportTarget::Definition(ItemPlace { module, ..place }, it))
            }));
        }
        for (name, path) in
            place.module.exports.iter().filter(|(name, _)| name == "*" || is_wanted(name))
        {
            for target in self.resolve(place, path, hops + 1)? {
                match (name.as_str(), target) {
                    ("*", ImportTarget::Module(source)) => {
                        names.extend(self.names(source, wanted, hops + 1)?)
                    }
                    ("*", _) => {}
                    // A function may share its name with the private module that holds it.
                    (_, ImportTarget::Module(place)) if !place.module.is_public => {}
                    _ => names.push((name.as_str(), target)),
                }
            }
        }
        let children = place
            .module
            .children
            .iter()
            .filter(|it| is_wanted(&it.name) && (it.is_public || wanted.is_some()));
        names.extend(children.map(|module| {
            (module.name.as_str(), ImportTarget::Module(ItemPlace { module, ..place }))
        }));
        Ok(names)
    }

    fn resolve<'a>(
        &'a self,
        from: ItemPlace<'a>,
        path: &[String],
        hops: usize,
    ) -> Result<Vec<ImportTarget<'a>>> {
        let Some((first, rest)) = path.split_first().filter(|_| hops < MAX_HOPS) else {
            return Ok(Vec::new());
        };
        let is_parent =
            |it: &&Module| it.children.iter().any(|child| std::ptr::eq(child, from.module));
        let local = match first.as_str() {
            "crate" => Some(from.root),
            "self" => Some(from.module),
            "super" => from.root.descendants().into_iter().find(is_parent),
            name => from.module.children.iter().find(|child| child.name == name),
        };
        let dependencies = self.crates[from.krate].iter().flat_map(|it| &it.dependencies);
        let start = match (local, dependencies.into_iter().find(|(name, _)| name == first)) {
            (Some(module), _) => Some(ItemPlace { module, ..from }),
            (None, dependency) => {
                dependency.and_then(|&(_, krate)| self.root(krate)).transpose()?
            }
        };
        let mut targets = Vec::from_iter(start.map(ImportTarget::Module));
        for name in rest {
            let module = targets.iter().find_map(|it| {
                if let ImportTarget::Module(place) = it { Some(*place) } else { None }
            });
            let Some(module) = module else { return Ok(Vec::new()) };
            targets = self
                .names(module, Some(name), hops)?
                .into_iter()
                .map(|(_, target)| target)
                .collect();
        }
        Ok(targets)
    }
}

struct Walk<'a> {
    library: &'a Library,
    /// What has a path already. An item that is exported twice keeps its first.
    seen: HashSet<*const Docs>,
    crate_paths: Vec<(String, String)>,
    items: Vec<Item>,
}

impl<'a> Walk<'a> {
    fn module(&mut self, place: ItemPlace<'a>, path: &str, depth: usize) -> Result<()> {
        if depth > MAX_HOPS || !self.seen.insert(&place.module.docs) {
            return Ok(());
        }
        if let (true, Some(krate)) =
            (std::ptr::eq(place.module, place.root), &self.library.crates[place.krate])
        {
            self.crate_paths.push((krate.name.clone(), path.to_owned()));
        }
        self.items.push(item(path, "module", &place.module.docs, place));
        for (name, target) in self.library.names(place, None, 0)? {
            let path = format!("{path}::{name}");
            match target {
                ImportTarget::Module(inner) => self.module(inner, &path, depth + 1)?,
                ImportTarget::Definition(place, definition) => {
                    self.definition(place, definition, &path)
                }
            }
        }
        Ok(())
    }

    fn definition(&mut self, place: ItemPlace<'a>, definition: &'a Definition, path: &str) {
        if definition.docs.is_hidden || !self.seen.insert(&definition.docs) {
            return;
        }
        let mut own = item(path, definition.kind, &definition.docs, place);
        own.signature.clone_from(&definition.signature);
        let mut methods = Vec::new();
        for module in place.root.descendants() {
            let is_method = |it: &&Definition| {
                it.owner.as_ref() == Some(&definition.name) && !it.docs.is_hidden
            };
            for member in module.definitions.iter().filter(is_method) {
                let mut method = item(
                    &format!("{path}::{}", member.name),
                    "method",
                    &member.docs,
                    ItemPlace { module, ..place },
                );
                method.signature.clone_from(&member.signature);
                method.example = method.example.or(own.example.clone());
                methods.push(method);
            }
        }
        if own.costs.is_empty() {
            own.costs = place.module.docs.costs();
        }
        if own.costs.is_empty() {
            own.costs = costs_of_methods(&methods);
        }
        let others = [&place.module.docs, &place.root.docs].into_iter().flat_map(Docs::examples);
        own.example = own
            .example
            .or(methods.iter().find_map(|it| it.example.clone()))
            .or(others.into_iter().next());
        methods
            .iter_mut()
            .filter(|it| it.example.is_none())
            .for_each(|it| it.example = own.example.clone());
        self.items.push(own);
        self.items.append(&mut methods);
    }
}

fn item(path: &str, kind: &str, docs: &Docs, place: ItemPlace) -> Item {
    Item {
        path: path.to_owned(),
        kind: kind.to_owned(),
        signature: None,
        purpose: docs.purpose(),
        costs: docs.costs(),
        aliases: docs.aliases.clone(),
        example: docs.examples().chain(place.module.docs.examples()).next(),
        verified_by: docs.verified_by(),
        file_verified_by: place.module.docs.verified_by(),
        file: place.module.file.clone(),
        prose: docs.prose(),
    }
}

/// The first few costs among `methods`, each with the first method that has it.
fn costs_of_methods(methods: &[Item]) -> Vec<String> {
    let mut firsts: Vec<(&str, &str)> = Vec::new();
    for method in methods.iter().filter(|method| !["len", "is_empty"].contains(&method.name())) {
        if let Some(cost) =
            method.costs.first().filter(|cost| firsts.iter().all(|it| it.1 != *cost))
        {
            firsts.push((method.name(), cost));
        }
    }
    match firsts[..] {
        [(_, cost)] => vec![cost.to_owned()],
        _ => firsts.iter().take(3).map(|(name, cost)| format!("`{name}` {cost}")).collect(),
    }
}
