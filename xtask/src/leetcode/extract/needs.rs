//! Chooses what the extract holds: the solution, and all that it names.

use std::collections::{BTreeMap, BTreeSet, HashSet};
use std::ops::Range;

use anyhow::{Result, ensure};

use super::items::{ItemForm, Mentions, Segments};
use super::tree::{ItemId, ModuleTree, Reached, Referent};

/// The comments between which other tools put the part that goes to the judge.
const MARKERS: [(&str, &str); 6] = [
    ("@lc code=start", "@lc code=end"),
    ("@lc code=begin", "@lc code=end"),
    ("submission codes start here", "submission codes end"),
    ("leetcode submit region begin", "leetcode submit region end"),
    ("@leet start", "@leet end"),
    ("- snip -", "- snip -"),
];

/// The judge's types, with their fields or variants. A type with others is the author's own.
const JUDGES_TYPES: [(&str, &[&str]); 3] = [
    ("ListNode", &["val", "next"]),
    ("TreeNode", &["val", "left", "right"]),
    ("NestedInteger", &["Int", "List"]),
];

/// The traits that the judge derives for those. Only `ListNode` has the last.
const DERIVED: [&str; 4] = ["Debug", "PartialEq", "Eq", "Clone"];

/// A call of any other macro may be of one that the package exports from anywhere.
const STANDARD_MACROS: &str = "assert assert_eq assert_ne cfg concat dbg debug_assert debug_assert_eq \
    debug_assert_ne eprint eprintln format format_args matches panic print println stringify \
    thread_local todo unimplemented unreachable vec write writeln";

pub(super) struct Needs {
    pub tree: ModuleTree,
    pub items: BTreeSet<ItemId>,
    /// The members that stay of each `impl`, by their indices.
    pub members: BTreeSet<(ItemId, usize)>,
    /// The modules that have, or lead to, something that stays.
    pub modules: BTreeSet<usize>,
    /// The macros from elsewhere that each module calls.
    pub macros: BTreeMap<usize, BTreeSet<ItemId>>,
    /// The `Solution` that the solution's file means.
    solution_type: Option<ItemId>,
    /// Where the solution is in its file, if markers say.
    marked: Option<Range<usize>>,
    words: HashSet<String>,
    has_dependency: bool,
}

impl Needs {
    pub(super) fn of(mut tree: ModuleTree) -> Result<Self> {
        let own = tree.solution;
        let solution = tree.lookup(own, "Solution", own)?;
        let mut needs = Self {
            solution_type: solution.referents.iter().find_map(item_of),
            marked: marked_part(&tree.modules[own].text),
            tree,
            items: BTreeSet::new(),
            members: BTreeSet::new(),
            modules: BTreeSet::new(),
            macros: BTreeMap::new(),
            words: HashSet::new(),
            has_dependency: false,
        };
        needs.keep_module(own);
        match needs.solution_type.filter(|&id| needs.is_judges(id)) {
            Some(id) => _ = needs.items.insert(id),
            None => needs.keep_reached(solution)?,
        }
        for id in needs.tree.items_of(own).filter(|&id| needs.is_solution(id)).collect::<Vec<_>>() {
            needs.keep(id)?;
        }
        // Nothing names an `impl`, and only a method's name tells that a trait is used.
        let mut before = (0, 0);
        while before != (needs.items.len(), needs.members.len()) {
            before = (needs.items.len(), needs.members.len());
            for id in
                Vec::from_iter((0..needs.tree.modules.len()).flat_map(|it| needs.tree.items_of(it)))
            {
                needs.consider(id)?;
            }
        }
        needs.check_editions().map(|()| needs)
    }

    /// Whether the file is its crate's root, and the bundler needs nothing done to it.
    pub(super) fn is_root_as_it_is(&self) -> bool {
        let own = self.tree.solution;
        let is_plain =
            |&id: &ItemId| id.0 == own || self.tree.is_within(id.0, own) && !self.is_judges(id);
        own == 0 && self.marked.is_none() && self.items.iter().all(is_plain)
    }

    pub(super) fn is_named(&self, name: &str) -> bool {
        self.words.contains(name)
    }

    /// Whether it names a dependency, or asks for what only Cargo sets.
    pub(super) fn needs_cargo(&self) -> bool {
        let has = |word: &str| self.words.contains(word);
        self.has_dependency
            || has("feature") && (has("cfg") || has("cfg_attr"))
            || has("env")
            || has("option_env")
    }

    /// Whether the item is a copy of one of the judge's types.
    pub(super) fn is_judges(&self, id: ItemId) -> bool {
        let item = self.tree.item(id);
        let ItemForm::Type(parts) = &item.form else { return false };
        let is_it = |(name, its): &(&str, &[&str])| {
            item.names == [*name]
                && parts.len() == its.len()
                && its.iter().all(|it| parts.contains(&it.to_string()))
        };
        JUDGES_TYPES.iter().any(is_it) || self.solution_type == Some(id) && parts.is_empty()
    }

    /// Whether the item of the solution's file stays, whatever names it.
    fn is_solution(&self, id: ItemId) -> bool {
        let item = self.tree.item(id);
        let is_optional = match &item.form {
            ItemForm::Module { .. } => true,
            ItemForm::Import { .. } => item.visibility.is_empty(),
            // The package's own trait for its tests, which only passes each call on.
            ItemForm::Impl { implemented: Some(path), .. } => {
                ["super", "crate"].contains(&path[0].as_str())
            }
            _ => item.names == ["main"],
        };
        !item.is_test && !is_optional && self.is_marked(id)
    }

    fn is_marked(&self, id: ItemId) -> bool {
        let range = &self.tree.item(id).range;
        let part = self.marked.as_ref().filter(|_| id.0 == self.tree.solution);
        part.is_none_or(|part| range.start < part.end && part.start < range.end)
    }

    fn keep(&mut self, id: ItemId) -> Result<()> {
        self.keep_module(id.0);
        if !self.items.insert(id) {
            return Ok(());
        }
        let item = self.tree.item(id).clone();
        match &item.form {
            _ if self.is_judges(id) => Ok(()),
            ItemForm::Import { path, .. } => {
                let reached = self.tree.resolve(id.0, path, true)?;
                self.keep_reached(reached)
            }
            ItemForm::Impl { implemented, .. }
                if implemented.is_some() || id.0 == self.tree.solution && self.is_marked(id) =>
            {
                self.follow(id.0, id.0, &item.mentions)?;
                (0..item.members.len()).try_for_each(|index| self.keep_member(id, index))
            }
            _ => self.follow(id.0, id.0, &item.mentions),
        }
    }

    fn keep_member(&mut self, id: ItemId, index: usize) -> Result<()> {
        let member = self.tree.item(id).members[index].clone();
        if member.is_test || !self.members.insert((id, index)) {
            return Ok(());
        }
        self.keep(id)?;
        self.follow(id.0, id.0, &member.mentions)
    }

    fn keep_module(&mut self, module: usize) {
        self.modules.extend(self.tree.ancestors(module));
    }

    fn keep_reached(&mut self, reached: Reached) -> Result<()> {
        for referent in &reached.referents {
            match *referent {
                Referent::Item(id) => self.keep(id)?,
                Referent::Module(module) => self.keep_module(module),
                Referent::Dependency => self.has_dependency = true,
                Referent::Given => {}
            }
        }
        reached.imports.into_iter().try_for_each(|id| self.keep(id))
    }

    /// Keeps what `mentions` name in `module`. They are written in `home`, which differs for a macro.
    fn follow(&mut self, module: usize, home: usize, mentions: &Mentions) -> Result<()> {
        self.words.extend(mentions.words.iter().cloned());
        let mut paths: Vec<Segments> = mentions.paths.iter().map(|it| it.0.clone()).collect();
        for import in &mentions.imports {
            let ItemForm::Import { path, is_glob } = &import.form else { continue };
            let under =
                mentions.paths.iter().filter(|it| *is_glob || import.names.first() == it.0.first());
            paths.extend(under.map(|(used, _)| [path, &used[usize::from(!is_glob)..]].concat()));
            paths.push(path.clone());
        }
        for path in paths {
            let mut reached =
                self.tree.resolve(if path[0] == "crate" { home } else { module }, &path, false)?;
            // At the top level the judge's own type has that name, and needs no import.
            let is_its = |&id: &ItemId| self.is_judges(id) && self.tree.item(id).names == path[..1];
            let judges = reached.referents.iter().find_map(item_of).filter(is_its);
            if let Some(id) = judges.filter(|_| module == self.tree.solution) {
                self.items.insert(id);
                continue;
            } else if path.len() == 1 {
                // A variable may have the name of a module, or of a macro.
                reached.referents.retain(|it| !matches!(it, Referent::Module(_)));
            }
            if !reached.referents.is_empty()
                || path.last().is_some_and(|it| it.starts_with(char::is_uppercase))
            {
                self.keep_reached(reached)?;
            }
        }
        for name in &mentions.macros {
            let Some(id) = self.find_macro(module, name)? else {
                let reached = self.tree.lookup(module, name, module)?;
                let is_outside =
                    |it: &Referent| matches!(it, Referent::Given | Referent::Dependency);
                if reached.referents.iter().any(is_outside) {
                    self.keep_reached(reached)?;
                }
                continue;
            };
            if self.macros.entry(module).or_default().insert(id) {
                self.items.insert(id);
                self.follow(module, id.0, &self.tree.item(id).mentions.clone())?;
            }
        }
        Ok(())
    }

    /// The definition in `module` or around it, else the only one in the modules that may share theirs.
    fn find_macro(&mut self, module: usize, name: &str) -> Result<Option<ItemId>> {
        let named = |tree: &ModuleTree, module: usize| {
            let is_it = |id: &ItemId| {
                let item = tree.item(*id);
                matches!(item.form, ItemForm::Macro) && !item.is_test && item.names == [name]
            };
            Vec::from_iter(tree.items_of(module).filter(is_it))
        };
        let near =
            self.tree.ancestors(module).map(|it| named(&self.tree, it)).find(|it| !it.is_empty());
        let mut found = near.unwrap_or_default();
        let passes = if STANDARD_MACROS.split(' ').any(|it| it == name) { 1 } else { 2 };
        for is_anywhere in [false, true].into_iter().take(passes) {
            let mut ahead = Vec::from_iter(
                (0..self.tree.modules.len()).filter(|&it| self.tree.modules[it].parent.is_none()),
            );
            ahead.retain(|_| found.is_empty());
            while let Some(module) = ahead.pop() {
                found.extend(named(&self.tree, module));
                for id in self.tree.items_of(module) {
                    let item = self.tree.item(id);
                    if let ItemForm::Module { shares_macros, .. } = item.form
                        && (shares_macros || is_anywhere)
                        && !item.is_test
                    {
                        ahead.extend(self.tree.child(id)?);
                    }
                }
            }
        }
        if found.iter().all(|id| id.0 == module && module == self.tree.solution) {
            self.items.extend(&found);
        } else {
            ensure!(
                found.len() == 1,
                "the package has several macros called `{name}`\nhelp: rename all but the one that the solution means"
            );
        }
        Ok(found.pop())
    }

    /// Keeps the item if it has come to be needed, though nothing names it.
    fn consider(&mut self, id: ItemId) -> Result<()> {
        let item = self.tree.item(id);
        let is_in_use = id.0 == self.tree.solution
            || self.items.range((id.0, 0)..(id.0 + 1, 0)).any(|&it| {
                !matches!(self.tree.item(it).form, ItemForm::Import { .. }) && !self.is_judges(it)
            });
        match item.form.clone() {
            _ if item.is_test => Ok(()),
            ItemForm::Impl { implemented, implementor } => {
                self.consider_impl(id, implemented, &implementor)
            }
            // Any import from outside may be of a trait, and so may one with no name.
            ItemForm::Import { path, is_glob } if is_in_use => {
                let is_unnamed = item.names == ["_"];
                let is_capital = item.names.iter().any(|it| it.starts_with(char::is_uppercase));
                let reached = self.tree.resolve(id.0, &path, true)?;
                let stays = match reached.referents.first() {
                    Some(Referent::Given) => reached.imports.is_empty() || is_capital,
                    Some(Referent::Dependency) => is_glob || is_capital || is_unnamed,
                    Some(Referent::Item(it)) => {
                        is_unnamed || is_glob && self.items.contains(it) || self.is_called(*it)
                    }
                    _ => false,
                };
                if stays { self.keep(id) } else { Ok(()) }
            }
            ItemForm::Trait if self.is_called(id) => {
                let name = item.names.concat();
                for module in self.modules.clone() {
                    let reached = self.tree.lookup(module, &name, module)?;
                    let has_code = self.items.range((module, 0)..(module + 1, 0)).next().is_some();
                    if has_code
                        && reached.referents.contains(&Referent::Item(id))
                        && self.calls_from(module, id)
                    {
                        self.keep_reached(reached)?;
                    }
                }
                Ok(())
            }
            _ => Ok(()),
        }
    }

    /// Whether it is a trait, and what stays has the name of one of its methods.
    fn is_called(&self, id: ItemId) -> bool {
        self.tree.item(id).members.iter().flat_map(|it| &it.names).any(|it| self.words.contains(it))
    }

    /// The same for what stays of `module`, and of the macros that it calls.
    fn calls_from(&self, module: usize, called: ItemId) -> bool {
        let own = self
            .items
            .range((module, 0)..(module + 1, 0))
            .chain(self.macros.get(&module).into_iter().flatten());
        let members = self
            .members
            .iter()
            .filter(|it| it.0.0 == module)
            .map(|&(id, index)| &self.tree.item(id).members[index]);
        let code =
            own.filter(|&&id| !self.is_judges(id)).map(|&id| self.tree.item(id)).chain(members);
        let mut words = code.flat_map(|it| &it.mentions.words);
        words.any(|word| self.tree.item(called).members.iter().any(|it| it.names.contains(word)))
    }

    fn consider_impl(
        &mut self,
        id: ItemId,
        implemented: Option<Segments>,
        implementor: &[Segments],
    ) -> Result<()> {
        let mut items_at = |path: &Segments| {
            Ok(self.tree.resolve(id.0, path, false)?.referents.iter().find_map(item_of))
        };
        let own_trait = implemented.as_ref().map(&mut items_at).transpose()?.flatten();
        let types = implementor.iter().map(items_at).collect::<Result<Vec<_>>>()?;
        let is_alias = |it: &ItemId| matches!(self.tree.item(*it).form, ItemForm::Alias);
        if types.iter().flatten().any(|it| !self.items.contains(it) && !is_alias(it)) {
            return Ok(());
        }
        let (own, members) = (self.tree.solution, self.tree.item(id).members.clone());
        let judges = types.first().copied().flatten().filter(|&it| self.is_judges(it));
        let is_own_member = |name: &String| {
            let marked = self.tree.items_of(own).filter(|&it| it != id && self.is_solution(it));
            let inherent = marked.filter(|&it| match &self.tree.item(it).form {
                ItemForm::Impl { implemented: None, implementor: its } => {
                    its.first().and_then(|it| it.last())
                        == implementor.first().and_then(|it| it.last())
                }
                _ => false,
            });
            inherent.flat_map(|it| &self.tree.item(it).members).any(|it| it.names.contains(name))
        };
        let is_of_solution =
            types.first().is_some_and(|it| it.is_some() && *it == self.solution_type);
        let may_repeat = id.0 == own || is_of_solution;
        let fresh = Vec::from_iter(
            (0..members.len())
                .filter(|&it| !(may_repeat && members[it].names.iter().any(is_own_member))),
        );
        if let Some(path) = implemented {
            let has_clone = judges.is_some_and(|it| self.tree.item(it).names == ["ListNode"]);
            let is_derived = judges.is_some()
                && !is_of_solution
                && DERIVED[..3 + usize::from(has_clone)].contains(&path[path.len() - 1].as_str());
            let is_for_kept = types.iter().flatten().any(|it| self.items.contains(it));
            let is_the_solution =
                id.0 == own && self.is_marked(id) && (members.is_empty() || !fresh.is_empty());
            let stays = is_the_solution
                || own_trait.map_or(!is_derived && is_for_kept, |it| self.items.contains(&it));
            return if stays { self.keep(id) } else { Ok(()) };
        }
        if !types.iter().flatten().any(|it| self.items.contains(it)) {
            return Ok(());
        }
        // Where the file only passes its solution on, all of that is for the judge to call.
        let has_impl = self
            .tree
            .items_of(own)
            .any(|it| self.is_solution(it) && !self.tree.item(it).members.is_empty());
        let is_whole =
            !has_impl && id.0 != own && (is_of_solution || self.tree.is_within(id.0, own));
        for index in fresh {
            let is_judges = judges.is_some() && members[index].names == ["new"];
            if !is_judges
                && (is_whole || members[index].names.iter().any(|it| self.words.contains(it)))
            {
                self.keep_member(id, index)?;
            }
        }
        Ok(())
    }

    /// The extract has one edition, in which another's code could mean something else.
    fn check_editions(&self) -> Result<()> {
        for &id in self.items.iter().filter(|&&id| !self.is_judges(id)) {
            let is_code = !matches!(
                self.tree.item(id).form,
                ItemForm::Import { .. } | ItemForm::Alias | ItemForm::Type(_)
            );
            let root = &self.tree.modules[self.tree.ancestors(id.0).last().unwrap_or(0)];
            ensure!(
                !is_code || root.edition == self.tree.modules[0].edition,
                "the solution needs code of `{}`, which has its own node types and another edition\nhelp: give both packages one edition",
                root.name
            );
        }
        Ok(())
    }
}

fn item_of(referent: &Referent) -> Option<ItemId> {
    if let Referent::Item(id) = referent { Some(*id) } else { None }
}

fn marked_part(text: &str) -> Option<Range<usize>> {
    let find = |marker: &str, from: usize| {
        let line_start = |at: usize| text[..at].rfind('\n').map_or(0, |it| it + 1);
        let mut places = text[from..].match_indices(marker).map(|it| from + it.0);
        places.find(|&at| text[line_start(at)..].trim_start().starts_with("//"))
    };
    MARKERS.iter().find_map(|(start, end)| {
        let start = find(start, 0)? + start.len();
        Some(start..find(end, start).unwrap_or(text.len()))
    })
}
