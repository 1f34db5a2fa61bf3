//! `init`.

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
    let shadow = "mod maths { pub fn gcd(_: u64) -> u64 { 0 } }\npub use maths::*;\n";
    fixture.write(own, &(fixture.read(own) + seventh + shadow));
    fixture.write(
        "mine/@boj/1/main.rs",
        "use algo::prelude::*;\nfn main() { Output::stdout().line(seventh_prime() + gcd(1)); }\n",
    );
    fixture.write("mine/@boj/1/cases/1.in", "").write("mine/@boj/1/cases/1.out", "17");
    fixture.run_in("mine", "test --json").exits(0).gives("verdict", "AC");
    assert!(fixture.read("mine/submissions/boj/1/main.rs").contains("pub fn seventh_prime"));
    assert!(!fixture.read("mine/submissions/boj/1/main.rs").contains("deps"));

    // A current submission needs no compiler, until the copy of the library changes.
    let bundle = || {
        run(fixture.command("bundle").current_dir(fixture.path("mine")).env("RUSTC", "none"), "")
    };
    bundle().exits(0).tells("already up to date");
    let copied = "mine/library/io/src/lib.rs";
    let original = fixture.read(copied);
    fixture.write(copied, &format!("{original}\n"));
    bundle().exits(2);
    fixture.write(copied, &original);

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
fn a_used_folder_stays_as_it_is() {
    let fixture = Fixture::empty();
    fixture.run("init . --library none").exits(2).tells("cannot find none");
    fixture.run("init a --library .").exits(2).tells("not a checkout of pasteup");
    fixture.run("init a --library file:///no/such\"repository").exits(2).tells("could not fetch");
    fixture.write("README.md", "mine").run("init .").exits(0);
    assert_eq!(fixture.read("README.md"), "mine");
    fixture.run("init .").exits(2).tells("not empty");
}
