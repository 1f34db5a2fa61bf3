//! What the compiler saw run, which lets code go that names alone would keep.

use std::collections::BTreeSet;

use rustc_hash::FxHashSet;
use serde::{Deserialize, Serialize};

use crate::bundle::model::{Crate, Header, Impl, Kind, Namespace, TypeShape, UnitId};
use crate::bundle::resolve::resolve;
use crate::bundle::syntax::SpanSet;

/// These stand for their kinds of type among names.
const TUPLE: &str = "(";
const REFERENCE: &str = "&";

/// Standard traits, each with a supertrait of its own.
const STANDARD_SUPERTRAITS: [(&str, &str); 8] = [
    ("Copy", "Clone"),
    ("DerefMut", "Deref"),
    ("DoubleEndedIterator", "Iterator"),
    ("Eq", "PartialEq"),
    ("ExactSizeIterator", "Iterator"),
    ("IndexMut", "Index"),
    ("Ord", "PartialOrd"),
    ("PartialOrd", "PartialEq"),
];

/// The names in `code`, which is a type or a path.
pub(in crate::bundle) fn names_in(code: &str) -> impl Iterator<Item = &str> {
    let words =
        code.split(|it: char| it != '_' && !it.is_alphanumeric()).filter(|it| !it.is_empty());
    words.chain([TUPLE, REFERENCE].into_iter().filter(|mark| code.contains(mark)))
}

pub(in crate::bundle) struct Witness<'a> {
    /// The functions that the reference program has code of.
    pub live: &'a SpanSet,
    pub live_rounds: &'a FxHashSet<UnitId>,
    /// The names of the types that those functions are made for.
    pub types: &'a BTreeSet<String>,
    /// The units that have code for another target or profile, which it did not see.
    pub unseen: &'a FxHashSet<UnitId>,
    /// One of those stays, and may need any impl.
    pub has_unseen: bool,
    /// The names in the headers of the impls that others need for their supertraits.
    pub supertraits: &'a BTreeSet<Vec<&'a str>>,
    pub restored: &'a Restored,
}

/// What never runs, but has turned out to be needed for the rest to compile or to mean the same.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::bundle) struct Restored {
    pub members: BTreeSet<String>,
    pub traits: BTreeSet<String>,
    pub breadth: Breadth,
}

/// Which impls stay though they never run. Each takes in the ones before it.
#[derive(Clone, Copy, Default, PartialEq, PartialOrd, Serialize, Deserialize)]
pub(in crate::bundle) enum Breadth {
    /// Those of the restored traits for the program's types.
    #[default]
    Pointed,
    /// Those that std's loops and collections ask for, which code needs without naming them.
    Unnamed,
    /// Those for `i32` and `f64`: a literal takes these types unless just one impl is left.
    Literals,
    /// Those of any trait for the program's types.
    Types,
    /// Those of the restored traits for any type.
    Traits,
    All,
}

impl Breadth {
    pub fn next(self) -> Option<Self> {
        [Self::Unnamed, Self::Literals, Self::Types, Self::Traits, Self::All]
            .get(self as usize)
            .copied()
    }
}

impl Restored {
    pub fn is_empty(&self) -> bool {
        self.members.is_empty() && self.traits.is_empty() && self.breadth == Breadth::Pointed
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
        // The reference program has a macro's call where the bundle has it written out.
        solution[id].extent.is_some_and(|it| !solution[it.source].authors.is_empty())
            || !self.unseen.is_empty() && units.any(|id| self.unseen.contains(&id))
    }

    /// Whether nothing of a library's trait impl runs, and nothing has shown it to be needed.
    pub(super) fn rules_out(&self, solution: &Crate, implementation: &Impl) -> bool {
        let Impl {
            unit,
            header: header @ Header::Trait { implemented, .. },
            is_traceable: true,
            ..
        } = implementation
        else {
            return false;
        };
        let names = header_names(solution, header);
        let Some((&name, types)) = names.split_first() else { return false };
        let Restored { traits, breadth, .. } = self.restored;
        let (has_code, is_pointed) = (solution[*unit].has_code, traits.contains(name));
        let is_for_program = types.iter().all(|it| self.types.contains(*it));
        let is_restored = name == "Drop"
            || self.has_unseen
            || self.supertraits.contains(&names)
            || is_for_program && (is_pointed || !has_code || *breadth >= Breadth::Types)
            || *breadth >= Breadth::Unnamed
                && (name.ends_with("Iterator") || matches!(name, "Hash" | "Ord"))
            || *breadth >= Breadth::Literals && types.iter().any(|it| matches!(*it, "i32" | "f64"))
            || *breadth >= Breadth::Traits && is_pointed
            || *breadth == Breadth::All;
        solution.is_library_code(*unit)
            && (has_code || is_bundled(solution, implemented))
            && !is_restored
            && !self.is_live(solution, *unit)
            && !self.is_unseen(solution, *unit)
    }
}

/// The names in the headers of the impls that those among `units` need for their supertraits.
pub(in crate::bundle) fn supertraits<'a>(
    solution: &'a Crate,
    crates: impl Iterator<Item = &'a Crate>,
    units: &FxHashSet<UnitId>,
) -> BTreeSet<Vec<&'a str>> {
    let mut needed = BTreeSet::new();
    for block in crates.flat_map(|krate| &krate.impls).filter(|it| units.contains(&it.unit)) {
        let Header::Trait { implemented, implementor } = &block.header else { continue };
        let mut names = header_names(solution, &block.header);
        if let Some((_, supertrait)) =
            STANDARD_SUPERTRAITS.iter().find(|it| names.first() == Some(&it.0))
        {
            names[0] = supertrait;
            needed.insert(names);
        }
        // A supertrait may have a blanket impl, which asks for its own supertraits.
        let (mut ahead, mut seen) = (vec![implemented], FxHashSet::default());
        while let Some(shape) = ahead.pop() {
            for item in
                shape.path.iter().flat_map(|it| resolve(solution, it, Namespace::Types).items)
            {
                if let Kind::Trait(id) = item.kind
                    && seen.insert(id)
                {
                    let supertraits = &solution[id].supertraits;
                    needed.extend(
                        supertraits.iter().map(|it| names_of(solution, &[it, implementor])),
                    );
                    ahead.extend(supertraits.iter().flat_map(|bound| &bound.parts));
                }
            }
        }
    }
    needed
}

/// The name of an impl's trait, and then those of its types, as the compiler calls them.
pub(in crate::bundle) fn header_names<'a>(solution: &'a Crate, header: &'a Header) -> Vec<&'a str> {
    match header {
        Header::Trait { implemented, implementor } => {
            names_of(solution, &[implemented, implementor])
        }
        Header::Inherent(implementor) => names_of(solution, &[implementor]),
        Header::Suspected(_) => Vec::new(),
    }
}

fn names_of<'a>(solution: &'a Crate, shapes: &[&'a TypeShape]) -> Vec<&'a str> {
    let (mut names, mut ahead) = (Vec::new(), Vec::from_iter(shapes.iter().rev().copied()));
    while let Some(shape) = ahead.pop() {
        ahead.extend(shape.parts.iter().rev());
        names.extend(shape.is_tuple.then_some(TUPLE).or(shape.is_reference.then_some(REFERENCE)));
        let Some(path) = &shape.path else { continue };
        let items = resolve(solution, path, Namespace::Types).items;
        let is_alias = items.iter().any(|item| matches!(item.kind, Kind::Alias(_)));
        let name = path.segments.last().filter(|name| !is_alias && *name != "Self");
        names.extend(name.map(|name| name.as_str()));
    }
    names
}

/// A standard trait with no methods, such as `Copy`, changes what other code does; a bundled one cannot.
fn is_bundled(solution: &Crate, implemented: &TypeShape) -> bool {
    implemented
        .path
        .as_ref()
        .is_some_and(|path| resolve(solution, path, Namespace::Types).foreign.is_none())
}
