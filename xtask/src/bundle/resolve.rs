//! Finds what a path means. Where `cfg` leaves several answers, it finds them all.

use rustc_hash::{FxHashMap, FxHashSet};

use super::model::{
    Binding, Crate, CrateId, ExternCrate, Kind, Namespace, Path, PathUse, ScopeId, Start, Target,
    UnitId, Visibility,
};
use super::syntax::{Name, Span};
use crate::common::config::judge::Edition;

/// An item that a path leads to.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(super) struct Meaning {
    pub unit: UnitId,
    pub kind: Kind,
}

#[derive(Clone, Default)]
pub(super) struct Resolution {
    pub items: Vec<Meaning>,
    /// The imports, modules and types on the way, which must stay for it to mean the same.
    pub trail: Vec<UnitId>,
    /// Macro calls with unknown output in the modules where a segment was not found.
    pub suspects: Vec<UnitId>,
    /// If it may lead out of the bundle, the last segments that it has there.
    pub foreign: Option<Vec<Name>>,
    /// The segments from this index on are members of a bundled type or trait.
    pub members_from: Option<usize>,
    pub origin: Origin,
}

/// Where a path's first segment was found.
#[derive(Clone, Debug, Default, PartialEq)]
pub(super) enum Origin {
    /// Nowhere: it is a variable, a parameter, a prelude name or a mistake.
    #[default]
    Unknown,
    /// In an enclosing module or block, or it is `self` or `super`.
    Local,
    /// Among the macros in textual scope.
    Textual,
    /// It names a crate's root.
    Crate(CrateId),
    /// It names a crate outside the bundle, which has this name on the judge.
    Foreign(Name),
    /// In a crate's root, though the path does not say so.
    InRoot(CrateId),
}

/// How sure a lookup is to have found the name.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Found {
    No,
    /// A `cfg` may remove it, or it is foreign and so of unknown namespace: look further too.
    Perhaps,
    Yes,
}

/// Resolves `path`, taking its last segment from `namespace`.
pub(super) fn resolve(krate: &Crate, path: &Path, namespace: Namespace) -> Resolution {
    Resolver { krate, imports: FxHashMap::default(), depth: 0 }.path(path, namespace)
}

/// Resolves a lone name, as if written in `scope`.
pub(super) fn resolve_name(
    krate: &Crate,
    scope: ScopeId,
    name: &Name,
    namespace: Namespace,
) -> Resolution {
    let path = Path {
        scope,
        segments: vec![name.clone()],
        usage: PathUse::Plain,
        start: Start::Relative,
        head: Span::new(scope.krate.root_source(), 0..0),
        edition: Edition::E2021,
        home: scope.krate,
        is_shared: false,
        macros: None,
    };
    resolve(krate, &path, namespace)
}

/// How many imports may lead one to the next; real chains are a handful long.
const LONGEST_CHAIN: usize = 1000;

struct Resolver<'a> {
    krate: &'a Crate,
    /// What each import met so far leads to. One that is still being followed leads nowhere, as an
    /// import cannot mean itself. Following each only once keeps cycles of globs cheap.
    imports: FxHashMap<(Span, ScopeId, &'a [Name], Namespace), Resolution>,
    depth: usize,
}

/// One name to look up.
struct Query<'a> {
    name: &'a Name,
    namespace: Namespace,
    /// The scopes whose globs have been tried, and for which viewer: globs may form cycles.
    visited: FxHashSet<(ScopeId, Option<ScopeId>)>,
}

impl<'a> Resolver<'a> {
    fn path(&mut self, path: &'a Path, namespace: Namespace) -> Resolution {
        let mut out = Resolution::default();
        let key = (path.head, path.scope, path.segments.as_slice(), namespace);
        let is_import = matches!(path.usage, PathUse::Import { .. } | PathUse::Module { .. });
        if is_import {
            if let Some(known) = self.imports.get(&key) {
                return known.clone();
            }
            self.imports.insert(key, Resolution::default());
        }
        if self.depth > LONGEST_CHAIN {
            return out;
        }
        self.depth += 1;
        for (index, name) in path.segments.iter().enumerate() {
            let is_last = index + 1 == path.segments.len();
            let namespace = if is_last { namespace } else { Namespace::Types };
            let query = Query { name, namespace, visited: FxHashSet::default() };
            if index == 0 {
                out.origin = self.first_segment(path, query, &mut out);
            } else {
                self.next_segment(index, query, &mut out);
            }
        }
        self.depth -= 1;
        if is_import && self.depth > 0 {
            // An import that is met many times would double these at each step.
            for units in [&mut out.trail, &mut out.suspects] {
                units.sort_unstable();
                units.dedup();
            }
            let mut seen = Vec::new();
            out.items.retain(|item| {
                !seen.contains(item) && {
                    seen.push(*item);
                    true
                }
            });
            self.imports.insert(key, out.clone());
        }
        out
    }

    fn first_segment(&mut self, path: &'a Path, mut query: Query, out: &mut Resolution) -> Origin {
        let krate = self.krate;
        let own = path.scope.krate;
        let is_import = matches!(path.usage, PathUse::Import { .. } | PathUse::Module { .. });
        let is_global = matches!(path.start, Start::Global { .. });
        let module = match (path.start, query.name.as_str()) {
            (Start::DefiningCrate, _) => Some(path.home.root_scope()),
            (_, "crate") => Some(own.root_scope()),
            (_, "self") => Some(krate.module_of(path.scope)),
            (_, "super") => krate.parent_module(path.scope),
            _ => None,
        };
        if let Some(module) = module {
            out.items
                .extend(self.module_item(module).filter(|_| query.namespace == Namespace::Types));
            let is_relative = matches!(query.name.as_str(), "self" | "super");
            return if is_relative { Origin::Local } else { Origin::Crate(module.krate) };
        }
        if path.start == Start::LocalInner {
            let defining = path.home;
            self.in_scope(defining.root_scope(), Some(defining.root_scope()), &mut query, out);
            return Origin::InRoot(defining);
        }

        let external = krate[own]
            .extern_prelude
            .get(query.name)
            .filter(|_| query.namespace == Namespace::Types);
        let mut origin = Origin::Unknown;
        if query.namespace == Namespace::Macros && !is_global {
            match self.textual(path, query.name, out) {
                Found::Yes => return Origin::Textual,
                Found::Perhaps => origin = Origin::Textual,
                Found::No => {}
            }
        }
        if path.edition == Edition::E2015 && (is_import || is_global) {
            if self.in_scope(own.root_scope(), Some(own.root_scope()), &mut query, out) > Found::No
            {
                return Origin::InRoot(own);
            }
        } else if !is_global {
            for scope in krate.lexical_scopes(path.scope) {
                match self.in_scope(scope, Some(scope), &mut query, out) {
                    Found::Yes => return Origin::Local,
                    Found::Perhaps => origin = Origin::Local,
                    Found::No => {}
                }
            }
        }
        // Unknown macros in the enclosing scopes are no reason to doubt `Vec` or a variable.
        out.suspects.clear();
        if origin != Origin::Unknown {
            return origin;
        }
        match external {
            Some(&ExternCrate::Bundled(id)) => {
                out.foreign = None;
                out.items.extend(self.module_item(id.root_scope()));
                Origin::Crate(id)
            }
            Some(ExternCrate::Foreign(name)) => {
                out.foreign = Some(vec![name.clone()]);
                Origin::Foreign(name.clone())
            }
            None => self.macro_use_prelude(own, query, out),
        }
    }

    fn textual(&self, path: &Path, name: &Name, out: &mut Resolution) -> Found {
        let mut found = Found::No;
        for id in self.krate.textual_macros(path.macros).filter(|&id| self.krate[id].name == *name)
        {
            out.items.push(Meaning { unit: self.krate[id].unit, kind: Kind::Macro(id) });
            if !self.krate[id].is_conditional {
                return Found::Yes;
            }
            found = Found::Perhaps;
        }
        found
    }

    fn macro_use_prelude(
        &mut self,
        own: CrateId,
        mut query: Query,
        out: &mut Resolution,
    ) -> Origin {
        if query.namespace == Namespace::Macros {
            for (id, names) in self.krate[own].macro_use.iter().rev() {
                let is_listed = names.as_ref().is_none_or(|names| names.contains(query.name));
                let mut there = Resolution::default();
                if is_listed
                    && self.in_scope(id.root_scope(), None, &mut query, &mut there) > Found::No
                    && !there.items.is_empty()
                {
                    out.items.extend(there.items);
                    out.trail.extend(there.trail);
                    return Origin::InRoot(*id);
                }
            }
        }
        out.foreign = Some(vec![query.name.clone()]);
        Origin::Unknown
    }

    fn next_segment(&mut self, index: usize, mut query: Query, out: &mut Resolution) {
        if let Some(foreign) = &mut out.foreign {
            foreign.push(query.name.clone());
        }
        for item in std::mem::take(&mut out.items) {
            out.trail.push(item.unit);
            let found = match item.kind {
                Kind::Module(module) if query.name == "super" => {
                    out.items.extend(
                        self.krate
                            .parent_module(module)
                            .and_then(|parent| self.module_item(parent)),
                    );
                    continue;
                }
                Kind::Module(scope) | Kind::Enum(scope) => {
                    self.in_scope(scope, Some(scope), &mut query, out)
                }
                _ => Found::No,
            };
            if found != Found::Yes && !matches!(item.kind, Kind::Module(_)) {
                out.members_from.get_or_insert(index);
            }
        }
    }

    fn module_item(&self, module: ScopeId) -> Option<Meaning> {
        Some(Meaning { unit: self.krate[module].unit, kind: Kind::Module(module) })
    }

    /// Looks among the names of one scope: its own first, then those that its globs bring.
    fn in_scope(
        &mut self,
        id: ScopeId,
        viewer: Option<ScopeId>,
        query: &mut Query,
        out: &mut Resolution,
    ) -> Found {
        let krate = self.krate;
        let scope = &krate[id];
        let mut found = Found::No;
        let bindings = scope.bindings.get(query.name).map_or(&[][..], Vec::as_slice);
        let is_visible = |visibility: Visibility| krate.is_visible(visibility, viewer);
        for binding in bindings.iter().filter(|binding| is_visible(binding.visibility)) {
            found = found.max(self.binding(binding, query, out));
        }
        if found == Found::Yes {
            return found;
        }
        let mut globs = scope.globs_for(query.name);
        globs.retain(|glob| is_visible(glob.visibility));
        if globs.is_empty() {
            out.suspects.extend(&scope.unknown);
            return found;
        }
        for binding in bindings.iter().filter(|binding| !is_visible(binding.visibility)) {
            // It hides what the globs bring, and must go on doing so.
            let hides = self.binding(binding, query, &mut Resolution::default());
            out.trail.extend((hides > Found::No).then_some(binding.unit));
            if hides == Found::Yes {
                return found;
            }
        }
        if !query.visited.insert((id, viewer)) {
            return found;
        }
        out.suspects.extend(&scope.unknown);
        let inner_viewer = krate.common_viewer(viewer, id);
        for glob in globs {
            let trail_before = out.trail.len();
            let mut through = Found::No;
            for &target in &glob.targets {
                through = through.max(self.in_scope(target, inner_viewer, query, out));
            }
            if glob.targets.is_empty() {
                out.foreign.get_or_insert_with(|| vec![query.name.clone()]);
            }
            if through > Found::No || glob.targets.is_empty() || out.trail.len() > trail_before {
                out.trail.push(glob.unit);
            }
            found = found.max(through);
        }
        if found == Found::Yes && out.foreign.as_ref().is_some_and(|foreign| foreign.len() == 1) {
            // Were the name in a foreign glob as well, it would be ambiguous.
            out.foreign = None;
        }
        found
    }

    fn binding(&mut self, binding: &'a Binding, query: &Query, out: &mut Resolution) -> Found {
        let found = match &binding.target {
            Target::Item(kind) if kind.namespace() == query.namespace => {
                out.items.push(Meaning { unit: binding.unit, kind: *kind });
                Found::Yes
            }
            Target::Foreign if query.namespace != Namespace::Macros => {
                out.foreign = Some(vec![Name::default(), query.name.clone()]);
                Found::Yes
            }
            Target::Provided(name) if query.namespace == Namespace::Types => {
                out.foreign = Some(vec![name.clone()]);
                Found::Yes
            }
            Target::Item(_) | Target::Foreign | Target::Provided(_) => Found::No,
            Target::Import(path)
                if matches!(path.usage, PathUse::Module { .. })
                    && query.namespace != Namespace::Types =>
            {
                Found::No
            }
            Target::Import(path) => self.import(path, query.namespace, out),
        };
        if found > Found::No {
            out.trail.push(binding.unit);
        }
        if binding.is_conditional { found.min(Found::Perhaps) } else { found }
    }

    fn import(&mut self, path: &'a Path, namespace: Namespace, out: &mut Resolution) -> Found {
        let target = self.path(path, namespace);
        out.suspects.extend(target.suspects);
        let is_conditional =
            |item: &Meaning| matches!(item.kind, Kind::Macro(id) if self.krate[id].is_conditional);
        let found = if target.items.is_empty() {
            // `use name;` of a crate brings nothing to the other namespaces.
            let is_crate = path.segments.len() == 1 && namespace != Namespace::Types;
            if target.foreign.is_none() || is_crate {
                return Found::No;
            }
            Found::Perhaps
        } else if target.foreign.is_some() || target.items.iter().all(is_conditional) {
            Found::Perhaps
        } else {
            Found::Yes
        };
        out.items.extend(target.items);
        out.trail.extend(target.trail);
        out.foreign = target.foreign.or(out.foreign.take());
        found
    }
}
