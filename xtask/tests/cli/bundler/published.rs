//! What a crate from a registry or from git loses, and one's own would keep.

use super::licences::{bundle, with_git_library};
use super::{compile_and_run, manifest};
use crate::fixture::run;

#[test]
fn code_for_an_exotic_platform_goes_and_the_bundle_fails_to_compile_there() {
    let library = "#[cfg(all(unix, target_os = \"haiku\"))]\npub fn one() -> u8 { 77 }
#[cfg(windows)]\npub fn one() -> u8 { 88 }
#[cfg(not(any(windows, target_os = \"haiku\")))]\npub fn one() -> u8 { 1 }\n";
    let fixture = with_git_library("license = 'CC0-1.0'", &[("theirs/src/lib.rs", library)]);
    let text = bundle(&fixture).prints("{ 88 }").stdout;
    assert!(!text.contains("77"), "{text}");
    assert_eq!(compile_and_run(&text, &["--edition", "2021"], "").stdout, "1");
    // With its name gone from the list, this machine stands in for such a platform.
    fixture.write("exotic.rs", &text.replace(&format!("{:?}", std::env::consts::OS), "\"other\""));
    run(fixture.command_for("rustc").args(["--edition=2021", "exotic.rs"]), "")
        .exits(1)
        .tells("lacks this crate's code for this platform");
}

#[test]
fn a_crate_that_only_unreached_code_uses_goes_with_what_it_links() {
    let library = "#[link(name = \"m\")]\nextern \"C\" {}\npub fn one() -> u8 { 1 }\n";
    let fixture = with_git_library("license = 'CC0-1.0'", &[("theirs/src/lib.rs", library)]);
    bundle(&fixture).prints("#[link(name = \"m\")]");
    let inherited = fixture.read("Cargo.toml").replace("[workspace]\n", "");
    fixture.write("kit/Cargo.toml", &inherited.replace("'app'", "'kit'"));
    fixture.write("kit/src/lib.rs", "pub fn idle() { theirs::one(); }\npub fn two() -> u8 { 2 }\n");
    fixture.write(
        "Cargo.toml",
        &manifest("app", "2021", "[workspace]\n[dependencies]\nkit.path = 'kit'\n"),
    );
    fixture.write("src/main.rs", "fn main() { print!(\"{}\", kit::two()); }\n");
    let text = bundle(&fixture).prints("fn two").stdout;
    assert!(!text.contains("theirs"), "{text}");
}
