//! Unoptimised builds, with overflow checks and all their debug information.

use std::env::consts::EXE_SUFFIX;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::{env, fs};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::bundle::rustc::{Compilation, SOURCE_NAME};
use crate::bundle::{Bundle, CompileError, Entry};
use crate::common::config::judge::Judge;
use crate::common::files::shown;
use crate::testing::builder::{Builder, Built};

/// The program as Cargo builds it. `flags` choose its target and its features.
pub(crate) fn by_cargo(entry: &Entry, judge: &Judge, flags: &[String]) -> Result<PathBuf> {
    let mut cargo = Command::new(env::var_os("CARGO").unwrap_or("cargo".into()));
    cargo.args(["rustc", "--quiet", "--message-format=json-render-diagnostics"]).args(flags);
    cargo.args(["--config", "profile.dev.debug=true", "--config", "profile.dev.opt-level=0"]);
    cargo.args(["--", "-Awarnings"]).args(judge.cfg.iter().map(|name| format!("--cfg={name}")));
    // The nearest manifest is that of its package.
    cargo.current_dir(entry.source.parent().unwrap_or(&entry.source));
    let output =
        cargo.stdin(Stdio::null()).stderr(Stdio::inherit()).output().context("cannot run cargo")?;
    let messages = serde_json::Deserializer::from_slice(&output.stdout).into_iter::<Value>();
    let programs = messages.flatten().filter_map(|it| it["executable"].as_str().map(PathBuf::from));
    let program = programs.last().filter(|_| output.status.success());
    program.ok_or_else(|| {
        CompileError(format!("error: Cargo cannot build {}", shown(&entry.source))).into()
    })
}

/// A program that Cargo cannot build, as it needs a driver or has no manifest. The solution stands
/// at its author's lines, under that file's name, and the rest of the bundle is a file in `folder`.
pub(crate) fn from_bundle(
    builder: &Builder,
    entry: &Entry,
    built: &Built,
    folder: &Path,
) -> Result<PathBuf> {
    let (root, rest_file, output) =
        (folder.join(SOURCE_NAME), folder.join("bundled.rs"), folder.join("build"));
    let (solution, rest) = at_own_lines(&built.bundle, &entry.source);
    fs::write(&root, format!("{solution}include!({rest_file:?});\n"))?;
    fs::write(&rest_file, rest + &built.driver)?;
    fs::create_dir_all(&output)?;
    let (paste, rustc) = (built.bundle.paste(), builder.rustc_for_runtime(built));
    let remap = format!("--remap-path-prefix={}={}", root.display(), entry.source.display());
    let (passed, json) = Compilation::new(rustc, "", paste.edition.min(rustc.newest_edition()))
        .with(paste.flags)
        .with(["-Cdebuginfo=2", "--cap-lints=allow", &remap])
        .run_on(&root, &output)?;
    ensure!(passed, "cannot build {} for the debugger\n{json}", shown(&entry.source));
    Ok(output.join(format!("main{EXE_SUFFIX}")))
}

/// The part of `bundle` that is from `source`, with each line at its number there, and the rest.
fn at_own_lines(bundle: &Bundle, source: &Path) -> (String, String) {
    let lines = Vec::from_iter(bundle.text.lines());
    let own_number = |(index, line): (usize, &&str)| {
        let column = line.chars().position(|it| !it.is_whitespace())? + 1;
        bundle
            .origin(index + 1, column)
            .filter(|place| place.file == source)
            .map(|place| place.line)
    };
    let numbers = Vec::from_iter(lines.iter().enumerate().map(own_number));
    let end = numbers.iter().rposition(Option::is_some).map_or(0, |last| last + 1);
    let mut solution = Vec::new();
    for (line, number) in lines.iter().zip(numbers).take(end) {
        match number {
            Some(number) => solution.resize(solution.len().max(number - 1), ""),
            // The header, and blank lines, which the next line puts back.
            None if line.is_empty() || solution.is_empty() && line.starts_with("//") => continue,
            None => {}
        }
        solution.push(*line);
    }
    (solution.join("\n") + "\n", lines[end..].join("\n") + "\n")
}
