//! Bundling one program, as the shapes grow that make name resolution hard.

use anyhow::Result;

use crate::files;
use crate::process::measure;
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

/// Linear growth, with a fifth to spare.
const LINEAR: Target = Target::AtMost(12.0);
const ROUNDS: usize = 5;

/// Makes a library of this size, whose `answer()` reaches all of it.
type Library = fn(usize) -> String;

const SHAPES: [(&str, usize, Library); 3] = [
    ("modules that import back through a glob", 300, back_imports),
    ("modules with traits that glob each other", 300, mutual_globs),
    ("macro calls in one function", 2000, macro_calls),
];

pub fn run(scratch: &Scratch) -> Result<Table> {
    let title = "Bundling one program with --no-verify, as its library grows: CPU time";
    let mut table = Table::new(title, ["ten times the size", "the size"], Ratio::Cost);
    for (index, (name, size, library)) in SHAPES.into_iter().enumerate() {
        let manifest = |size: usize| {
            let folder = scratch.path(&format!("shapes/{index}-{size}"));
            let package =
                "[package]\nname = 'kit'\nversion = '0.0.0'\nedition = '2021'\n[workspace]\n";
            files::write(&folder.join("Cargo.toml"), package)?;
            files::write(&folder.join("src/lib.rs"), &library(size))?;
            files::write(
                &folder.join("src/main.rs"),
                "fn main() { println!(\"{}\", kit::answer()); }\n",
            )?;
            anyhow::Ok(folder.join("Cargo.toml"))
        };
        let (large, small) = (manifest(10 * size)?, manifest(size)?);
        let bundle = |manifest| {
            Ok([measure(
                scratch.pasteup(&["bundle", "--no-verify", "--manifest-path"]).arg(manifest),
            )?
            .cpu])
        };
        take_turns(1, || bundle(&large), || bundle(&small))?;
        let [cpu] = take_turns(ROUNDS, || bundle(&large), || bundle(&small))?;
        table.add(&format!("{size} {name}"), cpu, Unit::Seconds, LINEAR);
    }
    Ok(table)
}

fn with_answer(size: usize, module: impl Fn(usize) -> String) -> String {
    let modules: String = (0..size)
        .map(|at| format!("mod m{at} {{ {} }}\npub use m{at}::*;\n", module(at)))
        .collect();
    let calls: String = (0..size).map(|at| format!("sum += f{at}(sum % 7);\n")).collect();
    format!(
        "mod unit {{ pub type Score = i64; }}\npub use unit::*;\n{modules}pub fn answer() -> Score {{ let mut sum = 0;\n{calls}sum }}\n"
    )
}

fn back_imports(size: usize) -> String {
    with_answer(size, |at| {
        format!(
            "use crate::Score; use std::cmp::*; pub fn f{at}(x: Score) -> Score {{ max(x, 1) }}"
        )
    })
}

fn mutual_globs(size: usize) -> String {
    with_answer(size, |at| {
        format!(
            "use super::*; pub trait T{at} {{ fn g{at}(self) -> Score; }} \
             impl T{at} for Score {{ fn g{at}(self) -> Score {{ self.abs() }} }} \
             pub fn f{at}(x: Score) -> Score {{ x.g{}() }}",
            at / 2
        )
    })
}

fn macro_calls(size: usize) -> String {
    let calls = "add!(sum);\nassert!(sum > 0);\n".repeat(size / 2);
    format!(
        "macro_rules! add {{ ($x:ident) => {{ $x += 1; }}; }}\npub fn answer() -> i64 {{ let mut sum = 0;\n{calls}sum }}\n"
    )
}
