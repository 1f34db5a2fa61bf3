//! Suggests imports. rustc sees only the bundle, so it cannot know what else the libraries offer.

use std::collections::{BTreeMap, VecDeque};

use rustc_hash::FxHashSet;

use crate::bundle::model::{Crate, ExternCrate, Kind, Namespace, ScopeId, Visibility};
use crate::bundle::resolve::resolve_name;
use crate::bundle::syntax::Name;

/// rustc's errors for a name that is not found.
const UNKNOWN_NAME: [&str; 6] = ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433"];

/// What to say of an error with `code` at `written`, if a library has such a name.
pub(in crate::bundle) fn hint(solution: &Crate, code: &str, written: &str) -> Option<String> {
    let name = written.rsplit("::").next().filter(|_| UNKNOWN_NAME.contains(&code))?.trim();
    let paths = public_paths(solution);
    if let Some(path) = paths.get(name) {
        return Some(format!("the library has it: `use {path};`"));
    }
    let distances =
        paths.iter().map(|(known, path)| (strsim::damerau_levenshtein(name, known), path));
    let (_, path) = distances.filter(|(distance, _)| *distance <= name.len() / 4).min()?;
    Some(format!("the library has `{path}`"))
}

/// Whether an error with `code` at `written` misses a name that a library has.
pub(in crate::bundle) fn is_in_library(solution: &Crate, code: &str, written: &str) -> bool {
    let name = written.rsplit("::").next().filter(|_| UNKNOWN_NAME.contains(&code));
    name.is_some_and(|name| public_paths(solution).contains_key(name.trim()))
}

/// The shortest public path to each name in the solution's dependencies.
fn public_paths(solution: &Crate) -> BTreeMap<Name, String> {
    let roots = solution.extern_prelude.iter().filter_map(|(name, target)| match target {
        ExternCrate::Bundled(id) => Some((name.to_string(), id.root_scope())),
        ExternCrate::Foreign(_) => None,
    });
    let mut ahead: VecDeque<(String, ScopeId)> =
        roots.collect::<BTreeMap<_, _>>().into_iter().collect();
    let (mut paths, mut seen) = (BTreeMap::new(), FxHashSet::default());
    while let Some((prefix, id)) = ahead.pop_front() {
        if !seen.insert(id) {
            continue;
        }
        let scope = &solution[id];
        for glob in scope.globs.iter().filter(|glob| glob.visibility == Visibility::Public) {
            glob.targets.iter().for_each(|&target| ahead.push_front((prefix.clone(), target)));
        }
        for (name, bindings) in scope.bindings.iter().collect::<BTreeMap<_, _>>() {
            if bindings.iter().all(|binding| binding.visibility != Visibility::Public) {
                continue;
            }
            let path = format!("{prefix}::{name}");
            for item in resolve_name(solution, id, name, Namespace::Types).items {
                if let Kind::Module(module) = item.kind {
                    ahead.push_back((path.clone(), module));
                }
            }
            paths.entry(name.clone()).or_insert(path);
        }
    }
    paths
}
