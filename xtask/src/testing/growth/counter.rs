//! A second build of a method, which counts its steps: the basic blocks that it runs.

use std::fs;
use std::path::Path;

use anyhow::Result;

use crate::bundle::rustc::Compilation;
use crate::testing::builder::{Builder, Built};
use crate::testing::runner::Referee;
use crate::testing::runner::process::{Program, Runner};

const RUNTIME: &str = include_str!("../../../templates/step_counter.rs");

/// The file that [`RUNTIME`] writes, in the folder where the program runs.
const REPORT: &str = "steps";

/// No loop is unrolled or vectorised, so that each of its rounds counts.
const FLAGS: [&str; 9] = [
    "-Copt-level=s",
    "-Cno-vectorize-loops",
    "-Ccodegen-units=1",
    "-Cstrip=debuginfo",
    "--cap-lints=allow",
    "-Cpasses=sancov-module",
    "-Cllvm-args=-sanitizer-coverage-level=3",
    "-Cllvm-args=-sanitizer-coverage-trace-pc",
    "-Cllvm-args=-sanitizer-coverage-prune-blocks=0",
];

/// Counting may make a program this many times slower.
const SLOWDOWN: u32 = 20;

pub(crate) struct Counter(Program);

impl Counter {
    pub(crate) fn build(builder: &Builder, built: &Built) -> Result<Self> {
        let (paste, rustc) = (built.bundle.paste(), builder.rustc_for_runtime(built));
        let text = [paste.text, &built.driver, RUNTIME].concat();
        let compilation = Compilation::new(rustc, &text, paste.edition.min(rustc.newest_edition()));
        let program = compilation.with(paste.flags).with(FLAGS).program(builder.project.cache())?;
        Ok(Self(Program::cached(program)))
    }

    /// The steps that the method takes on `input`, unless it fails there.
    pub(super) fn count(
        &self,
        runner: &mut Runner,
        referee: &Referee,
        input: &Path,
    ) -> Result<Option<u64>> {
        let mut patient = referee.clone();
        patient.limits.cpu *= SLOWDOWN;
        let report = referee.working_folder(runner).join(REPORT);
        let _ = fs::remove_file(&report);
        let trial = patient.judge(runner, &self.0, input, None)?;
        let steps = fs::read_to_string(report).ok().and_then(|text| text.parse().ok());
        Ok(steps.filter(|_| !trial.verdict.is_failure()))
    }
}
