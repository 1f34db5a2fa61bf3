//! How scopes nest, and what each can see.

use super::model::{Crate, Glob, MacroId, MacroLinkId, Scope, ScopeId, Visibility};
use super::syntax::Name;

impl Scope {
    /// The globs that may bring `name`.
    pub fn globs_for(&self, name: &Name) -> Vec<&Glob> {
        let Some(index) = &self.glob_index else { return self.globs.iter().collect() };
        let named = index.by_name.get(name).into_iter().flatten();
        named.chain(&index.always).map(|&at| &self.globs[at]).collect()
    }
}

impl Crate {
    /// `scope`, then each scope around it.
    pub fn ancestors(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        std::iter::successors(Some(scope), |&scope| self[scope].parent)
    }

    /// The module that `scope` is, or is in.
    pub fn module_of(&self, scope: ScopeId) -> ScopeId {
        self.ancestors(scope).find(|&scope| self[scope].name.is_some()).unwrap_or(scope)
    }

    pub fn parent_module(&self, scope: ScopeId) -> Option<ScopeId> {
        self[self.module_of(scope)].parent.map(|parent| self.module_of(parent))
    }

    /// The scopes whose names are in scope in `scope`, innermost first.
    pub fn lexical_scopes(&self, scope: ScopeId) -> impl Iterator<Item = ScopeId> + '_ {
        let outer = |&scope: &ScopeId| self[scope].parent.filter(|_| self[scope].name.is_none());
        std::iter::successors(Some(scope), outer)
    }

    /// The macros in textual scope at `link`, newest first.
    pub fn textual_macros(&self, link: Option<MacroLinkId>) -> impl Iterator<Item = MacroId> + '_ {
        std::iter::successors(link, |&link| self[link].previous)
            .filter_map(|link| self[link].defines)
    }

    /// Whether code in `viewer` sees what has that visibility. No viewer is another crate.
    pub fn is_visible(&self, visibility: Visibility, viewer: Option<ScopeId>) -> bool {
        match (visibility, viewer) {
            (Visibility::Public, _) => true,
            (Visibility::Within(module), Some(viewer)) => {
                self.ancestors(viewer).any(|scope| scope == module)
            }
            (Visibility::Within(_), None) => false,
        }
    }

    /// The innermost scope around both: a name that passes through a glob in `scope` on its way to
    /// `viewer` must be visible there.
    pub fn common_viewer(&self, viewer: Option<ScopeId>, scope: ScopeId) -> Option<ScopeId> {
        self.ancestors(viewer?).find(|&outer| self.ancestors(scope).any(|other| other == outer))
    }
}
