//! The impls and the members that wait for something else to be kept.

use rustc_hash::{FxHashMap, FxHashSet};

use crate::bundle::model::{Access, Impl, Member, ScopeId, UnitId};
use crate::bundle::syntax::Name;

#[derive(Clone)]
pub(super) struct Waiting<'a> {
    pub implementation: &'a Impl,
    /// Of each group one unit must stay; `cfg` can leave a name several meanings.
    pub groups: Vec<Vec<UnitId>>,
    pub members: ImplKind,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ImplKind {
    Inherent,
    OfBundledTrait,
    /// The standard library may call any of them.
    All,
}

#[derive(Default)]
pub(super) struct Members<'a> {
    /// Each use of a name, and whether it is blind.
    pub used: FxHashSet<(Name, Access, bool)>,
    /// Members of what stays that no use has reached yet.
    pub offered: FxHashMap<Name, Vec<OfferedMember<'a>>>,
    pub used_in: FxHashSet<(ScopeId, Name)>,
    pub searched: FxHashSet<ScopeId>,
}

#[derive(Clone, Copy)]
pub(super) struct OfferedMember<'a> {
    pub member: &'a Member,
    pub of_trait: bool,
    /// The compiler saw that it never runs.
    pub is_dead: bool,
}

impl OfferedMember<'_> {
    pub fn is_reached(self, access: Access, is_blind: bool) -> bool {
        let fits = match access {
            Access::Method => self.member.takes_self,
            Access::Path => true,
            Access::TraitPath => self.of_trait,
        };
        fits && (is_blind || !self.is_dead)
    }
}
