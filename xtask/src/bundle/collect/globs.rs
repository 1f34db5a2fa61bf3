//! Finds where globs lead, and indexes what they bring, so that a lookup need not try them all.

use rustc_hash::FxHashSet;

use super::Collector;
use crate::bundle::model::{Crate, GlobIndex, Kind, Namespace, ScopeId, Target, TraitNames};
use crate::bundle::resolve::{resolve, resolve_name};

/// With fewer globs than this, trying each is as quick as an index.
const MANY_GLOBS: usize = 8;

impl Collector<'_> {
    /// Finds where each glob leads. One glob can bring the name that another starts with.
    pub(super) fn settle_globs(&mut self) {
        let scopes = || (0..self.krate.scopes.len()).map(|index| self.scope_id(index));
        let globbing: Vec<ScopeId> =
            scopes().filter(|&id| !self.krate[id].globs.is_empty()).collect();
        let crowded: Vec<ScopeId> = globbing
            .iter()
            .copied()
            .filter(|&id| self.krate[id].globs.len() >= MANY_GLOBS)
            .collect();
        for &id in &crowded {
            self.krate[id].glob_index.get_or_insert_default();
        }
        let count: usize = globbing.iter().map(|&id| self.krate[id].globs.len()).sum();
        for round in 0..=count + 1 {
            let mut changed = round == 0 && !crowded.is_empty();
            for &id in &globbing {
                for index in 0..self.krate[id].globs.len() {
                    let found =
                        resolve(&self.krate, &self.krate[id].globs[index].path, Namespace::Types);
                    let mut targets = Vec::new();
                    for item in found.items {
                        match item.kind {
                            Kind::Module(target) | Kind::Enum(target)
                                if !targets.contains(&target) =>
                            {
                                targets.push(target)
                            }
                            _ => {}
                        }
                    }
                    let known = &mut self.krate[id].globs[index].targets;
                    changed |= *known != targets;
                    *known = targets;
                }
            }
            if !changed {
                break;
            }
            for &id in &crowded {
                self.krate[id].glob_index = Some(glob_index(&self.krate, id));
            }
        }
    }

    /// Notes the names under which the finished crate has traits.
    pub(super) fn index_traits(&mut self) {
        let krate = &self.krate;
        let (mut names, mut sources) = (TraitNames::default(), FxHashSet::default());
        for (index, scope) in krate.scopes.iter().enumerate() {
            for target in scope.globs.iter().flat_map(|glob| &glob.targets) {
                if target.krate != krate.id && sources.insert(target.krate) {
                    sources.extend(&krate[target.krate].glob_sources);
                }
            }
            for (name, bindings) in &scope.bindings {
                if !bindings
                    .iter()
                    .any(|it| matches!(it.target, Target::Import(_) | Target::Item(Kind::Trait(_))))
                {
                    continue;
                }
                let found = resolve_name(krate, self.scope_id(index), name, Namespace::Types);
                for item in &found.items {
                    let Kind::Trait(id) = item.kind else { continue };
                    for member in &krate[id].members {
                        names
                            .by_member
                            .entry(member.name.clone())
                            .or_default()
                            .insert(name.clone());
                    }
                }
                names.foreign.extend(found.foreign.map(|path| (name.clone(), path)));
            }
        }
        (self.krate.trait_names, self.krate.glob_sources) = (names, sources);
    }

    fn scope_id(&self, index: usize) -> ScopeId {
        ScopeId { krate: self.krate.id, index: index as u32 }
    }
}

fn glob_index(krate: &Crate, id: ScopeId) -> GlobIndex {
    let mut index = GlobIndex::default();
    for (at, glob) in krate[id].globs.iter().enumerate() {
        let mut seen: FxHashSet<ScopeId> = glob.targets.iter().copied().chain([id]).collect();
        let (mut ahead, mut names) = (glob.targets.clone(), FxHashSet::default());
        let mut is_open = ahead.is_empty();
        while let Some(scope) = ahead.pop().map(|id| &krate[id]) {
            // A private import brings nothing, and every module may have one of the same name.
            let visible = scope.bindings.iter().filter(|(_, bindings)| {
                bindings.iter().any(|it| krate.is_visible(it.visibility, Some(id)))
            });
            names.extend(visible.map(|(name, _)| name));
            is_open |= !scope.unknown.is_empty();
            for next in
                scope.globs.iter().filter(|next| krate.is_visible(next.visibility, Some(id)))
            {
                is_open |= next.targets.is_empty();
                ahead.extend(next.targets.iter().filter(|&&target| seen.insert(target)));
            }
        }
        match is_open {
            true => index.always.push(at),
            false => names
                .into_iter()
                .for_each(|name| index.by_name.entry(name.clone()).or_default().push(at)),
        }
    }
    index
}
