//! What a workspace's snapshot tests ask of the tool.

use std::collections::HashMap;
use std::error::Error;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::bundle::Bundle;
use crate::common::cache::digest;
use crate::common::files::shown;
use crate::common::text::{cut, normalised_file};
use crate::testing::builder::Builder;
use crate::testing::helper_batches::HelperBatches;
use crate::testing::report::{self, Detail};
use crate::testing::runner::process::{Program, Runner};
use crate::testing::test_set::TestSet;
use crate::workspace::cases::Input;
use crate::workspace::digests::Digests;
use crate::workspace::{Submission, Workspace, manifest, submissions};

/// Tests share a machine, so their limits only stop a run that would never end.
const TIME_FACTOR: u32 = 10;
const EXTRA_MEMORY: u64 = 2 << 30;

/// An output past either size is kept as its head, its length and a digest.
const SHORT_BYTES: usize = 1000;
const SHORT_LINES: usize = 30;

/// A workspace under test. Its methods change none of its files, and threads may share it.
pub struct Suite {
    workspace: Workspace,
    builder: Builder,
    /// It compiles helpers in batches, and so cannot tell at which of its lines one fails.
    quick_builder: Builder,
    /// The texts of the submissions that are current, by their names.
    current: HashMap<String, String>,
}

/// What a submission printed on its cases, with no times and no paths.
#[derive(Debug)]
#[non_exhaustive]
pub struct Transcript {
    /// The snapshot.
    pub text: String,
    /// Where its problem keeps snapshots.
    pub folder: PathBuf,
}

impl Suite {
    /// Reads the workspace whose `Cargo.toml` is in `root`.
    pub fn open(root: &Path) -> Result<Self, Box<dyn Error + Send + Sync>> {
        Self::open_for(root, |_| true).map_err(flatten)
    }

    /// As [`Self::open`], and prepares only for the submissions that will be asked for.
    pub(crate) fn open_for(root: &Path, is_wanted: impl Fn(&Submission) -> bool) -> Result<Self> {
        let workspace = Workspace::open(root)?;
        let (manifest, digests) = (workspace.manifest(), Digests::open(&workspace));
        let wanted = workspace.submissions().filter(&is_wanted);
        let current = wanted.filter_map(|it| Some((it.name(), digests.current(&it)?))).collect();
        let problems = workspace.problems.iter().filter(|it| is_wanted(&it.main()));
        let quick_builder =
            Builder { helper_batches: HelperBatches::of(problems), ..Builder::load(&manifest)? };
        Ok(Self { builder: Builder::load(&manifest)?, workspace, quick_builder, current })
    }

    /// Runs the bundle of `submission`, such as `boj/2193-top-down`, on its cases, and returns what
    /// it printed. An untouched template gives `None`.
    ///
    /// # Errors
    /// If a case fails, a `.wrong` output is accepted, or the file in `submissions` is stale.
    pub fn transcript(
        &self,
        submission: &str,
    ) -> Result<Option<Transcript>, Box<dyn Error + Send + Sync>> {
        let found = self.workspace.submissions().find(|it| it.name() == submission);
        let found = found.ok_or_else(|| format!("there is no submission `{submission}`"))?;
        let transcript = (!found.is_unsolved()).then(|| self.run(&found)).transpose();
        transcript.map_err(|error| flatten(self.builder.locate_fault(error)))
    }

    /// Looks at what belongs to no one submission.
    ///
    /// # Errors
    /// If a file in `submissions` has no solution, or a judge's manifest is out of step.
    pub fn check_tree(&self) -> Result<(), Box<dyn Error + Send + Sync>> {
        let orphans = self.workspace.orphans().map_err(flatten)?;
        let changes = manifest::changes(&self.workspace).map_err(flatten)?;
        let orphaned = orphans.iter().map(|(_, path)| format!("orphaned: {}\n", shown(path)));
        let faults: String = orphaned
            .chain(changes.iter().map(|(path, _)| format!("stale: {}\n", shown(path))))
            .collect();
        if faults.is_empty() { Ok(()) } else { Err((faults + self.help()).into()) }
    }

    fn help(&self) -> &'static str {
        match self.workspace.root.join("xtask").is_dir() {
            true => "help: run `cargo xtask bundle`",
            false => "help: run `pasteup bundle`",
        }
    }

    /// A submission that is known to be current is not bundled again, unless there is a failure to explain.
    fn run(&self, submission: &Submission) -> Result<Transcript> {
        let current = self.current.get(&submission.name());
        let program = current.map(|text| self.builder.compile_paste(submission, text));
        if let Some(Ok(transcript)) = program.map(|it| self.run_program(submission, &it?, None)) {
            return Ok(transcript);
        }
        let built = self.builder.build_submission(submission)?;
        let transcript = self.run_program(submission, &built.program, Some(&built.bundle))?;
        let file = self.workspace.submission_file(submission);
        if let Some(fault) = submissions::fault(&file, &built.bundle.text) {
            bail!("{} is {fault}\n{}", shown(&file), self.help());
        }
        Ok(transcript)
    }

    fn run_program(
        &self,
        submission: &Submission,
        program: &Path,
        bundle: Option<&Bundle>,
    ) -> Result<Transcript> {
        let builder = if bundle.is_some() { &self.builder } else { &self.quick_builder };
        let (mut test_set, _) = builder.test_set(submission, &submission.problem.config()?)?;
        ensure!(
            !test_set.cases.is_empty(),
            "there is no case in {}",
            shown(&submission.problem.folder.join("cases"))
        );
        test_set.referee.limits.cpu *= TIME_FACTOR;
        test_set.referee.limits.memory += EXTRA_MEMORY;
        let (mut runner, mut transcript) = (Runner::direct()?, String::new());
        for case in &test_set.cases {
            let trial = test_set.judge(&mut runner, &Program::at(program), case)?;
            if trial.verdict.is_failure() {
                let details = report::details(&trial, &test_set.referee, bundle, Detail::Short);
                bail!("{} on the case {}\n{details}", trial.verdict, case.name);
            }
            let printed = if test_set.referee.interactor.is_some() {
                "(accepted by the interactor)\n".to_owned()
            } else if trial.ruling.score.is_some() && trial.answer.is_none() {
                // A heuristic that watches the clock prints something else each time.
                "(accepted, with a score)\n".to_owned()
            } else {
                summary(&trial.output)?
            };
            transcript += &format!("== {}\n{printed}", case.name);
        }
        if submission.variant.is_none() {
            reject_wrong_outputs(&test_set, &mut runner)?;
        }
        Ok(Transcript { text: transcript, folder: submission.problem.folder.join("snapshots") })
    }
}

/// A checker that accepts anything would pass every other test.
fn reject_wrong_outputs(test_set: &TestSet, runner: &mut Runner) -> Result<()> {
    for case in &test_set.cases {
        let Input::File(input) = &case.input else { continue };
        let wrong = input.with_extension("wrong");
        if wrong.is_file() {
            let (input, answer) = test_set.files(runner, case)?;
            let output = normalised_file(&wrong, &runner.file("wrong"))?;
            let ruling = test_set.referee.ruling(runner, &input, &output, answer.as_deref())?;
            ruling.rejection.with_context(|| {
                format!("{} is accepted, but is meant to be wrong", shown(&wrong))
            })?;
        }
    }
    Ok(())
}

fn summary(output: &Path) -> Result<String> {
    let bytes = fs::read(output)?;
    let (start, length) =
        (String::from_utf8_lossy(&bytes[..bytes.len().min(SHORT_BYTES)]), bytes.len());
    if length <= SHORT_BYTES && start.lines().count() <= SHORT_LINES {
        return Ok(start.lines().map(|line| format!("{line}\n")).collect());
    }
    let head: String = start.lines().take(3).map(|line| cut(line, 80) + "\n").collect();
    Ok(format!("{head}({length} bytes, digest {})\n", digest([&bytes])))
}

fn flatten(error: anyhow::Error) -> Box<dyn Error + Send + Sync> {
    format!("{error:#}").into()
}
