//! Suggests imports and names. rustc sees only the bundle, so it cannot know what else the libraries offer.

use std::collections::{BTreeMap, BTreeSet, VecDeque};
use std::fmt::Display;

use rustc_hash::FxHashSet;

use crate::bundle::model::{
    Crate, ExternCrate, Header, Impl, Kind, Member, Namespace, ScopeId, Synonym, Target, TypeShape,
    Visibility,
};
use crate::bundle::resolve::resolve_name;
use crate::bundle::rustc::diagnostics::Diagnostic;
use crate::bundle::syntax::Name;
use crate::common::files::shown;

/// rustc's errors for a name that is not found.
const UNKNOWN_NAME: [&str; 6] = ["E0405", "E0412", "E0422", "E0425", "E0432", "E0433"];

/// rustc's error for a `use` that leads nowhere.
const UNKNOWN_IMPORT: &str = "E0432";

/// rustc's errors for a method or an associated item that is not found, or is private.
const UNKNOWN_MEMBER: [&str; 2] = ["E0599", "E0624"];

/// What to say of `error`, which is at `written`, if a library has what was meant.
pub(super) fn hint(solution: &Crate, error: &Diagnostic, written: &str) -> Option<String> {
    // rustc may know a nearer name, such as a variable's, or one in the standard library.
    let is_advised = error.children.iter().any(|child| {
        let mut imports = child.spans.iter().filter_map(|it| it.suggested_replacement.as_deref());
        let is_ours = || public_paths(solution).contains_key(written);
        child.message.contains("similar name")
            || imports.any(|it| it.contains("std::")) && !is_ours()
    });
    let is_variable =
        error.message.starts_with("cannot find value") && written.starts_with(char::is_lowercase);
    match error.code() {
        code if UNKNOWN_MEMBER.contains(&code) => member_hint(solution, error, written),
        UNKNOWN_IMPORT if is_missing_crate(solution, error, written) => {
            let manifest = solution.package.folder.join("Cargo.toml");
            let advice = format!("if `{written}` is a crate, add it to {}", shown(&manifest));
            manifest.is_file().then_some(advice)
        }
        code if UNKNOWN_NAME.contains(&code) && !is_advised && !is_variable => name_hint(
            solution,
            written.rsplit("::").next()?.trim(),
            error.message.starts_with("cannot find function"),
        ),
        _ => None,
    }
}

/// Whether an import starts with a name that neither rustc nor a library knows.
fn is_missing_crate(solution: &Crate, error: &Diagnostic, written: &str) -> bool {
    error.message.contains(&format!("`{written}`"))
        && !written.contains("::")
        && error.children.iter().all(|child| child.spans.is_empty())
        && !public_paths(solution).contains_key(written)
}

fn name_hint(solution: &Crate, name: &str, is_called: bool) -> Option<String> {
    let mut paths = public_paths(solution);
    // A module cannot be called, and a name in the other letter case is another kind of thing.
    let modules: BTreeSet<String> =
        paths.values().filter_map(|path| Some(path.rsplit_once("::")?.0.to_owned())).collect();
    let is_type = |name: &str| name.starts_with(char::is_uppercase);
    paths.retain(|known, path| {
        is_type(known) == is_type(name) && !(is_called && modules.contains(path))
    });
    if let Some(path) = paths.get(name) {
        return Some(format!("the library has it: `use {path};`"));
    }
    let is_method = |synonym: &&Synonym| {
        let impls = solution.upstream.values().flat_map(|krate| &krate.impls);
        impls.flat_map(|block| &block.members).any(|member| member.unit == synonym.unit)
    };
    let known_as = synonyms(solution, name)
        .filter(|it| !is_method(it))
        .filter_map(|synonym| paths.get(&synonym.name));
    if let Some(meant) = listed(known_as, " or ") {
        return Some(format!("the library calls it {meant}"));
    }
    // One slip in a long name is a typo. More, or in a short one, is likely another name.
    let is_typo = |known: &&Name| name.len() >= 5 && strsim::damerau_levenshtein(name, known) == 1;
    let near = listed(paths.keys().filter(is_typo).map(|known| &paths[known]), " or ")?;
    Some(format!("the library has {near}"))
}

fn member_hint(solution: &Crate, error: &Diagnostic, name: &str) -> Option<String> {
    if error.message.ends_with("is private") {
        return private_member_hint(solution, name);
    }
    let path = error.message.rsplit('`').nth(1)?.split('<').next()?;
    let owner = path.rsplit([':', '&', ' ']).next()?;
    // A type of the solution's own, or of std's, may share a name with one of the library's.
    let is_own = solution
        .scopes
        .iter()
        .flat_map(|it| it.bindings.get(owner))
        .flatten()
        .any(|it| matches!(it.target, Target::Item(_)));
    if path.contains("std::") || is_own {
        return None;
    }
    let is_owners = |block: &&Impl| match &block.header {
        Header::Inherent(TypeShape { path: Some(path), .. }) => {
            path.segments.last().is_some_and(|last| last == owner)
        }
        _ => false,
    };
    let impls = solution.upstream.values().flat_map(|krate| &krate.impls).filter(is_owners);
    let members: Vec<&Member> =
        impls.flat_map(|block| &block.members).filter(|it| solution[it.unit].is_public).collect();
    if members.iter().any(|member| member.name == name) {
        return None;
    }
    let known_as = synonyms(solution, name)
        .filter(|synonym| members.iter().any(|member| member.unit == synonym.unit));
    if let Some(meant) = listed(known_as.map(|synonym| &synonym.name), " or ") {
        return Some(format!("`{owner}` calls it {meant}"));
    }
    // A guess such as `count` or `min` is taken for `Iterator`'s. Any other advice of rustc's, such
    // as a trait to import, is worth more than a list.
    let is_no_iterator = error.message.ends_with("is not an iterator");
    let is_method = is_no_iterator || error.message.starts_with("no method");
    let alike = members.iter().filter(|member| member.takes_self == is_method);
    let all = listed(alike.map(|member| &member.name), ", ")?;
    (is_no_iterator || error.children.is_empty()).then(|| format!("`{owner}` has {all}"))
}

/// rustc does not name the type here, but few have a private method that is also an alias.
fn private_member_hint(solution: &Crate, name: &str) -> Option<String> {
    let impls = solution.upstream.values().flat_map(|krate| &krate.impls);
    let owners = impls.filter(|block| {
        block.members.iter().any(|it| it.name == name && !solution[it.unit].is_public)
    });
    let members: Vec<&Member> = owners.flat_map(|block| &block.members).collect();
    let known_as =
        synonyms(solution, name).filter(|it| members.iter().any(|member| member.unit == it.unit));
    Some(format!("the library calls it {}", listed(known_as.map(|it| &it.name), " or ")?))
}

/// The items that also go by `name`, in any letter case and with any breaks between its words.
fn synonyms<'a>(solution: &'a Crate, name: &str) -> impl Iterator<Item = &'a Synonym> {
    let letters = |name: &str| name.replace(['_', ' ', '-'], "").to_lowercase();
    let (all, wanted) = (solution.upstream.values().flat_map(|it| &it.synonyms), letters(name));
    all.filter(move |synonym| letters(&synonym.alias) == wanted)
}

/// `names` in order and in backticks, if there are any.
fn listed(names: impl Iterator<Item = impl Display>, separator: &str) -> Option<String> {
    let names: BTreeSet<String> = names.map(|name| format!("`{name}`")).collect();
    (!names.is_empty()).then(|| Vec::from_iter(names).join(separator))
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
