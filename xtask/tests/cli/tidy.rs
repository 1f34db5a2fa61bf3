//! The rules of the tool's own source tree.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use regex_lite::Regex;

/// The code of each module, by its path from `crate`, without comments and tests.
type Modules = BTreeMap<String, String>;

fn modules() -> Modules {
    fn walk(folder: &Path, module: &str, found: &mut Modules) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = match path.file_stem().unwrap().to_str().unwrap() {
                "fuzz" | "main" | "tests" => continue,
                "mod" | "lib" => module.to_owned(),
                stem => format!("{module}::{stem}"),
            };
            if path.is_dir() {
                walk(&path, &name, found);
            } else if path.extension().is_some_and(|it| it == "rs") {
                let text = fs::read_to_string(path).unwrap().replace("\r\n", "\n");
                let code = text.split("#[cfg(test)]\nmod tests").next().unwrap().lines();
                found.insert(
                    name,
                    code.filter(|line| !line.trim().starts_with("//"))
                        .collect::<Vec<_>>()
                        .join("\n"),
                );
            }
        }
    }
    let mut found = Modules::new();
    walk(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut found);
    found
}

/// The paths that `code` names, with `a::{b, c}` as `a::b` and `a::c`.
fn paths(code: &str) -> Vec<String> {
    let (group, path) =
        (Regex::new(r"([\w:]+::)\{([^{}]*)\}").unwrap(), Regex::new(r"\w+(::\w+)+").unwrap());
    // A visibility names a module, but imports nothing.
    let code = code.replace("pub(in crate::", "pub(in ");
    let flat = group.replace_all(&code, |found: &regex_lite::Captures| {
        found[2].split(',').map(|name| format!("{}{} ", &found[1], name.trim())).collect::<String>()
    });
    path.find_iter(&flat).map(|found| found.as_str().to_owned()).collect()
}

/// The module that defines what `path`, as written in `module`, names.
fn owner(modules: &Modules, module: &str, path: &str) -> Option<String> {
    let mut at = module.to_owned();
    for (index, word) in path.split("::").enumerate() {
        let child = format!("{at}::{word}");
        at = match word {
            "crate" => word.to_owned(),
            "self" => at,
            "super" => at.rsplit_once("::")?.0.to_owned(),
            _ if modules.contains_key(&child) => child,
            _ if index == 0 => return None,
            // A module whose file depends on the system.
            _ if modules[&at].contains(&format!("mod {word};")) => return None,
            _ => {
                let exports = modules[&at].split(';').filter(|it| {
                    ["pub use ", "pub(crate) use ", "pub(super) use "]
                        .iter()
                        .any(|start| it.trim().starts_with(start))
                });
                let export = exports.flat_map(paths).find(|it| it.ends_with(&format!("::{word}")));
                return export.and_then(|export| owner(modules, &at, &export)).or(Some(at));
            }
        };
    }
    Some(at)
}

fn imports(modules: &Modules) -> BTreeSet<(String, String)> {
    let of_module = |(module, code): (&String, &String)| {
        let owners = paths(code).into_iter().filter_map(|path| owner(modules, module, &path));
        owners
            .filter(|owner| owner != module)
            .map(|owner| (module.clone(), owner))
            .collect::<Vec<_>>()
    };
    modules.iter().flat_map(of_module).collect()
}

#[test]
fn no_two_files_import_each_other() {
    let imports = imports(&modules());
    assert!(
        imports.contains(&(
            "crate::testing::test_set".into(),
            "crate::testing::runner::referee".into()
        ))
    );
    let mutual: Vec<_> = imports
        .iter()
        .filter(|(a, b)| a < b && imports.contains(&(b.clone(), a.clone())))
        .collect();
    assert!(mutual.is_empty(), "{mutual:#?}");
}

#[test]
fn imports_between_the_parts_go_one_way() {
    const PARTS: [&str; 8] =
        ["lib.rs", "cli", "browser", "testing", "workspace", "leetcode", "bundle", "common"];
    let entries = fs::read_dir(Path::new(env!("CARGO_MANIFEST_DIR")).join("src")).unwrap();
    let entries: BTreeSet<_> = entries.map(|it| it.unwrap().file_name()).collect();
    assert_eq!(entries, PARTS.map(Into::into).into());
    let depth = |module: &str| {
        let part = module.split("::").nth(1).unwrap_or("lib.rs");
        PARTS.iter().position(|it| *it == part).unwrap()
    };
    let mut upward = imports(&modules());
    // The root has nothing to import: a path that ends there is text for a bundle.
    upward.retain(|(from, to)| to != "crate" && depth(to) < depth(from));
    assert!(upward.is_empty(), "{upward:#?}");
}

#[test]
fn leetcode_is_named_only_where_a_convention_is_chosen() {
    let mut naming = modules();
    naming.retain(|module, code| {
        !module.starts_with("crate::leetcode")
            && module != "crate"
            && code.to_lowercase().contains("leetcode")
    });
    let help_and_settings = ["crate::cli::args", "crate::common::config::judge_table"];
    let choice = ["crate::workspace::convention", "crate::workspace::convention::leetcode"];
    assert_eq!(Vec::from_iter(naming.keys()), [help_and_settings, choice].concat());
}

#[test]
fn nothing_but_the_dispatcher_imports_a_command() {
    let is_wrong = |(from, to): &(String, String)| {
        to.starts_with("crate::cli::commands::")
            && !["crate", "crate::cli::commands"].contains(&from.as_str())
    };
    let wrong: Vec<_> = imports(&modules()).into_iter().filter(is_wrong).collect();
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_types_name_means_one_thing() {
    let declaration =
        Regex::new(r"(?m)^(?:pub(?:\([\w :]+\))? )?(?:struct|enum|trait|type) (\w+)").unwrap();
    let mut homes: BTreeMap<String, Vec<String>> = BTreeMap::new();
    // That file is the other system's twin of `unix`.
    for (module, code) in modules().iter().filter(|(module, _)| !module.ends_with("::windows")) {
        for found in declaration.captures_iter(code) {
            homes.entry(found[1].to_owned()).or_default().push(module.clone());
        }
    }
    assert!(homes.contains_key("Verdict"));
    homes.retain(|_, modules| modules.len() > 1);
    assert!(homes.is_empty(), "{homes:#?}");
}
