//! The bundler on ordinary Cargo projects.

mod cases;
#[cfg(unix)]
mod damage;
mod editions;
mod judges;
mod layouts;
mod licences;
mod limits;
mod meaning_generator;
mod name_generator;
mod project;
mod published;
mod random;
mod settings;
mod targets;

use std::process::Command;

use crate::fixture::{Fixture, Ran, run};

/// A random workspace, and the edition of its binary.
struct Workspace {
    files: std::collections::BTreeMap<String, String>,
    edition: &'static str,
    /// It has a macro that would see an edit, so a refusal is right too.
    may_be_refused: bool,
}

fn manifest(name: &str, edition: &str, rest: &str) -> String {
    format!("[package]\nname = '{name}'\nversion = '0.1.0'\nedition = '{edition}'\n{rest}")
}

/// A binary `app` of edition 2021, with a library `kit`.
fn project(main: &str, kit: &str) -> Fixture {
    let fixture = Fixture::empty();
    let dependencies = "[workspace]\n[dependencies]\nkit.path = 'kit'\n";
    fixture.write("Cargo.toml", &manifest("app", "2021", dependencies)).write("src/main.rs", main);
    fixture.write("kit/Cargo.toml", &manifest("kit", "2021", "")).write("kit/src/lib.rs", kit);
    fixture
}

/// Compiles `text` alone, with nothing of Cargo's around it, and runs it.
#[track_caller]
fn compile_and_run(text: &str, flags: &[&str], input: &str) -> Ran {
    let alone = Fixture::empty();
    alone.write("main.rs", text);
    let mut rustc: Command = alone.command_for("rustc");
    for (name, _) in std::env::vars().filter(|(name, _)| name.starts_with("CARGO_")) {
        rustc.env_remove(name);
    }
    let compiled = run(rustc.args(["main.rs", "-Awarnings", "-Cstrip=debuginfo"]).args(flags), "");
    assert_eq!(compiled.code, Some(0), "{}\n{text}", compiled.stderr);
    run(&mut alone.command_for(alone.path("main").to_str().unwrap()), input)
}
