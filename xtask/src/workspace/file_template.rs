//! A new solution for a judge that uses named files in place of the standard streams.

use crate::common::config::problem::NamedFiles;

/// Its code, unless the problem names no file.
pub(super) fn of(files: &NamedFiles, is_multi: bool) -> Option<String> {
    files.input.as_ref().or(files.output.as_ref())?;
    let input = files.input.as_ref().map(|name| format!("new(File::open({name:?}).unwrap())"));
    let output = files.output.as_ref().map(|name| format!("new(File::create({name:?}).unwrap())"));
    let (input, output) =
        (input.as_deref().unwrap_or("stdin()"), output.as_deref().unwrap_or("stdout()"));
    let call = match is_multi {
        true => "for _ in 0..input.read::<usize>() {\n        solve(&mut input, &mut out);\n    }",
        false => "solve(&mut input, &mut out);",
    };
    Some(format!(
        "use std::fs::File;

use algo::prelude::*;

fn solve(input: &mut Input, out: &mut Output) {{
    let first: String = input.read();
    out.line(first);
}}

fn main() {{
    let mut input = Input::{input};
    let mut out = Output::{output};
    {call}
}}
"
    ))
}
