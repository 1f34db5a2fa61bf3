//! What Cargo's settings and a judge's own change about a build.

use super::{manifest, project};
use crate::fixture::run;

#[test]
fn a_judges_cfg_is_set_when_its_bundle_is_compiled() {
    let fixture =
        project("fn main() { print!(\"{} {}\", cfg!(ONLINE_JUDGE), cfg!(atcoder)); }\n", "");
    assert_eq!(fixture.run("run --judge codeforces").exits(0).stdout, "true false");
    assert_eq!(fixture.run("run --judge atcoder").exits(0).stdout, "false true");
}

#[test]
fn code_for_unix_alone_is_refused_for_a_judge_on_windows() {
    let read = "use std::os::unix::io::FromRawFd; std::mem::forget(unsafe { std::fs::File::from_raw_fd(0) });";
    let fixture = project("fn main() { kit::f(); }\n", &format!("pub fn f() {{ {read} }}\n"));
    fixture.run("bundle --judge boj").exits(0);
    fixture.run("bundle --judge codeforces").exits(2).tells("Windows").tells("kit/src/lib.rs:1:");
    fixture.write("kit/src/lib.rs", &format!("pub fn f() {{ #[cfg(unix)] {{ {read} }} }}\n"));
    fixture.run("bundle --judge codeforces").exits(0);
}

#[test]
fn flags_and_profiles_that_no_judge_has_change_nothing() {
    let main = "fn main() {\n    #[cfg(extra)]\n    kit::f();\n    print!(\"{}\", kit::wrapped(255));\n}\n";
    let fixture = project(main, "pub fn f() {}\npub fn wrapped(x: u8) -> u8 { x + 1 }\n");
    let plain = fixture.run("bundle").exits(0).stdout;
    let profile =
        "[profile.release]\noverflow-checks = true\ndebug-assertions = true\npanic = 'abort'\n";
    fixture.write("Cargo.toml", &(fixture.read("Cargo.toml") + profile));
    fixture.write(".cargo/config.toml", "build.rustflags = ['--cfg', 'extra']\n");
    std::fs::remove_dir_all(fixture.path("target")).unwrap();
    assert_eq!(fixture.run("bundle").exits(0).stdout, plain);
    assert_eq!(run(fixture.command("run").env("RUSTFLAGS", "--cfg extra"), "").stdout, "0");
}

#[test]
fn a_dependency_for_the_judges_system_is_bundled() {
    let fixture =
        project("fn main() {\n    #[cfg(windows)]\n    kit::f();\n}\n", "pub fn f() {}\n");
    let rest = "[workspace]\n[target.'cfg(windows)'.dependencies]\nkit.path = 'kit'\n";
    fixture.write("Cargo.toml", &manifest("app", "2021", rest));
    fixture.run("bundle --judge codeforces").exits(0).prints("pub fn f");
}

#[test]
fn a_variable_that_no_judge_has_is_never_read_in_silence() {
    let fixture = project("fn main() { print!(\"{:?}\", option_env!(\"MODE\")); }\n", "");
    let with = |mode: &str| run(fixture.command("run").env("MODE", mode), "").exits(0).stdout;
    assert_eq!([with("a"), with("b")], ["Some(\"a\")", "Some(\"b\")"]);
    fixture.write(".cargo/config.toml", "[env]\nMODE = 'fast'\n");
    fixture.run("bundle").exits(2).tells("src/main.rs:1");
}

#[test]
fn unstable_features_never_pass_for_a_judge() {
    let fixture = project("#![feature(never_type)]\nfn main() {}\n", "");
    run(fixture.command("bundle --judge boj").env("RUSTC_BOOTSTRAP", "1"), "")
        .exits(2)
        .tells("E0554");
    run(fixture.command("bundle").env("RUSTC_BOOTSTRAP", "1"), "").exits(0).tells("nightly");
}

#[test]
fn a_target_folder_elsewhere_holds_the_cache() {
    let fixture = project("fn main() {}\n", "");
    fixture.write(".cargo/config.toml", "build.target-dir = 'out/of/the/way'\n");
    fixture.run("bundle").exits(0);
    // Only a remembered crate graph lets it do without Cargo.
    run(fixture.command("bundle").env("CARGO", "no-such-program"), "").exits(0);
}

#[test]
fn what_can_tell_a_bundle_from_its_crates_is_refused_where_it_does() {
    let kit = "use std::{any::type_name as name, panic::Location as Place};\npub struct Own;\n\
        pub fn plain() { print!(\"{}\", name::<u8>()); }\n\
        pub fn own() { print!(\"{}\", name::<Own>()); }\n\
        pub fn place() { print!(\"{}\", Place::caller()); }\n";
    let fixture = project("fn main() { kit::plain(); }\n", kit);
    assert_eq!(fixture.run("run").exits(0).stdout, "u8");
    for (function, line) in [("own", 4), ("place", 5)] {
        fixture.write("src/main.rs", &format!("fn main() {{ kit::{function}(); }}\n"));
        fixture.run("bundle").exits(2).tells(&format!("lib.rs:{line}")).tells("--no-verify");
    }
}

#[test]
fn debug_prints_show_in_a_local_run_and_other_prints_draw_a_warning() {
    let kit = "#[macro_export]\n#[doc(alias = \"pasteup:local\")]\n\
        macro_rules! debug { ($e:expr) => { if cfg!(pasteup_local) { eprintln!(\"is {}\", $e) } }; }\n";
    let fixture = project(
        "use kit::debug;\nfn main() {\n    let n = 2;\n    debug!(n);\n    match n { 1 => debug!(n), _ => {} }\n}\n",
        kit,
    );
    let ran =
        fixture.run("bundle --judge boj").exits(0).prints("let n = 2;\n    match n { 1 => (), _");
    assert!(!ran.stdout.contains("debug") && ran.stderr.is_empty(), "{ran:?}");
    fixture.run("run --judge boj").exits(0).tells("is 2");
    fixture.write("src/main.rs", "fn main() {\n    dbg!(1);\n}\n");
    fixture.run("bundle --judge boj").exits(0).tells("standard error").tells("src/main.rs:2:5");
    assert_eq!(fixture.run("bundle --judge atcoder").exits(0).stderr, "");
}
