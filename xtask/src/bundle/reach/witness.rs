//! What the compiler saw run, which lets code go that names alone would keep.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::bundle::model::{Crate, Header, Impl, Kind, Namespace, TypeShape, UnitId};
use crate::bundle::resolve::resolve;
use crate::bundle::syntax::SpanSet;

/// These stand for their types among the names of an impl's header, and the words of an error.
pub(in crate::bundle) const TUPLE: &str = "(";
pub(in crate::bundle) const REFERENCE: &str = "&";

pub(in crate::bundle) struct Witness<'a> {
    /// The code that the compiler made machine code of.
    pub live: &'a SpanSet,
    pub live_rounds: &'a FxHashSet<UnitId>,
    /// The units that have code for another target or profile, which it did not see.
    pub unseen: &'a FxHashSet<UnitId>,
    pub restored: &'a Restored,
}

/// What never runs, but has turned out to be needed for the rest to compile or to mean the same.
#[derive(Clone, Default, PartialEq, Serialize, Deserialize)]
pub(in crate::bundle) struct Restored {
    pub members: BTreeSet<String>,
    /// Each is the words of an error: an impl stays if its header has no other names.
    pub impls: BTreeSet<BTreeSet<String>>,
    /// The names in the headers of impls that others need for their supertraits.
    pub supertraits: BTreeSet<BTreeSet<String>>,
    /// The traits whose impls all stay.
    pub traits: BTreeSet<String>,
    /// The impls for `i32` and `f64` stay: a literal takes those types unless one impl is left.
    pub literal_types: bool,
    pub all_impls: bool,
}

impl Restored {
    /// Restores the impls that those among `units` need for their supertraits. Returns whether
    /// there were new ones.
    pub fn add_supertraits<'a>(
        &mut self,
        crates: impl Iterator<Item = &'a Crate>,
        units: &FxHashSet<UnitId>,
    ) -> bool {
        let before = self.supertraits.len();
        for (krate, block) in
            crates.flat_map(|krate| krate.impls.iter().map(move |block| (krate, block)))
        {
            let Header::Trait { implemented: TypeShape { path: Some(path), .. }, implementor } =
                &block.header
            else {
                continue;
            };
            if !units.contains(&block.unit) {
                continue;
            }
            for item in resolve(krate, path, Namespace::Types).items {
                let Kind::Trait(id) = item.kind else { continue };
                for supertrait in &krate[id].supertraits {
                    let mut names = Vec::new();
                    add_names(supertrait, &mut names);
                    add_names(implementor, &mut names);
                    self.supertraits.insert(names.into_iter().map(str::to_owned).collect());
                }
            }
        }
        self.supertraits.len() > before
    }
}

impl Witness<'_> {
    pub(super) fn is_live(&self, solution: &Crate, id: UnitId) -> bool {
        match &solution[id] {
            unit if unit.round.is_some() => self.live_rounds.contains(&id),
            unit => unit.extent.is_some_and(|extent| self.live.meets(extent)),
        }
    }

    pub(super) fn is_unseen(&self, solution: &Crate, id: UnitId) -> bool {
        let mut units = std::iter::successors(Some(id), |&id| solution[id].parent);
        !self.unseen.is_empty() && units.any(|id| self.unseen.contains(&id))
    }

    /// Whether nothing of a library's trait impl runs, and nothing has shown it to be needed.
    pub(super) fn rules_out(&self, solution: &Crate, implementation: &Impl) -> bool {
        let Impl {
            unit,
            header: Header::Trait { implemented, implementor },
            is_traceable: true,
            ..
        } = implementation
        else {
            return false;
        };
        let mut names = Vec::new();
        add_names(implemented, &mut names);
        add_names(implementor, &mut names);
        let Restored { impls, supertraits, traits, literal_types, all_impls, .. } = self.restored;
        let is_restored = *all_impls
            || names.first().is_none_or(|&name| name == "Drop" || traits.contains(name))
            || (*literal_types && names.iter().any(|name| matches!(*name, "i32" | "f64")))
            || supertraits.contains(&names.iter().map(|&name| name.to_owned()).collect())
            || impls.iter().any(|words| names.iter().all(|name| words.contains(*name)));
        unit.krate != solution.id
            && (solution[*unit].has_code || is_bundled(solution, implemented))
            && !is_restored
            && !self.is_live(solution, *unit)
            && !self.is_unseen(solution, *unit)
    }
}

fn add_names<'a>(shape: &'a TypeShape, names: &mut Vec<&'a str>) {
    let name = shape.path.as_ref().and_then(|path| path.segments.last());
    names.extend(name.map(|name| name.as_str()).filter(|name| *name != "Self"));
    names.extend(shape.is_tuple.then_some(TUPLE));
    names.extend(shape.is_reference.then_some(REFERENCE));
    shape.parts.iter().for_each(|part| add_names(part, names));
}

/// A standard trait with no methods, such as `Copy`, changes what other code does; a bundled one cannot.
fn is_bundled(solution: &Crate, implemented: &TypeShape) -> bool {
    implemented
        .path
        .as_ref()
        .is_some_and(|path| resolve(solution, path, Namespace::Types).foreign.is_none())
}
