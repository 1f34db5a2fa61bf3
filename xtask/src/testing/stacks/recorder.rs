//! A second build of a solution, which writes down its own call stacks.

use std::collections::{BTreeMap, HashMap, HashSet};
use std::path::Path;
use std::{fmt, fs};

use anyhow::Result;
use regex_lite::Regex;

#[cfg(target_os = "linux")]
use super::symbols::look_up;
use crate::bundle::rustc::Compilation;
use crate::common::cache::CachedProgram;
use crate::common::config::judge::Judge;
use crate::common::files::shown;
use crate::testing::builder::{Builder, Built};
use crate::testing::runner::Referee;
use crate::testing::runner::process::{Program, Runner};

pub(crate) const IS_SUPPORTED: bool = cfg!(target_os = "linux");

const RUNTIME: &str = include_str!("../../../templates/stack_recorder.rs");

/// The file that [`RUNTIME`] writes, in the folder where the program runs, and a record's length.
const REPORT: &str = "stacks";
const RECORD_BYTES: usize = 64 * 8;

/// A solution, and an input on which to run it again.
pub(crate) struct Rerun<'a> {
    pub builder: &'a Builder,
    pub judge: &'a Judge,
    pub built: &'a Built,
    pub referee: &'a Referee,
    pub input: &'a Path,
}

/// One call of a stack. It may have been inlined.
#[derive(Clone)]
pub(super) struct StackFrame {
    /// Its name without modules, such as `UnionFind::find`.
    pub function: String,
    /// Its author's file and line, unless it is the standard library's or a driver's.
    pub line: Option<SourceLine>,
}

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct SourceLine {
    pub file: String,
    pub number: usize,
}

impl fmt::Display for SourceLine {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}", self.file, self.number)
    }
}

impl Rerun<'_> {
    /// The solution with the recorder, optimised as its judge does it.
    pub(super) fn recording_program(&self, flags: &[&str]) -> Result<CachedProgram> {
        let (paste, rustc) =
            (self.built.bundle.paste(), self.builder.rustc_for_runtime(self.built));
        let text = [paste.text, &self.built.driver, RUNTIME].concat();
        Compilation::new(rustc, &text, paste.edition.min(rustc.newest_edition()))
            .with(paste.flags)
            .with(self.judge.flags)
            .with(["-Cdebuginfo=1", "-Cstrip=none", "--cap-lints=allow"])
            .with(flags)
            .program(self.builder.project.cache())
    }

    /// Runs `program`, and returns the stacks that it wrote, as places in its code.
    pub(super) fn record(
        &self,
        runner: &mut Runner,
        referee: &Referee,
        program: &Path,
    ) -> Result<Vec<Vec<u64>>> {
        let report = referee.working_folder(runner).join(REPORT);
        let _ = fs::remove_file(&report);
        let unchecked = Referee { checker: None, ..referee.clone() };
        unchecked.judge(runner, &Program::at(program), self.input, None)?;
        let places = |record: &[u8]| {
            let places = record.as_chunks().0.iter().map(|bytes| u64::from_ne_bytes(*bytes));
            places.take_while(|&place| place != 0).collect()
        };
        Ok(fs::read(report).unwrap_or_default().chunks_exact(RECORD_BYTES).map(places).collect())
    }

    /// The calls of each of `stacks`, the innermost first.
    pub(super) fn frames(
        &self,
        program: &Path,
        stacks: &[Vec<u64>],
    ) -> Result<Vec<Vec<StackFrame>>> {
        let modules = Regex::new(r"\b(?:[a-z_][a-z0-9_]*::)+(\w)")?;
        let frame = |(symbol, position): (String, Option<(usize, usize)>)| {
            let name = format!("{:#}", rustc_demangle::demangle(&symbol));
            let place = position.and_then(|(line, column)| self.built.bundle.origin(line, column));
            StackFrame {
                function: modules.replace_all(&name, "$1").into_owned(),
                line: place
                    .map(|place| SourceLine { file: shown(&place.file), number: place.line }),
            }
        };
        let places: HashSet<u64> = stacks.iter().flatten().copied().collect();
        let known: HashMap<u64, Vec<StackFrame>> = (look_up(program, places.into_iter())?
            .into_iter())
        .map(|(place, symbols)| (place, symbols.into_iter().map(frame).collect()))
        .collect();
        Ok(stacks
            .iter()
            .map(|stack| stack.iter().flat_map(|place| &known[place]).cloned().collect())
            .collect())
    }
}

#[cfg(not(target_os = "linux"))]
#[allow(clippy::type_complexity)]
fn look_up(
    _: &Path,
    _: impl Iterator<Item = u64>,
) -> Result<HashMap<u64, Vec<(String, Option<(usize, usize)>)>>> {
    anyhow::bail!("call stacks are read only on Linux")
}

/// The distinct `items` with how often each occurs, the most frequent first.
pub(super) fn by_frequency<T: Ord>(items: impl IntoIterator<Item = T>) -> Vec<(T, usize)> {
    let mut counts = BTreeMap::new();
    items.into_iter().for_each(|item| *counts.entry(item).or_insert(0) += 1);
    let mut counts = Vec::from_iter(counts);
    counts.sort_by_key(|(_, count)| std::cmp::Reverse(*count));
    counts
}
