//! A workspace's own copy of the library: in a clone, through updates, and from earlier layouts.

use std::fs;

use crate::fixture::{Fixture, Ran, repository, run};

const LIBRARY: &str = "checkout/crates/lib/algo/src";
const COPY: &str = "own/library/algo/src";
const SOLUTION: &str = "fn main() { println!(\"{}\", algo::a::one()); }\n";

/// A checkout of pasteup whose library is tiny.
fn with_checkout() -> Fixture {
    let fixture = Fixture::empty();
    let facade = "pub mod a;\npub mod b;\npub mod c;\npub mod prelude {}\npub mod io {\n\
        pub struct Input;\nimpl Input { pub fn read(&mut self) -> usize { 0 } pub fn vec(&mut self, _: usize) -> Vec<i64> { vec![] } }\n}\n";
    fixture
        .write("checkout/xtask/Cargo.toml", "")
        .write("checkout/Cargo.toml", "[workspace.package]\nversion = '0.1.0'\n")
        .write("checkout/CHANGELOG.md", "## Upgrading\n- An old step.\n")
        .write("checkout/crates/lib/algo/Cargo.toml", "[package]\nname = 'algo'\nversion.workspace = true\nedition = '2021'\nlicense = 'CC0-1.0'\n")
        .write(&format!("{LIBRARY}/lib.rs"), facade)
        .write(&format!("{LIBRARY}/a.rs"), "pub fn one() -> u8 { 1 }\n");
    for name in ["b", "c", "unused"] {
        fixture.write(&format!("{LIBRARY}/{name}.rs"), "// As released.\n");
    }
    fixture
}

fn solve(fixture: &Fixture) {
    fixture
        .write("own/@boj/1/main.rs", SOLUTION)
        .write("own/@boj/1/cases/1.in", "")
        .write("own/@boj/1/cases/1.out", "1");
}

fn cargo_test(fixture: &Fixture, folder: &str, update: &str) -> Ran {
    let mut cargo = fixture.command_for("cargo");
    cargo
        .args(["test", "--test", "submissions"])
        .current_dir(fixture.path(folder))
        .env_remove("INSTA_FORCE_PASS");
    run(cargo.env("PASTEUP", env!("CARGO_BIN_EXE_pasteup")).env("INSTA_UPDATE", update), "")
}

/// Moves the workspace, and takes away all else.
fn works_elsewhere(fixture: &Fixture) {
    fixture.run_in("own", "bundle").exits(0);
    for gone in ["own/target", "checkout"] {
        fs::remove_dir_all(fixture.path(gone)).unwrap();
    }
    fs::rename(fixture.path("own"), fixture.path("clone")).unwrap();
    fixture.run_in("clone", "test --json").exits(0).gives("verdict", "AC");
}

#[test]
fn a_clone_needs_nothing_but_the_tool_for_its_snapshot_tests() {
    let fixture = with_checkout();
    let git = "cd checkout && git init -q && git add . && git -c user.name=a -c user.email=a@a commit -qm a";
    run(fixture.command_for("sh").args(["-c", git]), "").exits(0);
    let url = format!("file://{}", fixture.path("checkout").display());
    run(fixture.command("init own --library").arg(url), "").exits(0);
    assert!(!fixture.read("own/library/origin.json").contains("checkout"));
    solve(&fixture);
    works_elsewhere(&fixture);

    let snapshot = "clone/@boj/1/snapshots/boj-1.snap";
    cargo_test(&fixture, "clone", "new").exits(101).prints("boj-1.snap is missing");
    assert!(fixture.has(&format!("{snapshot}.new")));
    // As insta has written it, and as git may check it out.
    fixture.write(snapshot, "---\r\nsource: ../pasteup/tests/suite/lib.rs\r\n---\r\n== 1\r\n1\r\n");
    cargo_test(&fixture, "clone", "no").exits(0).prints("2 passed");
    fixture.write(snapshot, "---\nsource: a\n---\n== 1\n2\n");
    cargo_test(&fixture, "clone", "no").exits(101).prints("differs at the case 1\n- 2\n+ 1");
    cargo_test(&fixture, "clone", "always").exits(0);
    assert!(
        fixture.read(snapshot).ends_with("---\n== 1\n1\n")
            && !fixture.has(&format!("{snapshot}.new"))
    );
    fixture.write("clone/@boj/1/cases/1.out", "2");
    cargo_test(&fixture, "clone", "always").exits(101).prints("WA on the case 1");
}

#[test]
fn an_update_keeps_every_edit_and_names_what_it_breaks() {
    let fixture = with_checkout();
    fixture.run("init own --library checkout").exits(0);
    solve(&fixture);
    fixture.write("own/@boj/2/main.rs", "fn main() {}\n");
    let update = || fixture.run_in("own", "update --library ../checkout");
    assert!(!update().exits(0).prints("up to date").stdout.contains("old step"));

    fixture
        .write(&format!("{COPY}/a.rs"), "pub fn one() -> u8 { 1 }\r\n")
        .write(&format!("{COPY}/b.rs"), "// Mine.\n")
        .write(&format!("{COPY}/c.rs"), "// Mine too.\n")
        .write(&format!("{COPY}/notes.txt"), "Mine alone.")
        .write(&format!("{LIBRARY}/a.rs"), "pub fn unit() -> u8 { 1 }\n")
        .write(&format!("{LIBRARY}/c.rs"), "// Mended.\n")
        .write(
            "checkout/CHANGELOG.md",
            "## Upgrading\n- Call `unit`.\n- An old step.\n## Added\n- More.\n",
        );
    fs::remove_file(fixture.path(&format!("{LIBRARY}/unused.rs"))).unwrap();
    let said = update()
        .exits(1)
        .prints("- Call `unit`.")
        .prints("boj/1 does not compile")
        .prints("c.rs.new")
        .stdout;
    assert!(["boj/2", "old step", "More"].iter().all(|it| !said.contains(it)), "{said}");
    assert_eq!(
        ["b.rs", "c.rs", "c.rs.new", "notes.txt"]
            .map(|name| fixture.read(&format!("{COPY}/{name}"))),
        ["// Mine.\n", "// Mine too.\n", "// Mended.\n", "Mine alone."]
    );
    assert!(!fixture.has(&format!("{COPY}/unused.rs")));
    fixture.write("own/@boj/1/main.rs", &SOLUTION.replace("one", "unit"));
    update().exits(0).prints("kept your edit of library/algo/src/c.rs\n");
    run(fixture.command("update").current_dir(repository()), "").exits(2).tells("git pull");
}

#[test]
fn workspaces_of_earlier_versions_move_to_a_copy() {
    for (version, source) in [
        ("a1143d3", "path = 'CHECKOUT/crates/lib/algo'"),
        ("0d341c4", "git = 'https://example.invalid/pasteup'"),
    ] {
        let fixture = with_checkout();
        let source = source.replace("CHECKOUT", fixture.path("checkout").to_str().unwrap());
        let archive = repository().join(format!("xtask/tests/workspaces/{version}.txtar"));
        for part in
            fs::read_to_string(archive).unwrap().replace("\r\n", "\n").split("\n-- ").skip(1)
        {
            let (name, text) = part.split_once(" --\n").unwrap();
            let source = if name == "Cargo.toml" {
                source.replace("/crates/lib/algo", "")
            } else {
                source.clone()
            };
            fixture.write(&format!("own/{name}"), &(text.replace("SOURCE", &source) + "\n"));
        }
        fixture.write("own/Cargo.toml", &(fixture.read("own/Cargo.toml") + "# Mine.\n"));
        solve(&fixture);
        fixture.write(
            "own/@boj/1/snapshots/boj-1.snap",
            "---\nsource: tests/suite/lib.rs\n---\n== 1\n1\n",
        );
        let flag = if source.starts_with("git") { "--library ../checkout" } else { "" };
        fixture
            .run_in("own", &format!("update {flag}"))
            .exits(0)
            .prints("now builds on that copy")
            .prints("An old step");
        assert!(fixture.read("own/Cargo.toml").ends_with("# Mine.\n"));
        works_elsewhere(&fixture);
        cargo_test(&fixture, "clone", "no").exits(0).prints("2 passed");
    }
}
