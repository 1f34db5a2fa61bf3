//! Choosing the binary, the look of a bundle, errors, and what is remembered between runs.

use super::{manifest, project};

const MAIN: &str =
    "// Doubles.\n\nuse kit::twice;\n\nfn main() {\n    print!(\"{}\", twice(2));\n}\n";

#[test]
fn the_solution_comes_first_as_written_and_the_library_keeps_its_own_look() {
    let kit = "//! Docs.\n\nuse std::{cmp::max, collections::HashMap, mem::swap};\n\n// Unused.\npub fn idle() {}\n\n\
        /// Docs.\npub fn twice(x: u8) -> u8 {\n    // Why.\n    max(x, 1) * 2\n}\n\n#[cfg(test)]\nmod tests {}\n";
    let library = "#[allow(warnings)]\npub mod kit {\nuse std::cmp::max;\n\npub fn twice(x: u8) -> u8 {\n    // Why.\n    max(x, 1) * 2\n}\n}\n";
    let fixture = project(MAIN, kit);
    assert_eq!(
        fixture.run("bundle").exits(0).stdout,
        format!("// Bundled by pasteup from src/main.rs\n\n{MAIN}\n{library}")
    );
    fixture.run("bundle --minify").exits(0).prints(MAIN).prints("->u8{max(x,1)*2}");
    fixture.run("bundle --no-prune").exits(0).prints("pub fn idle");
}

#[test]
fn errors_are_rustcs_at_the_authors_own_lines() {
    let fixture = project(MAIN, "pub fn idle() {}\n\nmod part;\npub use part::twice;\n");
    fixture.write(
        "kit/src/part.rs",
        "fn idle() {}\r\n\r\npub fn twice(x: u8) -> u8 { /* 한글 */ crate::idle(); \"two\" }\r\n",
    );
    fixture.run("bundle").exits(2).tells("error[E0308]").tells("kit/src/part.rs:3:53");
    fixture.write("kit/src/part.rs", "pub fn twice(x: u8) -> u8 { x }\n");
    fixture.write("src/main.rs", "fn main() {\n    kit::twise(1);\n}\n");
    fixture.run("bundle").exits(2).tells("src/main.rs:2:10").tells("`twice`");
    fixture.write("src/main.rs", "fn main() {\n    twice(1);\n}\n");
    fixture.run("bundle").exits(2).tells("`use kit::twice;`");
    fixture.write("src/main.rs", "fn main() {\n    let x = 1\n    let y = 2;\n}\n");
    fixture.run("bundle --no-verify").exits(2).tells("expected `;`").tells("src/main.rs:2:14");
    fixture.write("src/main.rs", "macro_rules! m { (a) => {}; }\nfn main() {\n    m!(b);\n}\n");
    fixture.run("bundle --no-verify").exits(2).tells("no rules expected").tells("src/main.rs:3:8");
}

#[test]
fn errors_that_a_plain_check_may_miss_are_found() {
    let endless = "fn dfs(n: u8, mut f: impl FnMut()) { if n > 0 { dfs(n - 1, &mut f) } }\nfn main() { dfs(1, || ()); }\n";
    project(endless, "").run("bundle").exits(2).tells("recursion limit").tells("src/main.rs:1:");
    project("fn main() { print!(\"{}\", [1, 2][2]); }\n", "")
        .run("bundle")
        .exits(2)
        .tells("will panic");
    project("fn main() -> i32 { 0 }\n", "")
        .run("bundle")
        .exits(2)
        .tells("`main` has invalid return type");
    project("fn solve() {}\n", "").run("bundle").exits(2).tells("`main` function not found");
    let kit = "pub struct M<const N: u8>;\nimpl<const N: u8> M<N> {\n    const OK: () = assert!(N > 0);\n    pub fn new() { Self::OK }\n}\n";
    project("fn main() { kit::M::<0>::new(); }\n", kit)
        .run("bundle")
        .exits(2)
        .tells("kit/src/lib.rs:3:");
}

#[test]
fn changes_to_manifests_and_new_binaries_are_seen() {
    let fixture = project(
        "fn main() { kit::f(); }\n",
        "pub fn f() { print!(\"{}\", cfg!(feature = \"on\")); }\n",
    );
    fixture.run("bundle").exits(0).prints("\"{}\", false");
    fixture.write(
        "kit/Cargo.toml",
        &manifest("kit", "2021", "[features]\ndefault = ['on']\non = []\n"),
    );
    fixture.run("bundle").exits(0).prints("\"{}\", true");
    fixture.write("src/bin/other/main.rs", "fn main() { /* other */ }\n");
    fixture.run("bundle").exits(2).tells("--bin: app, other");
    fixture.run("bundle --bin othr").exits(2).tells("`other`");
    fixture.run_in("src/bin/other", "bundle").exits(0).prints("/* other */");
}

#[test]
fn a_binary_gets_the_features_that_it_requires() {
    let fixture = project("fn main() { kit::f(); }\n", "#[cfg(feature = \"on\")]\npub fn f() {}\n");
    let more =
        "[features]\nfull = ['kit/on']\n[[bin]]\nname = 'app'\nrequired-features = ['full']\n";
    fixture.write("Cargo.toml", &(fixture.read("Cargo.toml") + more));
    fixture.write("kit/Cargo.toml", &manifest("kit", "2021", "[features]\non = []\n"));
    fixture.run("bundle").exits(0).prints("pub fn f");
}

#[test]
fn projects_with_equal_manifests_may_share_a_target_folder() {
    let target = tempfile::tempdir().unwrap();
    for factor in [2, 3] {
        let fixture = project(MAIN, &format!("pub fn twice(x: u8) -> u8 {{ {factor} * x }}\n"));
        fixture.write("kit/Cargo.toml", &manifest("kit", "2021", "[features]\non = []\n"));
        crate::fixture::run(fixture.command("bundle").env("CARGO_TARGET_DIR", target.path()), "")
            .exits(0)
            .prints(&format!("{factor} * x"));
    }
}

#[test]
fn a_package_for_each_contest_builds_their_dependencies_once() {
    let fixture = project(MAIN, "pub fn twice(x: u8) -> u8 { 2 * x }\n");
    let target = fixture.path("shared");
    let bundle = |contest: &str| {
        let more = "[workspace]\n[dependencies]\nkit.path = '../kit'\n";
        fixture.write(&format!("{contest}/Cargo.toml"), &manifest(contest, "2021", more));
        fixture.write(&format!("{contest}/src/main.rs"), MAIN);
        let mut command = fixture.command("bundle");
        command.current_dir(fixture.path(contest)).env("CARGO_TARGET_DIR", &target);
        crate::fixture::run(&mut command, "").exits(0)
    };
    bundle("abc1").prints("2 * x");
    bundle("abc2").prints("2 * x");
    assert_eq!(target.join("pasteup-check").read_dir().unwrap().count(), 1);
    fixture.write("kit/src/lib.rs", "pub fn twice(x: u8) -> u8 { x + x }\n");
    bundle("abc2").prints("x + x");
    bundle("abc1").prints("x + x");
}

#[test]
fn the_bytes_do_not_depend_on_the_folder() {
    let kit = "pub fn twice(x: u8) -> u8 { print!(\"{}\", file!()); 2 * x }\n";
    let [first, second] = [(); 2].map(|()| project(MAIN, kit).run("bundle").exits(0).stdout);
    assert!(first == second && first.contains("\"kit/src/lib.rs\""), "{first}");
}

#[test]
fn the_command_for_users_of_cargo_equip_works_as_written() {
    let page =
        std::fs::read_to_string(crate::fixture::repository().join("docs/cargo-equip.md")).unwrap();
    let line = page.lines().find_map(|line| line.strip_prefix("pasteup bundle --")).unwrap();
    let fixture = project("fn main() {}\n", "pub fn twice(x: u8) -> u8 { 2 * x }\n");
    fixture.write("src/bin/dsu.rs", MAIN).run(&format!("bundle --{line}")).exits(0);
    assert_eq!(
        super::compile_and_run(&fixture.read("out.rs"), &["--edition", "2021"], "").stdout,
        "4"
    );
}

#[test]
fn a_wrong_guess_at_a_name_is_answered_with_the_librarys_own() {
    let kit = r#"#[doc(alias = "disjoint set")]
pub struct Sets;
impl Sets {
    #[doc(alias("unite", "merge"))]
    pub fn union(&self) {}
    pub fn same(&self) {}
    pub fn new() -> Self { Self }
    fn skip(&self) {}
}
pub struct Heap;
impl Heap {
    #[doc(alias = "merge")]
    pub fn meld(&self) {}
}
"#;
    let main = "use kit::*;\nfn main() { (&Sets).merge(); Sets.count(); DisjointSet::new(); }\n";
    project(main, kit)
        .run("bundle")
        .exits(2)
        .tells("`Sets` calls it `union`\n")
        .tells("`Sets` has `same`, `union`\n")
        .tells("the library calls it `kit::Sets`");
}

#[test]
fn a_hint_is_right_or_absent() {
    let kit = r#"pub mod tree { pub fn root() {} }
#[doc(alias = "HashMap")]
pub struct Table;
pub struct Reversed;
pub struct Graph;
impl Graph {
    #[doc(alias = "merge")]
    pub fn join(&self) {}
    pub(crate) fn merge(&self) {}
}
"#;
    let unknown = "fn main() { tree; tree(); HashMap::<u8, u8>::new(); Reverse(1); kit::Table; }\n";
    let own = "struct Graph;\nfn main() { Graph.merge(); kit::Graph.join(); }\n";
    for main in [unknown, own] {
        let told = project(main, kit).run("bundle").exits(2).stderr;
        assert!(!told.contains("the library") && !told.contains("calls it"), "{told}");
    }
    project("fn main() { kit::Graph.merge(); }\n", kit)
        .run("bundle")
        .exits(2)
        .tells("calls it `join`");
}

#[test]
fn an_import_from_a_missing_crate_names_the_manifest_to_add_it_to() {
    let kit = "#[doc(alias = \"rand\")]\npub struct Rng;\npub mod io { pub fn read() {} }\n";
    let bundle = |import: &str| project(&format!("{import}\nfn main() {{}}\n"), kit).run("bundle");
    bundle("use rand::Rng;").exits(2).tells("if `rand` is a crate, add it to Cargo.toml");
    bundle("use io::read;").exits(2).tells("`use kit::io;`");
}

#[test]
fn a_solution_that_takes_the_prelude_from_its_library_is_told_so() {
    let main = "#![no_implicit_prelude]\nfn main() { ::kit::list(); }\n";
    let fixture = project(main, "pub fn list() -> Vec<u8> { Vec::new() }\n");
    fixture.run("bundle").exits(2).tells("has the solution's prelude");
}

#[test]
fn impls_that_only_compile_the_rest_come_back_without_their_neighbours() {
    let kit = "pub trait Zero { fn zero() -> Self; }
impl Zero for u8 { fn zero() -> u8 { 0 } }
pub trait Number: Zero {}
impl<T: Zero> Number for T {}
pub trait Entry: Number {}
impl Entry for u8 {}
pub struct Inner(pub u8);
impl std::fmt::Debug for Inner {
    fn fmt(&self, _: &mut std::fmt::Formatter) -> std::fmt::Result { Ok(()) }
}
impl Default for Inner { fn default() -> Self { Inner(123) } }
impl PartialEq for Inner { fn eq(&self, _: &Self) -> bool { true } }
impl Eq for Inner {}
#[derive(Debug)]
pub struct Outer(pub Inner);
pub fn wrap<T: Entry + Into<u8>>(x: T) -> Outer { Outer(Inner(x.into())) }
";
    let ran = project("fn main() { print!(\"{}\", kit::wrap(1u8).0.0); }\n", kit).run("bundle");
    let ran = ran.exits(0).prints("impl Zero for u8").prints("Debug for Inner");
    assert!(!ran.stdout.contains("123"), "{}", ran.stdout);
}
