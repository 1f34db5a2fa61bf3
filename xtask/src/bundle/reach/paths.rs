//! Keeps what a path leads to, and respells its start to mean the same inside the bundle.

use super::standard_traits::is_standard;
use super::{CrateUse, Planner};
use crate::bundle::model::{
    Access, CrateId, Kind, MacroId, Namespace, Path, PathUse, Start, Target,
};
use crate::bundle::resolve::{Origin, Resolution, resolve};
use crate::bundle::rewrite::{Force, Piece, Rewrite};
use crate::bundle::syntax::{Name, spell};
use crate::common::config::judge::Edition;

impl Planner<'_, '_> {
    pub(super) fn path(&mut self, path: &Path) {
        let namespaces: &[Namespace] = match path.usage {
            PathUse::Plain => &[Namespace::Types, Namespace::Values],
            PathUse::Macro | PathUse::Attribute => &[Namespace::Macros],
            PathUse::Module { .. } => &[Namespace::Types],
            PathUse::Import { .. } | PathUse::Any => {
                &[Namespace::Types, Namespace::Values, Namespace::Macros]
            }
        };
        let mut found: Vec<Resolution> =
            namespaces.iter().map(|&namespace| resolve(self.solution, path, namespace)).collect();
        let all_are = |resolution: &Resolution, test: fn(Kind) -> bool| {
            !resolution.items.is_empty() && resolution.items.iter().all(|item| test(item.kind))
        };
        let is_provided =
            |found: &Resolution| found.foreign.as_ref().is_some_and(|path| !is_standard(path));
        match path.usage {
            PathUse::Attribute if !is_provided(&found[0]) || found[0].origin == Origin::Unknown => {
                return;
            }
            // A variable may have the name of a module or a crate.
            PathUse::Plain | PathUse::Any if path.segments.len() == 1 => {
                found.retain(|resolution| {
                    !all_are(resolution, |kind| matches!(kind, Kind::Module(_)))
                        && !matches!(resolution.origin, Origin::Foreign(_))
                })
            }
            _ => {}
        }
        for resolution in &found {
            self.keep_found(resolution);
            self.follow_items(path, resolution);
            self.follow_members(path, resolution);
        }
        if found
            .iter()
            .all(|resolution| resolution.items.is_empty() && resolution.foreign.is_none())
        {
            found
                .iter()
                .flat_map(|resolution| &resolution.suspects)
                .for_each(|&unit| self.keep(unit));
        }
        let telling = found.iter().find(|resolution| resolution.origin != Origin::Unknown);
        let origin = telling.map_or(Origin::Unknown, |resolution| resolution.origin.clone());
        if path.usage == PathUse::Macro && path.segments.len() == 1 {
            return self.respell_macro(path, origin, &found[0]);
        }
        self.respell(path, origin);
    }

    pub(super) fn keep_found(&mut self, resolution: &Resolution) {
        resolution.items.iter().for_each(|item| self.keep(item.unit));
        resolution.trail.iter().for_each(|&unit| self.keep(unit));
    }

    fn follow_items(&mut self, path: &Path, resolution: &Resolution) {
        for item in &resolution.items {
            match (item.kind, path.usage) {
                // A bundled macro is no longer exported, and so cannot be re-exported as `pub`.
                (Kind::Macro(id), PathUse::Import { public: Some(public), .. })
                    if id.krate != self.solution.id =>
                {
                    self.plan.rewrites.push(Rewrite::replace(public, "pub(crate)"));
                }
                _ => {}
            }
        }
    }

    fn follow_members(&mut self, path: &Path, resolution: &Resolution) {
        if !matches!(path.usage, PathUse::Plain | PathUse::Any) {
            return;
        }
        for name in resolution.members_from.map_or(&[][..], |first| &path.segments[first..]) {
            self.member(path.scope, name, Access::Path);
        }
        if let (Some(_), [_, .., last]) = (&resolution.foreign, path.segments.as_slice()) {
            // `T::Item::new` may be any type's.
            let is_projection = resolution.origin == Origin::Unknown && path.segments.len() > 2;
            self.member(
                path.scope,
                last,
                if is_projection { Access::Path } else { Access::TraitPath },
            );
        }
    }

    /// A bare macro name, which `#[macro_use]` or `local_inner_macros` may have supplied.
    fn respell_macro(&mut self, path: &Path, origin: Origin, resolution: &Resolution) {
        let name = &path.segments[0];
        if origin != Origin::Textual && path.scope.krate != self.solution.id {
            self.plan.free_macros.insert(name.clone());
        }
        let exported = resolution.items.first().and_then(|item| match item.kind {
            Kind::Macro(id) if self.is_exported_as(id, name) => Some(id.krate),
            _ => None,
        });
        let in_root = |krate: CrateId| {
            Rewrite::new(path.head, [Piece::Crate(krate), format!("::{}", spell(name)).into()])
        };
        self.plan.rewrites.extend(match (origin, exported) {
            (Origin::InRoot(krate), _) => Some(in_root(exported.unwrap_or(krate))),
            _ if !path.is_shared => None,
            (_, Some(krate)) => Some(in_root(krate).with(Force::Allowed)),
            _ => Some(Rewrite::forbid(path.head)),
        });
    }

    fn is_exported_as(&self, id: MacroId, name: &Name) -> bool {
        let bindings =
            self.solution[id.krate.root_scope()].bindings.get(name).into_iter().flatten();
        bindings
            .into_iter()
            .any(|binding| matches!(binding.target, Target::Item(kind) if kind == Kind::Macro(id)))
    }

    fn respell(&mut self, path: &Path, origin: Origin) {
        let solution = self.solution;
        let name = &path.segments[0];
        let in_solution = path.scope.krate == solution.id;
        let (is_import, unnamed) = match path.usage {
            PathUse::Import { unnamed, .. } | PathUse::Module { unnamed } => (true, unnamed),
            _ => (false, None),
        };
        let (colons, is_apart) = match path.start {
            Start::Global { colons, is_apart } => (Some(colons), is_apart),
            _ => (None, false),
        };
        // A private import of the crate's name could not be re-exported.
        let imports_whole_crate = unnamed.is_some()
            || (matches!(path.usage, PathUse::Import { .. }) && path.segments.len() == 1);
        // In 2015, imports and `::paths` start at the bundle's root.
        let starts_at_root = self.edition == Edition::E2015 && (is_import || colons.is_some());

        let (pieces, rename): (Vec<Piece>, Option<Piece>) = match origin {
            Origin::Crate(id) if name == "crate" || name == "$crate" => match id == solution.id {
                true => return self.leave(path),
                false => (vec![self.way_to_root(path, id)], None),
            },
            Origin::Crate(krate)
                if (in_solution || path.is_shared)
                    && krate != solution.id
                    && colons.is_none()
                    && !imports_whole_crate
                    && !starts_at_root =>
            {
                let module = solution.module_of(path.scope);
                return self.plan.crate_uses.push(CrateUse {
                    head: path.head,
                    name: name.clone(),
                    krate,
                    module,
                });
            }
            Origin::Crate(id) => (vec![Piece::Crate(id)], Some(Piece::Rename(id, name.clone()))),
            Origin::InRoot(id) if id == solution.id && starts_at_root => return self.leave(path),
            Origin::InRoot(id) => {
                (vec![Piece::Crate(id), format!("::{}", spell(name)).into()], None)
            }
            Origin::Foreign(there) => {
                let is_standard = there == "std" || there == "core";
                self.plan.provided.extend((!is_standard).then(|| there.clone()));
                if !is_apart && *name == there && (name == "std" || !starts_at_root) {
                    return self.leave(path);
                }
                if !is_apart && is_standard && in_solution && !path.is_shared && !starts_at_root {
                    return;
                }
                let root = if is_standard { "::std".to_owned() } else { format!("::{there}") };
                (vec![root.into()], Some(format!(" as {}", spell(name)).into()))
            }
            Origin::Local if starts_at_root && name != "self" && name != "super" => {
                (vec![format!("self::{}", spell(name)).into()], None)
            }
            _ => return self.leave(path),
        };
        self.plan.rewrites.push(Rewrite::new(path.head, pieces));
        self.plan.rewrites.extend(colons.map(Rewrite::delete));
        self.plan
            .rewrites
            .extend(unnamed.zip(rename).map(|(end, rename)| Rewrite::new(end, [rename])));
    }

    /// The shortest way to spell the root of crate `id` at the start of `path`.
    fn way_to_root(&self, path: &Path, id: CrateId) -> Piece {
        let is_plain = !path.is_shared && path.segments.len() > 1 && path.scope.krate == id;
        match self.solution.parent_module(path.scope) {
            Some(parent) if is_plain && parent == id.root_scope() => "super".into(),
            _ => Piece::Crate(id),
        }
    }

    /// The path is right as it stands, so no other use of the same text may change it.
    fn leave(&mut self, path: &Path) {
        if path.is_shared {
            self.plan.rewrites.push(Rewrite::forbid(path.head));
        }
    }
}
