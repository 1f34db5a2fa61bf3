//! Random workspaces: a bundle prints what `cargo run` prints, and holds nothing that is unused.

use super::compile_and_run;
use super::workspace_generator::generate;
use crate::fixture::{Fixture, run};

/// `PASTEUP_SEEDS=500` tries that many in place of the usual few.
#[test]
fn bundles_print_what_cargo_prints() {
    let count = std::env::var("PASTEUP_SEEDS").map_or(8, |count| count.parse().unwrap());
    for seed in 0..count {
        println!("seed {seed}");
        let (workspace, fixture) = (generate(seed), Fixture::empty());
        for (name, text) in &workspace.files {
            fixture.write(name, text);
        }
        let expected = run(
            fixture.command_for("cargo").args(["run", "--quiet"]).env("RUSTFLAGS", "-Awarnings"),
            "",
        )
        .exits(0);
        assert!(expected.stdout.lines().count() > 5);
        let ran = fixture.run(if seed % 2 == 0 { "bundle" } else { "bundle --minify" }).exits(0);
        assert!(
            !ran.stdout.contains("UNUSED_MARK") && ran.stderr.is_empty(),
            "{}\n{}",
            ran.stdout,
            ran.stderr
        );
        assert_eq!(
            compile_and_run(&ran.stdout, &["--edition", workspace.edition], "").stdout,
            expected.stdout,
            "{}",
            ran.stdout
        );
    }
}
