//! Every kind of target and layout, features, and crates that the judge provides.

use super::{compile_and_run, manifest, project};
use crate::fixture::{Fixture, run};

#[track_caller]
fn output(fixture: &Fixture, line: &str) -> String {
    compile_and_run(&fixture.run(line).exits(0).stdout, &["--edition", "2021"], "").stdout
}

#[test]
fn examples_libraries_files_and_packages_of_a_virtual_workspace() {
    let fixture = Fixture::empty();
    fixture.write("Cargo.toml", "[workspace]\nmembers = ['a', 'b', 'kit']\nresolver = '2'\n");
    fixture
        .write("kit/Cargo.toml", &manifest("kit", "2021", ""))
        .write("kit/src/lib.rs", "pub const N: u8 = 7;\n");
    for name in ["a", "b"] {
        fixture.write(
            &format!("{name}/Cargo.toml"),
            &manifest(name, "2021", "[dev-dependencies]\nkit.path = '../kit'\n"),
        );
        fixture.write(
            &format!("{name}/src/bin/go.rs"),
            &format!("fn main() {{ print!(\"{name}\"); }}\n"),
        );
    }
    fixture.write("a/src/lib.rs", "pub fn one() -> u8 { 1 }\npub fn idle() {}\n");
    fixture.write("a/examples/sum.rs", "fn main() { print!(\"{}\", a::one() + kit::N); }\n");
    fixture.write("a/notes/loose.rs", "fn main() { print!(\"{}\", a::one()); }\n");
    fixture.run("bundle --bin go").exits(2).tells("-p");
    assert_eq!(output(&fixture, "bundle -p b"), "b");
    assert_eq!(output(&fixture, "bundle --example sum"), "8");
    assert_eq!(output(&fixture, "bundle --src a/examples/sum.rs"), "8");
    assert_eq!(output(&fixture, "bundle --src a/notes/loose.rs"), "1");
    assert_eq!(
        output(&fixture, "--example sum --remove docs comments --minify libs --no-check"),
        "8"
    );
    assert_eq!(fixture.run("run --example sum").exits(0).stdout, "8");
    fixture
        .write("cases/1.in", "")
        .write("cases/1.out", "8\n")
        .run("test --example sum --cases cases")
        .exits(0);
    fixture.run("bundle -p a --lib").exits(0).prints("pub fn idle");
    fixture.run("run -p a --lib").exits(2).tells("no `main`");
}

#[test]
fn a_file_on_its_own_takes_the_modules_beside_it() {
    let fixture = Fixture::empty();
    fixture
        .write("a.rs", "mod util;\nfn main() { print!(\"{}\", util::N); }\n")
        .write("util.rs", "pub const N: u8 = 3;\n");
    for line in ["bundle --src a.rs", "bundle a.rs --judge boj"] {
        let ran =
            run(fixture.command(line).env("XDG_CACHE_HOME", fixture.path("cache")), "").exits(0);
        assert_eq!(compile_and_run(&ran.stdout, &["--edition", "2021"], "").stdout, "3");
    }
}

#[test]
fn features_come_from_flags_or_once_from_the_settings() {
    let main = "fn main() {\n    print!(\"{}\", cfg!(feature = \"runner\"));\n    #[cfg(feature = \"kit\")]\n    kit::f();\n}\n";
    let fixture = project(main, "pub fn f() { print!(\"!\"); }\n");
    let rest = "[workspace]\n[features]\ndefault = ['runner']\nrunner = []\n[dependencies]\nkit = { path = 'kit', optional = true }\n";
    fixture.write("Cargo.toml", &manifest("app", "2021", rest));
    assert_eq!(output(&fixture, "bundle"), "true");
    assert_eq!(output(&fixture, "bundle --no-default-features -F kit"), "false!");
    assert_eq!(output(&fixture, "bundle --all-features"), "true!");
    fixture.run("bundle --features nope").exits(2).tells("nope");
    fixture.write("pasteup.toml", "[bundle]\nno_default_features = true\n");
    assert_eq!(output(&fixture, "bundle"), "false");
}

#[test]
fn an_excluded_crate_is_named_and_linked_but_not_bundled() {
    let main = "#[macro_use]\nextern crate kit;\nuse kit::Twice;\nfn main() { print!(\"{}\", one!().twice()); }\n";
    let kit = "pub trait Twice { fn twice(self) -> u8; }\nimpl Twice for u8 { fn twice(self) -> u8 { 2 * self } }\n\
        #[macro_export]\nmacro_rules! one { () => { 1u8 }; }\n";
    let fixture = project(main, kit);
    assert!(fixture.run("bundle --exclude kit").exits(0).stdout.ends_with(main));
    assert_eq!(fixture.run("run --exclude kit").exits(0).stdout, "2");
    fixture.run("bundle --exclude kitt").exits(2).tells("no dependency `kitt`");
    fixture.write("pasteup.toml", "[bundle]\nexclude = ['kit', 'absent']\n");
    assert!(fixture.run("bundle").exits(0).stdout.ends_with(main));
    assert_eq!(output(&fixture, "bundle --include kit"), "2");
}

#[test]
fn a_crate_that_is_both_bundled_and_under_the_judges_is_refused_for_its_static() {
    let main = "fn main() { kit::skip(); print!(\"{}\", ids::next()); }\n";
    let ids = "use std::sync::atomic::{AtomicU8, Ordering};\nstatic NEXT: AtomicU8 = AtomicU8::new(0);\n\
        pub fn next() -> u8 { NEXT.fetch_add(1, Ordering::Relaxed) }\n";
    let fixture = project(main, "pub fn skip() { ids::next(); }\n");
    let both = "[workspace]\n[dependencies]\nkit.path = 'kit'\nids.path = 'ids'\n";
    fixture
        .write("Cargo.toml", &manifest("app", "2021", both))
        .write("kit/Cargo.toml", &manifest("kit", "2021", "[dependencies]\nids.path = '../ids'\n"))
        .write("ids/Cargo.toml", &manifest("ids", "2021", ""))
        .write("ids/src/lib.rs", ids);
    fixture.run("bundle --exclude kit").exits(2).tells("differs in `ids::next`");
    for flags in ["--exclude kit --include kit", "--exclude kit --exclude ids"] {
        let ran = fixture.run(&format!("run {flags}")).exits(0);
        assert_eq!(ran.stdout, "1", "{flags}: {ran:?}");
    }
}

/// The tool's own dependencies are at hand without a network.
#[test]
fn a_judges_crate_is_left_out_if_its_version_and_features_will_do() {
    let main = "fn main() { print!(\"{}\", kit::distance()); }\n";
    let fixture =
        project(main, "pub fn distance() -> usize { similar::hamming(\"ab\", \"cb\").unwrap() }\n");
    fixture.write(
        "kit/Cargo.toml",
        &manifest(
            "kit",
            "2021",
            "[dependencies]\nsimilar = { package = 'strsim', version = '0.11' }\n",
        ),
    );
    fixture.write(
        "pasteup.toml",
        "[judges.new]\ncrates = { strsim = '0.11' }\n[judges.old]\ncrates = { strsim = '0.9' }\n",
    );
    let ran = fixture.run("bundle --judge new").exits(0).prints("::strsim::hamming");
    assert!(!ran.stdout.contains("fn hamming") && ran.stderr.is_empty(), "{ran:?}");
    assert_eq!(fixture.run("run --judge new").exits(0).stdout, "1");
    fixture.run("bundle --judge old").exits(0).prints("fn hamming").tells("has version 0.9");
    fixture.run("bundle --judge new --include strsim").exits(0).prints("fn hamming");
}
