//! Nothing names an impl. It stays once the program has every type and trait that it is about.

use super::pending::{ImplKind, Waiting};
use super::{Planner, Pruning};
use crate::bundle::model::{Crate, Header, Impl, Kind, Namespace, TypeShape, UnitId};
use crate::bundle::resolve::{Resolution, resolve};

/// Standard traits whose methods are found through `Deref`, and whose argument the compiler may
/// infer: without such an impl another type's could be chosen, though nothing names the argument.
const INFERRED_THROUGH_DEREF: [&str; 6] =
    ["AsMut", "AsRef", "Borrow", "BorrowMut", "Index", "IndexMut"];

/// How many aliases may lead one to the next.
const LONGEST_ALIAS_CHAIN: usize = 32;

impl<'a> Planner<'a, '_> {
    pub(super) fn consider(&mut self, implementation: &'a Impl) {
        let krate = self.solution;
        let mut groups = Vec::new();
        if self.witness.is_some_and(|witness| witness.rules_out(krate, implementation)) {
            if krate[implementation.unit].round.is_none() {
                return;
            }
            // It cannot be cut from a macro call that stays for something else.
            groups.push(vec![implementation.unit]);
        }
        let members = match &implementation.header {
            Header::Inherent(implementor) => {
                require(krate, implementor, 0, &mut groups);
                ImplKind::Inherent
            }
            Header::Trait { implemented, implementor } => {
                require(krate, implementor, 0, &mut groups);
                let found = implemented
                    .path
                    .as_ref()
                    .map(|path| resolve(krate, path, Namespace::Types))
                    .unwrap_or_default();
                if let Some(traits) = bundled(&found) {
                    groups.push(traits);
                    ImplKind::OfBundledTrait
                } else {
                    let name = found.foreign.as_ref().and_then(|path| path.last());
                    // The judge's crates may infer a trait's argument in any way.
                    let is_standard = found
                        .foreign
                        .as_ref()
                        .is_some_and(|path| super::standard_traits::is_standard(path));
                    if found.items.is_empty()
                        && is_standard
                        && self.plan.pruning != Pruning::Types
                        && name.is_some_and(|name| !INFERRED_THROUGH_DEREF.contains(&name.as_str()))
                    {
                        implemented
                            .parts
                            .iter()
                            .for_each(|part| require(krate, part, 0, &mut groups));
                    }
                    // The judge's `cfg` may make it a bundled trait, which must have all that the impl has.
                    for member in implementation.members.iter().filter(|_| !found.items.is_empty())
                    {
                        self.trait_item(&member.name);
                    }
                    ImplKind::All
                }
            }
            Header::Suspected(path) => {
                let Some(named) = bundled(&resolve(krate, path, Namespace::Types)) else { return };
                groups.push(named);
                ImplKind::All
            }
        };
        self.advance(Waiting { implementation, groups, members });
    }

    /// Files an impl under the next thing that it waits for, or takes it in.
    pub(super) fn advance(&mut self, mut waiting: Waiting<'a>) {
        while let Some(group) = waiting.groups.pop() {
            if !group.iter().any(|unit| self.plan.units.contains(unit)) {
                return group
                    .into_iter()
                    .for_each(|unit| self.waiting.entry(unit).or_default().push(waiting.clone()));
            }
        }
        let Impl { unit, members, .. } = waiting.implementation;
        if waiting.members != ImplKind::Inherent {
            self.keep(*unit);
        }
        match waiting.members {
            ImplKind::Inherent if self.plan.pruning == Pruning::Types => {
                members.iter().for_each(|member| self.keep(member.unit))
            }
            ImplKind::All => members.iter().for_each(|member| self.keep(member.unit)),
            kind => self.offer_members(members, kind == ImplKind::OfBundledTrait),
        }
    }
}

/// The units of a name that can only be a bundled type or trait.
fn bundled(found: &Resolution) -> Option<Vec<UnitId>> {
    let is_nominal = found
        .items
        .iter()
        .all(|item| matches!(item.kind, Kind::Type | Kind::Enum(_) | Kind::Trait(_)));
    let is_certain =
        !found.items.is_empty() && found.foreign.is_none() && found.members_from.is_none();
    (is_nominal && is_certain).then(|| found.items.iter().map(|item| item.unit).collect())
}

/// Adds what the program must have for a value of type `shape` to exist. The arguments of a
/// bundled type are not among that: `Heap::new()` may infer them from the impl itself.
fn require(krate: &Crate, shape: &TypeShape, aliases: usize, groups: &mut Vec<Vec<UnitId>>) {
    if let Some(path) = &shape.path {
        let found = resolve(krate, path, Namespace::Types);
        if let [only] = found.items.as_slice()
            && let Kind::Alias(alias) = only.kind
            && found.foreign.is_none()
            && aliases < LONGEST_ALIAS_CHAIN
        {
            return require(krate, &krate[alias], aliases + 1, groups);
        }
        if !found.items.is_empty() || found.foreign.is_none() {
            return groups.extend(bundled(&found));
        }
    }
    shape.parts.iter().for_each(|part| require(krate, part, aliases, groups));
}
