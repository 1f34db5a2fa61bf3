//! Keeps the table in `docs/library.md` true, and the library and its bundles within their rules.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

use syn::{Item, UseTree, Visibility};

/// A row's items, such as `io::Input`, and the submission that verifies them, if one does.
struct Row {
    items: Vec<String>,
    submission: Option<String>,
}

fn path(relative: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(relative)
}

fn read(file: &Path) -> String {
    let text =
        fs::read_to_string(file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
    text.replace("\r\n", "\n")
}

fn parse(file: &Path) -> Vec<Item> {
    syn::parse_file(&read(file)).unwrap_or_else(|error| panic!("{}: {error}", file.display())).items
}

fn rust_files(folder: &Path) -> Vec<PathBuf> {
    let entries =
        fs::read_dir(folder).unwrap_or_else(|error| panic!("{}: {error}", folder.display()));
    let paths = entries.map(|entry| entry.unwrap().path());
    let files = paths.flat_map(|path| if path.is_dir() { rust_files(&path) } else { vec![path] });
    files.filter(|file| file.extension().is_some_and(|kind| kind == "rs")).collect()
}

fn rows() -> Vec<Row> {
    let quoted =
        |cell: &str| cell.split('`').skip(1).step_by(2).map(str::to_owned).collect::<Vec<_>>();
    let row = |line: &str| {
        let cells: Vec<_> = line.trim_matches('|').split('|').map(str::trim).collect();
        let [_, items, cost, verified_by] = cells[..] else { panic!("not four cells: {line}") };
        let (items, mut submissions) = (quoted(items), quoted(verified_by));
        assert!(!items.is_empty() && !cost.is_empty(), "no item, or no cost: {line}");
        assert!(submissions.len() == 1 || verified_by == "brute force", "not verified: {line}");
        Row { items, submission: submissions.pop() }
    };
    let page = read(&path("docs/library.md"));
    page.lines().filter(|line| line.starts_with('|')).skip(2).map(row).collect()
}

/// The facade's modules, each of which is the crate in `crates/lib/<module>`.
fn modules() -> Vec<String> {
    let modules: Vec<_> =
        parse(&path("crates/lib/algo/src/lib.rs")).iter().flat_map(public_names).collect();
    assert!(!modules.is_empty(), "the facade exports nothing");
    modules
}

/// The names that an item gives to other crates.
fn public_names(item: &Item) -> Vec<String> {
    let (visibility, names) = match item {
        Item::Const(it) => (&it.vis, vec![&it.ident]),
        Item::Enum(it) => (&it.vis, vec![&it.ident]),
        Item::ExternCrate(it) => (&it.vis, vec![it.rename.as_ref().map_or(&it.ident, |it| &it.1)]),
        Item::Fn(it) => (&it.vis, vec![&it.sig.ident]),
        Item::Mod(it) => (&it.vis, vec![&it.ident]),
        Item::Static(it) => (&it.vis, vec![&it.ident]),
        Item::Struct(it) => (&it.vis, vec![&it.ident]),
        Item::Trait(it) => (&it.vis, vec![&it.ident]),
        Item::Type(it) => (&it.vis, vec![&it.ident]),
        Item::Union(it) => (&it.vis, vec![&it.ident]),
        Item::Use(it) if matches!(it.vis, Visibility::Public(_)) => (&it.vis, imported(&it.tree)),
        Item::Macro(it) if it.attrs.iter().any(|it| it.path().is_ident("macro_export")) => {
            return it.ident.iter().map(ToString::to_string).collect();
        }
        _ => return Vec::new(),
    };
    let is_public = matches!(visibility, Visibility::Public(_));
    names.into_iter().filter(|_| is_public).map(ToString::to_string).collect()
}

fn imported(tree: &UseTree) -> Vec<&syn::Ident> {
    match tree {
        UseTree::Path(path) => imported(&path.tree),
        UseTree::Name(name) => vec![&name.ident],
        UseTree::Rename(rename) => vec![&rename.rename],
        UseTree::Group(group) => group.items.iter().flat_map(imported).collect(),
        UseTree::Glob(_) => panic!("the library re-exports by name, and this is a glob"),
    }
}

/// The public library items among a bundle's `items`, which lie in the facade's module `within`.
fn bundled_items(items: &[Item], within: Option<&str>) -> Vec<String> {
    let of_item = |item: &Item| match (item, within) {
        (Item::Mod(syn::ItemMod { ident, content: Some((_, inner)), .. }), _) => {
            bundled_items(inner, within.or(ident.to_string().strip_prefix("algo_")))
        }
        (_, Some(module)) => {
            public_names(item).iter().map(|name| format!("{module}::{name}")).collect()
        }
        (_, None) => Vec::new(),
    };
    items.iter().flat_map(of_item).collect()
}

#[test]
fn the_table_names_exactly_the_public_items() {
    let mut public = BTreeSet::new();
    for module in modules() {
        let root = parse(&path(&format!("crates/lib/{module}/src/lib.rs")));
        public.extend(root.iter().flat_map(public_names).map(|name| format!("{module}::{name}")));
    }
    let listed: BTreeSet<_> = rows().into_iter().flat_map(|row| row.items).collect();
    let unknown: Vec<_> = listed.difference(&public).collect();
    assert!(unknown.is_empty(), "docs/library.md names what is not public: {unknown:?}");
    let missing: Vec<_> = public.difference(&listed).collect();
    assert!(missing.is_empty(), "docs/library.md needs rows for {missing:?}");
}

#[test]
fn the_facade_has_every_library_crate() {
    let folders = fs::read_dir(path("crates/lib")).unwrap().map(|entry| entry.unwrap().path());
    let crates = folders.filter(|folder| folder.join("Cargo.toml").exists());
    let mut names: BTreeSet<_> =
        crates.map(|it| it.file_name().unwrap().to_str().unwrap().to_owned()).collect();
    names.remove("algo");
    assert_eq!(names, BTreeSet::from_iter(modules()));
}

#[test]
fn each_verifying_submission_holds_the_items_of_its_row() {
    let mut faults = Vec::new();
    for Row { items, submission } in rows() {
        let Some(submission) = submission else { continue };
        let held = bundled_items(&parse(&path(&format!("submissions/{submission}/main.rs"))), None);
        let absent = items.iter().filter(|item| !held.contains(item));
        faults.extend(absent.map(|item| format!("{submission} does not hold {item}")));
    }
    assert!(faults.is_empty(), "docs/library.md is untrue:\n{}", faults.join("\n"));
}

#[test]
fn submissions_are_small() {
    for file in rust_files(&path("submissions")) {
        let size = read(&file).len();
        assert!(size < 64_000, "{} has {size} bytes", file.display());
    }
}

#[test]
fn every_module_has_a_doctest() {
    let fence = |line: &str| {
        let doc = line.trim().strip_prefix("///").or(line.trim().strip_prefix("//!"));
        doc.and_then(|doc| doc.trim().strip_prefix("```").map(str::to_owned))
    };
    for module in modules() {
        let files = rust_files(&path(&format!("crates/lib/{module}/src")));
        let text: String = files.iter().map(|file| read(file)).collect();
        // Every other fence closes a block.
        let mut kinds = text.lines().filter_map(fence).step_by(2);
        assert!(kinds.any(|kind| kind.is_empty() || kind == "no_run"), "`{module}` has no doctest");
    }
}
