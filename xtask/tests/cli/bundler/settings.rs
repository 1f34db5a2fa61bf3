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
fn the_crate_graph_follows_flags_for_rustc_and_included_settings() {
    let fixture = project("fn main() {\n    #[cfg(extra)]\n    kit::f();\n}\n", "pub fn f() {}\n");
    fixture.write(
        "Cargo.toml",
        &manifest(
            "app",
            "2021",
            "[workspace]\n[target.'cfg(extra)'.dependencies]\nkit.path = 'kit'\n",
        ),
    );
    let has_kit = |flags: Option<&str>| {
        let mut command = fixture.command("bundle");
        let ran = run(command.env_remove("RUSTFLAGS").envs(flags.map(|it| ("RUSTFLAGS", it))), "")
            .exits(0);
        assert_eq!(
            ran.stdout.contains("pub fn f"),
            ran.stderr.contains("`--cfg extra`"),
            "{ran:?}"
        );
        ran.stdout.contains("pub fn f")
    };
    assert_eq!([None, Some("--cfg extra"), None].map(has_kit), [false, true, false]);
    let version = run(fixture.command_for("cargo").arg("-V"), "").stdout;
    if version.split('.').nth(1).unwrap().parse::<u32>().unwrap() >= 94 {
        fixture
            .write(".cargo/config.toml", "include = ['more.toml']\n")
            .write(".cargo/more.toml", "");
        assert!(!has_kit(None));
        fixture.write(".cargo/more.toml", "build.rustflags = ['--cfg', 'extra']\n");
        assert!(has_kit(None));
    }
}

#[test]
fn a_profile_or_a_variable_that_no_judge_has_draws_a_warning() {
    let fixture = project("fn main() { print!(\"{:?}\", std::env::var(\"MODE\")); }\n", "");
    let plain = fixture.read("Cargo.toml");
    assert_eq!(fixture.run("bundle").exits(0).stderr, "");
    for setting in ["overflow-checks = true", "debug-assertions = true", "panic = 'abort'"] {
        fixture.write("Cargo.toml", &format!("{plain}[profile.release]\n{setting}\n"));
        fixture.run("bundle").exits(0).tells(&setting.replace('\'', ""));
    }
    fixture
        .write(".cargo/config.toml", "[env]\nMODE = 'fast'\n")
        .run("bundle")
        .exits(0)
        .tells("sets `MODE`");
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
fn a_long_wait_for_cargo_is_announced() {
    let fixture = project("fn main() { print!(\"{}\", cfg!(slow)); }\n", "");
    fixture.write(
        "build.rs",
        "fn main() { std::thread::sleep(std::time::Duration::from_millis(2500)); }\n",
    );
    assert!(fixture.run("bundle").exits(0).waits.contains("to run a build script"));
}

#[test]
fn what_can_tell_a_bundle_from_its_crates_draws_a_warning_under_any_name() {
    let kit = "use std::{any::type_name as name, panic::Location as Place};\n\
        pub fn f() { print!(\"{}\", name::<u8>()); }\npub fn g() { print!(\"{}\", Place::caller()); }\n";
    project("fn main() { kit::f(); }\n", kit)
        .run("bundle")
        .exits(0)
        .tells("`type_name`")
        .tells("lib.rs:2:");
    project("fn main() { kit::g(); }\n", kit).run("bundle").exits(0).tells("`Location::caller`");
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
