//! Methods and associated items. A member stays if the compiler saw it run, or if its name is used
//! where the compiler has not looked. With it stays every import that could make a trait's method
//! of that name the one that is called.

use super::pending::{Candidates, OfferedMember};
use super::{Planner, Pruning, standard_traits};
use crate::bundle::model::{Access, Member, Namespace, ScopeId};
use crate::bundle::resolve::resolve_name;
use crate::bundle::syntax::Name;

impl<'a> Planner<'a, '_> {
    pub(super) fn member(&mut self, scope: ScopeId, name: &Name, access: Access) {
        self.use_name(name, access, self.candidates);
        for scope in self.solution.lexical_scopes(scope) {
            if !self.members.used_in.insert((scope, name.clone())) {
                break;
            }
            self.keep_traits(scope, name);
        }
    }

    pub(super) fn trait_item(&mut self, name: &Name) {
        self.use_name(name, Access::TraitPath, Candidates::Any);
    }

    /// Keeps each of `members` once a use reaches it.
    pub(super) fn offer_members(&mut self, members: &'a [Member], of_trait: bool) {
        let solution = self.solution;
        for member in members {
            let witness = self
                .witness
                .filter(|it| member.is_function && !it.is_unseen(solution, member.unit));
            let is_live = witness.is_some_and(|witness| witness.is_live(solution, member.unit));
            // A trait object's table has each method, whether or not anything calls it.
            if of_trait && (is_live || self.plan.pruning == Pruning::Types) {
                self.trait_item(&member.name);
            }
            let among = match witness {
                Some(_) if !is_live && member.is_const => Candidates::Const,
                Some(_) if !is_live => Candidates::Any,
                _ => Candidates::Live,
            };
            let offer = OfferedMember { member, of_trait, among };
            let is_used = |access: Access| {
                let used = self.members.used.get(&(member.name.clone(), access));
                used.is_some_and(|&candidates| offer.is_reached(access, candidates))
            };
            if [Access::Method, Access::Path, Access::TraitPath].into_iter().any(is_used) {
                self.keep(member.unit);
            } else {
                self.members.offered.entry(member.name.clone()).or_default().push(offer);
            }
        }
    }

    pub(super) fn use_name(&mut self, name: &Name, access: Access, candidates: Candidates) {
        let usage = (name.clone(), access);
        if self.members.used.get(&usage) >= Some(&candidates) {
            return;
        }
        self.members.used.insert(usage, candidates);
        let Some(offered) = self.members.offered.get_mut(name) else { return };
        let reached: Vec<OfferedMember> =
            offered.extract_if(.., |offer| offer.is_reached(access, candidates)).collect();
        reached.into_iter().for_each(|offer| self.keep(offer.member.unit));
    }

    /// Keeps what `scope` has under any name that is somewhere a trait's with this `member`. That
    /// takes in whatever hides such a trait.
    fn keep_traits(&mut self, scope: ScopeId, member: &Name) {
        let solution = self.solution;
        let has_globs = !solution[scope].globs.is_empty();
        if has_globs && self.members.searched.insert(scope) {
            // Looking up a name that nothing has passes every glob that leads out of the bundle,
            // and any of those may bring a trait.
            self.keep_found(&resolve_name(solution, scope, &Name::default(), Namespace::Types));
        }
        let own = &solution[scope.krate];
        let others = own.glob_sources.iter().filter(|_| has_globs).map(|&id| &solution[id]);
        for names in others.chain([own]).map(|krate| &krate.trait_names) {
            let may_be_here =
                |name: &&Name| has_globs || solution[scope].bindings.contains_key(*name);
            let foreign = names.foreign.iter().filter(|(name, _)| may_be_here(&name));
            let foreign = foreign.filter(|(_, path)| standard_traits::may_declare(path, member));
            let bundled = names.by_member.get(member).into_iter().flatten().filter(may_be_here);
            for name in bundled.chain(foreign.map(|(name, _)| name)) {
                self.keep_found(&resolve_name(solution, scope, name, Namespace::Types));
            }
        }
    }
}
