//! `init`. That `cargo test` works in the new workspace takes a full build, and is left to `.ci/run`.

use crate::fixture::{Fixture, repository, run};

#[test]
fn a_new_workspace_works_at_once_and_takes_crates_of_ones_own() {
    let fixture = Fixture::empty();
    run(fixture.command("init mine --library").arg(repository()), "").exits(0);
    fixture.run_in("mine", "bundle").exits(0).tells("nothing to bundle");
    fixture.run_in("mine", "new boj/1").exits(0);

    assert!(fixture.read("mine/@boj/1/main.rs").contains("use algo::prelude::*;"));
    let own = "mine/crates/lib/mine/src/lib.rs";
    let seventh = "pub fn seventh_prime() -> u64 { (2..).filter(|&n| algo::number::is_prime(n)).nth(6).unwrap() }\n";
    fixture.write(own, &(fixture.read(own) + seventh));
    fixture.write(
        "mine/@boj/1/main.rs",
        "use algo::prelude::*;\nfn main() { Output::stdout().line(seventh_prime()); }\n",
    );
    fixture.write("mine/@boj/1/cases/1.in", "").write("mine/@boj/1/cases/1.out", "17");
    fixture.run_in("mine", "test --json").exits(0).gives("verdict", "AC");
    fixture.run_in("mine", "bundle").exits(0).prints("submissions/boj/1/main.rs");

    let tasks: serde_json::Value =
        serde_json::from_str(&fixture.read("mine/.vscode/tasks.json")).unwrap();
    let file = fixture.path("mine/@boj/1/main.rs");
    let words = tasks["tasks"][0]["args"].as_array().unwrap().iter();
    let words = words.map(|word| word.as_str().unwrap().replace("${file}", file.to_str().unwrap()));
    run(fixture.command("").args(words).current_dir(fixture.path("mine")), "")
        .exits(0)
        .prints("AC  boj/1");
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
