//! `init`. That `cargo test` works in the new workspace takes a full build, and is left to `.ci/run`.

use crate::fixture::{Fixture, repository, run};

#[test]
fn a_new_workspace_works_at_once_and_takes_crates_of_ones_own() {
    let fixture = Fixture::empty();
    run(fixture.command("init mine --library").arg(repository()), "").exits(0);
    fixture.run_in("mine", "bundle").exits(0).tells("nothing to bundle");
    fixture.run_in("mine", "new boj/1").exits(0);

    let facade = "mine/crates/lib/algo";
    fixture.write("mine/crates/lib/own/Cargo.toml", "[package]\nname = 'own'\nedition = '2021'\n");
    fixture.write("mine/crates/lib/own/src/lib.rs", "pub const SEVEN: u8 = 7;\n");
    for (file, line) in
        [("Cargo.toml", "own = { path = '../own' }\n"), ("src/lib.rs", "pub extern crate own;\n")]
    {
        fixture.write(
            &format!("{facade}/{file}"),
            &(fixture.read(&format!("{facade}/{file}")) + line),
        );
    }
    fixture.write(
        "mine/@boj/1/main.rs",
        "fn main() { algo::io::Output::stdout().line(algo::own::SEVEN); }\n",
    );
    fixture.write("mine/@boj/1/cases/1.in", "").write("mine/@boj/1/cases/1.out", "7");
    fixture.run_in("mine", "test --json").exits(0).gives("verdict", "AC");
    fixture.run_in("mine", "bundle").exits(0).prints("submissions/boj/1/main.rs");
}

#[test]
fn a_url_stays_text_and_a_used_folder_stays_as_it_is() {
    let fixture = Fixture::empty();
    fixture.run("init . --library none").exits(2).tells("cannot find none");
    fixture.run("init a --library .").exits(2).tells("not a checkout of pasteup");
    let url = "file:///a\"b'c\\d";
    fixture.write("README.md", "mine").run(&format!("init . --library {url}")).exits(0);
    let manifest: toml_edit::DocumentMut = fixture.read("Cargo.toml").parse().unwrap();
    assert_eq!(manifest["dev-dependencies"]["pasteup-suite"]["git"].as_str(), Some(url));
    assert_eq!(fixture.read("README.md"), "mine");
    fixture.run("init .").exits(2).tells("not empty");
}
