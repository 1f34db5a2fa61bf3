//! The traits that newer editions have in scope everywhere.

use crate::bundle::model::{Crate, Namespace, ScopeId};
use crate::bundle::reach::Plan;
use crate::bundle::resolve::{Origin, resolve_name};
use crate::bundle::rewrite::Rewrite;
use crate::bundle::syntax::Name;
use crate::common::config::judge::Edition::{self, E2021, E2024};

/// A trait that an edition added to the prelude.
struct PreludeTrait {
    since: Edition,
    module: &'static str,
    name: &'static str,
    method: &'static str,
}

const PRELUDE: [PreludeTrait; 5] = [
    PreludeTrait { since: E2021, module: "iter", name: "FromIterator", method: "from_iter" },
    PreludeTrait { since: E2021, module: "convert", name: "TryFrom", method: "try_from" },
    PreludeTrait { since: E2021, module: "convert", name: "TryInto", method: "try_into" },
    PreludeTrait { since: E2024, module: "future", name: "Future", method: ".poll(" },
    PreludeTrait { since: E2024, module: "future", name: "IntoFuture", method: "into_future" },
];

/// Imports that let newer crates do without their prelude, in a bundle of `edition`.
pub(super) fn imports(solution: &Crate, plan: &Plan, edition: Edition) -> Vec<Rewrite> {
    let mut imports = Vec::new();
    for krate in plan.crates(solution).filter(|krate| krate.edition > edition) {
        let is_lost = |it: &&PreludeTrait| edition < it.since && it.since <= krate.edition;
        for (index, module) in krate.scopes.iter().enumerate() {
            let Some(end) = module.end.filter(|_| plan.units.contains(&module.unit)) else {
                continue;
            };
            let (scope, text) =
                (ScopeId { krate: krate.id, index: index as u32 }, &solution[end.source].text);
            let is_missing = |PreludeTrait { name, method, .. }: &&PreludeTrait| {
                (text.contains(name) || text.contains(method))
                    && resolve_name(krate, scope, &Name::new(name), Namespace::Types).origin
                        == Origin::Unknown
            };
            let missing = PRELUDE.iter().filter(is_lost).filter(is_missing);
            imports.extend(missing.map(|PreludeTrait { module, name, .. }| {
                Rewrite::replace(end, format!("\nuse ::std::{module}::{name};"))
            }));
        }
    }
    imports
}
