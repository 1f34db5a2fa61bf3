//! Verdicts by the judge's own compiler, and without it.

use std::fs;

use crate::fixture::{ECHO, Fixture, repository, run};

/// A workspace in which rustup has no other toolchain.
fn command(fixture: &Fixture, line: &str) -> std::process::Command {
    let mut command = fixture.command(line);
    command.env("RUSTUP_HOME", fixture.path("rustup")).env("RUSTC", own_rustc(fixture));
    command
}

fn own_rustc(fixture: &Fixture) -> String {
    let sysroot = run(fixture.command_for("rustc").arg("--print=sysroot"), "").stdout;
    format!("{}/bin/rustc", sysroot.trim())
}

#[test]
fn programs_get_the_judges_verdict_from_a_newer_compiler() {
    let fixture = Fixture::workspace();
    fixture.case("boj/1", "1", "", "7");
    let programs = fs::read_dir(repository().join("xtask/tests/judge-compiler")).unwrap();
    let mut verdicts = Vec::new();
    for text in programs.map(|it| fs::read_to_string(it.unwrap().path()).unwrap()) {
        let verdict = text.lines().next().unwrap().strip_prefix("// on BOJ: ").unwrap().to_owned();
        let ran = run(&mut command(fixture.write("@boj/1/main.rs", &text), "test 1"), "");
        let ran = ran.prints(&format!("{verdict}  boj/1"));
        if verdict == "CE" {
            ran.tells("boj/1/main.rs:").tells("needs Rust 1.").tells("[judges.boj]");
        }
        verdicts.push(verdict);
    }
    verdicts.sort();
    assert_eq!(verdicts, ["AC", "AC", "CE", "CE", "CE", "CE", "CE", "CE", "RE"]);
}

#[test]
fn the_compiler_that_the_settings_name_judges_and_changes_no_text() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ECHO).case("boj/1", "1", "7", "7");
    let text = fixture.run("bundle 1 --stdout").exits(0).stdout;
    let log = fixture.path("calls");
    fixture.script("old", &format!("echo \"$@\" >> '{}'\nexec rustc \"$@\"", log.display()));
    fixture.write("pasteup.toml", "[judges.boj]\nrustc = 'bin/old'\n");
    fixture.run("test 1").exits(0);
    assert!(fixture.read("calls").contains("main.rs"));
    assert_eq!(fixture.read("submissions/boj/1/main.rs"), text);
    fixture.write("pasteup.toml", "[judges.boj]\nrustc = 'bin/absent'\n");
    fixture.run("test 1").exits(2).tells("`rustc` under `[judges.boj]`");
}
