//! Random workspaces: a bundle prints what `cargo run` prints, and holds nothing that is unused.

use super::{compile_and_run, meaning_generator, name_generator};
use crate::fixture::{Fixture, run};

/// `PASTEUP_SEEDS=500` or `500..900` tries those in place of the usual few, and `PASTEUP_PROGRAM`
/// names another build of the tool.
#[test]
fn bundles_print_what_cargo_prints() {
    let seeds = std::env::var("PASTEUP_SEEDS").unwrap_or("12".to_owned());
    let (first, end) = seeds.split_once("..").unwrap_or(("0", &seeds));
    let check_alone = |seed: &u64| std::panic::catch_unwind(|| check(*seed)).is_err();
    let failed: Vec<u64> =
        (first.parse().unwrap()..end.parse().unwrap()).filter(check_alone).collect();
    assert_eq!(failed, [0; 0]);
}

fn check(seed: u64) {
    println!("seed {seed}");
    let generate =
        if seed % 10 == 1 { name_generator::generate } else { meaning_generator::generate };
    let (workspace, fixture) = (generate(seed), Fixture::empty());
    for (name, text) in &workspace.files {
        fixture.write(name, text);
    }
    let mut cargo = fixture.command_for("cargo");
    cargo.args(["run", "--quiet"]).env("RUSTFLAGS", "-Awarnings -Cstrip=debuginfo");
    let expected =
        run(cargo.env("CARGO_INCREMENTAL", "0").env("CARGO_PROFILE_DEV_DEBUG", "0"), "").exits(0);
    assert!(expected.stdout.lines().count() > 1);

    let program =
        std::env::var("PASTEUP_PROGRAM").unwrap_or(env!("CARGO_BIN_EXE_pasteup").to_owned());
    let minify = seed.is_multiple_of(7).then_some("--minify");
    let ran = run(fixture.command_for(&program).arg("bundle").args(minify), "");
    if workspace.may_be_refused && ran.code == Some(2) {
        ran.tells("looks at the tokens");
        return;
    }
    let ran = ran.exits(0);
    let printed = compile_and_run(&ran.stdout, &["--edition", workspace.edition], "").stdout;
    assert_eq!(printed, expected.stdout, "a wrong bundle:\n{}", ran.stdout);
    assert!(
        !ran.stdout.contains("UNUSED_MARK") && ran.stderr.is_empty(),
        "{}\n{}",
        ran.stdout,
        ran.stderr
    );
}
