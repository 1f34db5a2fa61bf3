//! Where each crate goes in the bundle, under names that clash with nothing.

use rustc_hash::FxHashSet;

use crate::bundle::harness::Harness;
use crate::bundle::model::{Binding, Crate, CrateId, Kind, Target, Visibility};
use crate::bundle::reach::Plan;
use crate::bundle::rewrite::{Force, Piece, Rewrite};
use crate::bundle::syntax::{Name, Span, spell};

pub(in crate::bundle) struct Layout {
    /// The one module that the bundle adds to the solution.
    pub(super) module: Name,
    /// The crate that is that module, if the solution names only one at its top level: then the
    /// solution needs no change. The crates that it has no name for go in the submodule named here.
    pub(super) host: Option<(CrateId, Name)>,
    /// The other crates, in order.
    pub(super) guests: Vec<Guest>,
    pub(super) solution: CrateId,
}

pub(super) struct Guest {
    pub id: CrateId,
    pub name: Name,
    /// It is in the host's module itself, and not among the crates that the host has no name for.
    pub is_named: bool,
    /// The host's `pub extern crate`, whose place its module takes.
    pub export: Option<Span>,
}

impl Layout {
    pub fn new(solution: &Crate, plan: &Plan, harness: &dyn Harness) -> Self {
        let root = solution.id.root_scope();
        let mut at_top = plan.crate_uses.iter().filter(|used| used.module == root);
        let host = at_top.next().filter(|first| {
            // The guests would see the host's private items, so none may know its types.
            let is_depended_on =
                plan.libraries.iter().any(|&id| solution[id].upstream.contains_key(&first.krate));
            let is_taken = solution[root].bindings.contains_key(&first.name)
                || harness.taken_modules().contains(&first.name.as_str());
            at_top.all(|other| other.name == first.name)
                && !is_depended_on
                && !is_taken
                && !solution[first.krate].has_own_prelude
        });
        let module =
            host.map_or_else(|| free_name(solution, plan, "pasteup"), |host| host.name.clone());
        let host = host.map(|host| (host.krate, free_name(solution, plan, "deps")));

        let mut ids: Vec<CrateId> = plan.libraries.clone();
        ids.retain(|&id| host.as_ref().is_none_or(|(host, _)| *host != id));
        ids.sort_by_key(|&id| {
            (&solution[id].name, &solution[id].package.version, &solution[id].package.id)
        });
        let mut taken = FxHashSet::default();
        let guest = |id: CrateId| {
            if let Some((host, _)) = host {
                if let Some((name, export)) = export_of(solution, host, id) {
                    return Guest { id, name, is_named: true, export: Some(export) };
                }
                if let Some(name) = name_through_facade(solution, plan, host, id) {
                    return Guest { id, name, is_named: true, export: None };
                }
            }
            let own = &solution[id].name;
            let mut names = std::iter::once(own.clone())
                .chain((2..).map(|count| format!("{own}_{count}").into()));
            let name = names.find(|name: &Name| taken.insert(name.clone())).unwrap_or_default();
            Guest { id, name, is_named: false, export: None }
        };
        let guests = ids.into_iter().map(guest).collect();
        Self { module, host, guests, solution: solution.id }
    }

    /// The name of a crate's module.
    pub(super) fn name(&self, id: CrateId) -> &str {
        self.guest(id).map_or(&self.module, |guest| &guest.name)
    }

    pub(super) fn path(&self, id: CrateId) -> String {
        let module = spell(&self.module);
        match (self.guest(id), &self.host) {
            _ if id == self.solution => "crate".to_owned(),
            (None, _) => format!("crate::{module}"),
            (Some(Guest { name, is_named: false, .. }), Some((_, others))) => {
                format!("crate::{module}::{others}::{}", spell(name))
            }
            (Some(guest), _) => format!("crate::{module}::{}", spell(&guest.name)),
        }
    }

    fn guest(&self, id: CrateId) -> Option<&Guest> {
        self.guests.iter().find(|guest| guest.id == id)
    }

    /// Makes crates' names work: by an import at the end of the module where that can be done, so
    /// that the text stays as written, and else by rewriting them.
    pub(super) fn crate_names(
        &self,
        solution: &Crate,
        plan: &Plan,
        harness: &dyn Harness,
    ) -> Vec<Rewrite> {
        let exports = self.guests.iter().filter_map(|guest| guest.export);
        let mut rewrites: Vec<Rewrite> = exports.map(Rewrite::delete).collect();
        let mut imported = FxHashSet::default();
        for used in &plan.crate_uses {
            let respelt = Rewrite::new(used.head, [Piece::Crate(used.krate)]);
            let module = &solution[used.module];
            let is_top = used.module == solution.id.root_scope();
            let may_import =
                !(module.bindings.contains_key(&used.name) || (is_top && harness.calls_solution()));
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

/// The name under which `host` offers the crate `guest`, and the item that does so.
fn export_of(solution: &Crate, host: CrateId, guest: CrateId) -> Option<(Name, Span)> {
    let bindings = solution[host.root_scope()].bindings.iter();
    let exports = bindings.flat_map(|(name, bindings)| bindings.iter().map(move |it| (name, it)));
    let root = Kind::Module(guest.root_scope());
    let export = |(name, binding): (&Name, &Binding)| {
        let is_guest = matches!(binding.target, Target::Item(kind) if kind == root);
        let extent = solution[binding.unit].extent.filter(|_| is_guest)?;
        let is_plain = binding.visibility == Visibility::Public && !binding.is_conditional;
        // A macro call may make more than this one item.
        let is_written = solution.text(extent).trim_end().ends_with(&format!("{name};"));
        (is_plain && is_written).then(|| (name.clone(), extent))
    };
    exports.filter_map(export).min()
}

/// A name for `guest` if the host is one `pub use facade::*`: the facade's name for it, or `library`
/// for the facade itself.
fn name_through_facade(
    solution: &Crate,
    plan: &Plan,
    host: CrateId,
    guest: CrateId,
) -> Option<Name> {
    let root = &solution[host.root_scope()];
    let is_facade = |id: &&CrateId| {
        solution[host].glob_sources.contains(id)
            && plan.libraries.iter().any(|&it| export_of(solution, **id, it).is_some())
    };
    let facade = *plan.libraries.iter().find(is_facade).filter(|_| root.globs.len() == 1)?;
    if guest == facade {
        return Some(free_name(solution, plan, "library"));
    }
    export_of(solution, facade, guest).map(|it| it.0).filter(|it| !root.bindings.contains_key(it))
}

/// `wanted`, or the nearest thing to it that no module of the bundle has: a glob may carry it anywhere.
fn free_name(solution: &Crate, plan: &Plan, wanted: &str) -> Name {
    let is_taken = |name: &Name| {
        let has = |krate: &Crate| {
            krate.extern_prelude.contains_key(name)
                || krate.scopes.iter().any(|it| it.bindings.contains_key(name))
        };
        plan.crates(solution).any(has)
    };
    let mut name = Name::new(wanted);
    while is_taken(&name) {
        name = format!("{name}_").into();
    }
    name
}
