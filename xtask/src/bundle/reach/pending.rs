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

/// Which members of its name a use may reach. Each takes in the ones before it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(super) enum Candidates {
    /// Those that the compiler saw run.
    Live,
    /// Each `const fn` too: what a constant calls leaves no code.
    Const,
    /// All, as the compiler has not looked.
    Any,
}

#[derive(Default)]
pub(super) struct Members<'a> {
    /// Each use of a name, with the most that it may reach.
    pub used: FxHashMap<(Name, Access), Candidates>,
    /// Members of what stays that no use has reached yet.
    pub offered: FxHashMap<Name, Vec<OfferedMember<'a>>>,
    pub used_in: FxHashSet<(ScopeId, Name)>,
    pub searched: FxHashSet<ScopeId>,
}

#[derive(Clone, Copy)]
pub(super) struct OfferedMember<'a> {
    pub member: &'a Member,
    pub of_trait: bool,
    /// The fewest candidates that it is among.
    pub among: Candidates,
}

impl OfferedMember<'_> {
    pub fn is_reached(self, access: Access, candidates: Candidates) -> bool {
        let fits = match access {
            Access::Method => self.member.takes_self,
            Access::Path => true,
            Access::TraitPath => self.of_trait,
        };
        fits && self.among <= candidates
    }
}
