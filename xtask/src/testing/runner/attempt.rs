//! Starting a solution as its judge does: on the standard streams, on named files, under a driver,
//! or beside an interactor.

use std::fs;
use std::path::PathBuf;
use std::time::Duration;

use anyhow::Result;

use super::helper::Helper;
use super::process::{End, Limits, Program, Runner, Task, Usage, program_with_stack};
use super::protocol::CaseFiles;
use crate::common::config::problem::NamedFiles;
use crate::common::text::size;

/// Writing a dialogue down slows it. One this long may have run out of time for that alone.
const LONG_DIALOGUE_BYTES: u64 = 20_000;

/// The scratch folder for a solution that uses named files, whose names may be any.
pub(super) const NAMED_FILES_FOLDER: &str = "named-files";

/// One run of a solution, before anything is made of it.
pub(super) struct Attempt<'a> {
    pub program: &'a Program,
    pub files: CaseFiles<'a>,
    pub limits: Limits,
    pub named_files: &'a NamedFiles,
    /// The arguments of its driver, which writes the output file itself.
    pub driver_arguments: Option<[String; 2]>,
    pub interactor: Option<&'a Helper>,
    pub backtrace: bool,
}

/// What the solution used, and an interactor beside it.
pub(super) struct Usages {
    pub solution: Usage,
    pub interactor: Option<Usage>,
    pub lacks_output_file: bool,
}

impl Attempt<'_> {
    pub(super) fn run(self, runner: &mut Runner) -> Result<Usages> {
        let Self { program, files, limits, named_files, .. } = self;
        let mut task = Task {
            program: program.clone(),
            env: Vec::from_iter(
                self.backtrace.then(|| ("RUST_BACKTRACE".to_owned(), "1".to_owned())),
            ),
            stdin: Some(files.input.to_owned()),
            stdout: files.output.to_owned(),
            stderr: runner.file("stderr"),
            dialogue: None,
            limits,
        };
        fs::write(files.output, "")?;
        if let Some(arguments) = self.driver_arguments {
            task.stdout = runner.file("printed");
            task.program.args.extend(arguments);
        }
        let output_file = use_named_files(&mut task, named_files, runner)?;
        let (solution, interactor) = match self.interactor {
            None => (runner.run([task])?[0], None),
            Some(interactor) => converse(runner, task, interactor, files)?,
        };
        let lacks_output_file = output_file
            .is_some_and(|file| !file.is_file() || fs::rename(file, files.output).is_err());
        Ok(Usages { solution, interactor, lacks_output_file })
    }
}

/// Gives `task` a folder with only its input file in it. Returns where its output file will be.
fn use_named_files(
    task: &mut Task,
    names: &NamedFiles,
    runner: &Runner,
) -> Result<Option<PathBuf>> {
    if *names == NamedFiles::default() {
        return Ok(None);
    }
    let folder = runner.file(NAMED_FILES_FOLDER);
    let _ = fs::remove_dir_all(&folder);
    fs::create_dir(&folder)?;
    if let Some(name) = &names.input
        && let Some(input) = task.stdin.take()
    {
        fs::copy(input, folder.join(name))?;
    }
    if names.output.is_some() {
        task.stdout = runner.file("printed");
    }
    task.program.folder = Some(folder.clone());
    Ok(names.output.as_ref().map(|name| folder.join(name)))
}

fn converse(
    runner: &mut Runner,
    mut task: Task,
    interactor: &Helper,
    files: CaseFiles,
) -> Result<(Usage, Option<Usage>)> {
    if interactor.starts_solution() {
        let solution = program_with_stack(&task.program.path, task.limits.stack)?;
        let Task { program, .. } = interactor.judging_task(runner, files, Some(&solution))?;
        return Ok((runner.run([Task { program, ..task }])?[0], None));
    }
    let mut partner = interactor.judging_task(runner, files, None)?;
    // It must outlast the solution, to be the one that ends last.
    partner.limits.cpu = 2 * task.limits.cpu + Duration::from_secs(2);
    task.stdout = runner.file("printed");
    let dialogue = runner.file("dialogue");
    let mut usages =
        runner.run([Task { dialogue: Some(dialogue.clone()), ..task.clone() }, partner.clone()])?;
    let is_late = usages.iter().any(|usage| matches!(usage.end, End::OutOfTime | End::Idle));
    if is_late && size(&dialogue) > LONG_DIALOGUE_BYTES {
        usages = runner.run([task, partner])?;
    }
    Ok((usages[0], Some(usages[1])))
}
