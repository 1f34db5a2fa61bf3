//! Where each crate goes in the bundle, under names that clash with nothing.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bundle::model::{Crate, CrateId, Namespace, ScopeId};
use crate::bundle::reach::Plan;
use crate::bundle::resolve::{Origin, resolve_name};
use crate::bundle::rewrite::{Force, Piece, Rewrite};
use crate::bundle::syntax::{Name, spell};
use crate::leetcode::declarations::TAKEN_MODULES;
use crate::profile::Shape;

pub(super) struct Layout {
    /// The one module that the bundle adds to the solution.
    pub module: Name,
    /// The crate that is that module, if the solution names only one at its top level: then the
    /// solution needs no change. The others go in the submodule named here.
    pub host: Option<(CrateId, Name)>,
    /// The other crates, in order, with the names of their modules.
    pub guests: Vec<(CrateId, Name)>,
    names: FxHashMap<CrateId, Name>,
    solution: CrateId,
}

impl Layout {
    pub fn new(solution: &Crate, plan: &Plan, shape: Shape) -> Self {
        let root = solution.id.root_scope();
        let mut at_top = plan.crate_uses.iter().filter(|used| used.module == root);
        let host = at_top.next().filter(|first| {
            // The guests would see the host's private items, so none may know its types.
            let is_depended_on =
                plan.libraries.iter().any(|&id| solution[id].upstream.contains_key(&first.krate));
            let is_taken = solution[root].bindings.contains_key(&first.name)
                || (shape == Shape::LeetCode && TAKEN_MODULES.contains(&first.name.as_str()));
            at_top.all(|other| other.name == first.name) && !is_depended_on && !is_taken
        });
        let module =
            host.map_or_else(|| free_name(solution, root, "pasteup"), |host| host.name.clone());
        let host =
            host.map(|host| (host.krate, free_name(solution, host.krate.root_scope(), "deps")));

        let mut ids: Vec<CrateId> = plan.libraries.clone();
        ids.retain(|&id| host.as_ref().is_none_or(|(host, _)| *host != id));
        ids.sort_by_key(|&id| {
            (&solution[id].name, &solution[id].package.version, &solution[id].package.id)
        });
        let mut taken = FxHashSet::default();
        let unique = |id: CrateId| {
            let own = &solution[id].name;
            let mut names = std::iter::once(own.clone())
                .chain((2..).map(|count| format!("{own}_{count}").into()));
            (id, names.find(|name: &Name| taken.insert(name.clone())).unwrap_or_default())
        };
        let guests: Vec<(CrateId, Name)> = ids.into_iter().map(unique).collect();
        let names = guests
            .iter()
            .cloned()
            .chain(host.iter().map(|(id, _)| (*id, module.clone())))
            .collect();
        Self { module, host, guests, names, solution: solution.id }
    }

    /// The name of a crate's module.
    pub fn name(&self, id: CrateId) -> &str {
        self.names.get(&id).map_or("", Name::as_str)
    }

    pub fn path(&self, id: CrateId) -> String {
        let (module, name) = (spell(&self.module), spell(self.name(id)));
        match &self.host {
            _ if id == self.solution => "crate".to_owned(),
            Some((host, _)) if *host == id => format!("crate::{module}"),
            Some((_, guests)) => format!("crate::{module}::{guests}::{name}"),
            None => format!("crate::{module}::{name}"),
        }
    }

    /// Makes crates' names work: by an import at the end of the module where that can be done, so
    /// that the text stays as written, and else by respelling them.
    pub fn crate_names(&self, solution: &Crate, plan: &Plan, shape: Shape) -> Vec<Rewrite> {
        let mut rewrites = Vec::new();
        let mut imported = FxHashSet::default();
        for used in &plan.crate_uses {
            let respelt = Rewrite::new(used.head, [Piece::Crate(used.krate)]);
            let module = &solution[used.module];
            let is_top = used.module == solution.id.root_scope();
            let may_import =
                !(module.bindings.contains_key(&used.name) || (is_top && shape == Shape::LeetCode));
            match module.end.filter(|_| may_import) {
                _ if is_top && self.host.is_some() => {}
                Some(end) if imported.insert((used.module, used.name.clone())) => {
                    let import =
                        [Piece::Crate(used.krate), Piece::Rename(used.krate, used.name.clone())];
                    rewrites.push(Rewrite::new(
                        end,
                        ["\nuse ".into()].into_iter().chain(import).chain([";\n".into()]),
                    ));
                }
                Some(_) => {}
                None => {
                    rewrites.push(respelt);
                    continue;
                }
            }
            rewrites.push(respelt.with(Force::Allowed));
        }
        rewrites
    }
}

/// `wanted`, or the nearest thing to it that means nothing in `scope`.
fn free_name(solution: &Crate, scope: ScopeId, wanted: &str) -> Name {
    let mut name = Name::new(wanted);
    while resolve_name(solution, scope, &name, Namespace::Types).origin != Origin::Unknown {
        name = format!("{name}_").into();
    }
    name
}
