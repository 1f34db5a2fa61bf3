//! Methods and associated items. Types are not inferred, so a member stays if its name is used,
//! and with it every import that could make a trait's method of that name the one that is called.

use std::rc::Rc;

use rustc_hash::{FxHashMap, FxHashSet};

use super::{Reach, standard_traits};
use crate::bundle::model::{Access, Kind, Member, Namespace, ScopeId, Target, TraitId};
use crate::bundle::resolve::resolve_name;
use crate::bundle::syntax::Name;

#[derive(Default)]
pub(super) struct Members<'a> {
    used: FxHashSet<(Name, Access)>,
    /// Members of what stays whose names are not used yet, and whether each is a trait's.
    offered: FxHashMap<Name, Vec<(&'a Member, bool)>>,
    used_in: FxHashSet<(ScopeId, Name)>,
    traits_in: FxHashMap<ScopeId, Rc<[Candidate]>>,
}

/// A name in some scope that may be a trait.
struct Candidate {
    name: Name,
    traits: Vec<TraitId>,
    /// Its path, if it leads out of the bundle.
    foreign: Option<Vec<Name>>,
}

fn reaches(access: Access, member: &Member, of_trait: bool) -> bool {
    match access {
        Access::Method => member.takes_self,
        Access::Path => true,
        Access::TraitPath => of_trait,
    }
}

impl<'a> Reach<'a> {
    pub(super) fn member(&mut self, scope: ScopeId, name: &Name, access: Access) {
        self.use_name(name, access);
        for scope in self.solution.lexical_scopes(scope) {
            if !self.members.used_in.insert((scope, name.clone())) {
                break;
            }
            for candidate in self.traits_in(scope).iter() {
                let declares = |id: &TraitId| {
                    self.solution[*id].members.iter().any(|member| member.name == *name)
                };
                let may_declare = |path: &Vec<Name>| standard_traits::may_declare(path, name);
                if candidate.traits.iter().any(declares)
                    || candidate.foreign.as_ref().is_some_and(may_declare)
                {
                    self.keep_found(&resolve_name(
                        self.solution,
                        scope,
                        &candidate.name,
                        Namespace::Types,
                    ));
                }
            }
        }
    }

    pub(super) fn trait_item(&mut self, name: &Name) {
        self.use_name(name, Access::TraitPath);
    }

    /// Keeps each of `members` once its name is used.
    pub(super) fn offer_members(&mut self, members: &'a [Member], of_trait: bool) {
        for member in members {
            let is_used = |access: Access| {
                reaches(access, member, of_trait)
                    && self.members.used.contains(&(member.name.clone(), access))
            };
            if [Access::Method, Access::Path, Access::TraitPath].into_iter().any(is_used) {
                self.keep(member.unit);
            } else {
                self.members
                    .offered
                    .entry(member.name.clone())
                    .or_default()
                    .push((member, of_trait));
            }
        }
    }

    fn use_name(&mut self, name: &Name, access: Access) {
        if !self.members.used.insert((name.clone(), access)) {
            return;
        }
        let Some(offered) = self.members.offered.get_mut(name) else { return };
        let reached: Vec<_> = offered
            .extract_if(.., |(member, of_trait)| reaches(access, member, *of_trait))
            .collect();
        reached.into_iter().for_each(|(member, _)| self.keep(member.unit));
    }

    fn traits_in(&mut self, scope: ScopeId) -> Rc<[Candidate]> {
        if let Some(known) = self.members.traits_in.get(&scope) {
            return known.clone();
        }
        // Looking up a name that nothing has passes every glob that leads out of the bundle, and
        // any of those may bring a trait.
        self.keep_found(&resolve_name(self.solution, scope, &Name::default(), Namespace::Types));
        let candidates: Rc<[Candidate]> = self.candidates(scope).into();
        self.members.traits_in.insert(scope, candidates.clone());
        candidates
    }

    /// The traits that `scope` has or that its globs bring, hidden ones too: what hides one stays.
    fn candidates(&self, scope: ScopeId) -> Vec<Candidate> {
        let krate = self.solution;
        let mut candidates = Vec::new();
        let mut seen = FxHashSet::from_iter([(scope, Some(scope))]);
        let mut ahead = vec![(scope, Some(scope))];
        while let Some((id, viewer)) = ahead.pop() {
            for (name, bindings) in &krate[id].bindings {
                let mut visible =
                    bindings.iter().filter(|binding| krate.is_visible(binding.visibility, viewer));
                if !visible.any(|binding| {
                    matches!(binding.target, Target::Import(_) | Target::Item(Kind::Trait(_)))
                }) {
                    continue;
                }
                let found = resolve_name(krate, id, name, Namespace::Types);
                let traits = found.items.iter().filter_map(|item| {
                    if let Kind::Trait(id) = item.kind { Some(id) } else { None }
                });
                let candidate = Candidate {
                    name: name.clone(),
                    traits: traits.collect(),
                    foreign: found.foreign,
                };
                if !candidate.traits.is_empty() || candidate.foreign.is_some() {
                    candidates.push(candidate);
                }
            }
            let inner = krate.common_viewer(viewer, id);
            let globs =
                krate[id].globs.iter().filter(|glob| krate.is_visible(glob.visibility, viewer));
            let targets = globs.flat_map(|glob| &glob.targets).map(|&target| (target, inner));
            ahead.extend(targets.filter(|&next| seen.insert(next)));
        }
        candidates
    }
}
