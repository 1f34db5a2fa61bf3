//! Other people's crates keep their licences.

use super::{compile_and_run, manifest, project};
use crate::fixture::{Fixture, run};

/// A project whose library comes from a git repository, with `keys` in its manifest.
pub(super) fn with_git_library(keys: &str, files: &[(&str, &str)]) -> Fixture {
    let fixture = project("fn main() { print!(\"{}\", theirs::one()); }\n", "");
    fixture.write(
        "repository/theirs/Cargo.toml",
        &manifest("theirs", "2021", &format!("{keys}\n[features]\non = []\n")),
    );
    fixture.write(
        "repository/theirs/src/lib.rs",
        "#[cfg(feature = \"on\")]\npub fn one() -> u8 { 1 }\n",
    );
    for (name, text) in files {
        fixture.write(&format!("repository/{name}"), text);
    }
    for line in ["init", "add .", "-c user.name=test -c user.email=test@localhost commit -m first"]
    {
        run(
            fixture
                .command_for("git")
                .current_dir(fixture.path("repository"))
                .args(line.split(' ')),
            "",
        )
        .exits(0);
    }
    let url = format!("file://{}", fixture.path("repository").display());
    let dependency =
        format!("[workspace]\n[dependencies]\ntheirs = {{ git = {url:?}, features = ['on'] }}\n");
    fixture.write("Cargo.toml", &manifest("app", "2021", &dependency));
    fixture
}

pub(super) fn bundle(fixture: &Fixture) -> crate::fixture::Ran {
    run(
        fixture
            .command("bundle")
            .env("CARGO_HOME", fixture.path("home"))
            .env_remove("CARGO_NET_OFFLINE"),
        "",
    )
    .exits(0)
}

#[test]
fn the_shorter_of_two_licences_is_passed_on_as_a_comment() {
    let mit = "Copyright the authors\r\n\r\n/ */ ! \u{202e}Permission is granted\r\n";
    let files = [("LICENSE-MIT", mit), ("LICENSE-APACHE", &"Apache terms\n".repeat(9))];
    let ran = bundle(&with_git_library("license = 'MIT OR Apache-2.0'", &files));
    let ran = ran.prints("// theirs 0.1.0 (MIT OR Apache-2.0)\n//\n// Copyright the authors\n");
    assert!(!ran.stdout.contains("Apache terms") && ran.stderr.is_empty(), "{ran:?}");
    assert_eq!(compile_and_run(&ran.stdout, &["--edition", "2021"], "").stdout, "1");
}

#[test]
fn licences_that_apply_together_are_all_passed_on() {
    let files = [("theirs/LICENSE-MIT", "first"), ("theirs/LICENSE-BSD", "second")];
    bundle(&with_git_library("license = 'MIT AND BSD-3-Clause'", &files))
        .prints("// first")
        .prints("// second");
}

#[test]
fn without_a_licence_file_the_authors_are_named() {
    let fixture = with_git_library("license = 'MIT'\nauthors = ['The theirs team']", &[]);
    bundle(&fixture)
        .prints("// theirs 0.1.0 (MIT)\n// By The theirs team\n")
        .tells("ships no licence file");
}

#[test]
fn a_dedication_needs_no_notice() {
    let ran = bundle(&with_git_library("license = 'CC0-1.0'", &[("LICENSE", "long text")]));
    assert!(!ran.prints("// theirs 0.1.0 (CC0-1.0)\n").stdout.contains("long text"));
}
