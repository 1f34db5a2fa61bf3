//! `pasteup test`.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::bundle::Entry;
use crate::cli::args::TestArgs;
use crate::cli::subject::{Subject, load, subject};
use crate::cli::toolchain;
use crate::common::config::judge::Judge;
use crate::common::files::shown;
use crate::common::names::counted;
use crate::common::parallel;
use crate::common::status::Status;
use crate::common::terminal::{Progress, harmless, note, say, warn};
use crate::testing::builder::{Builder, Built};
use crate::testing::runner::Verdict;
use crate::testing::stacks;
use crate::testing::tester::{Candidate, Coverage, Format, Selection, Tester};
use crate::workspace::digests::Digests;
use crate::workspace::{Reach, Submission, Workspace, submissions};

/// How many submissions are compiled before any is run. Each keeps its programs' files open.
const BATCH: usize = 32;

pub(super) fn run(args: &TestArgs, here: &Path) -> Result<Status> {
    ensure!(!args.profile || stacks::IS_SUPPORTED, "--profile works only on Linux");
    match subject(&args.cargo, &args.problems, here)? {
        Subject::Program(program) => {
            let (builder, entry, judge) = program.load(&args.cargo, None)?;
            let builder = with_flags(args, builder)?;
            let candidate = prepare_program(args, &builder, entry, judge, program.home())?;
            let outcome = tester(args, 1).test(&builder, candidate)?;
            offer_compiler(args, &builder, judge);
            Ok(outcome.status)
        }
        Subject::Problems(root) => {
            test_problems(args, &Workspace::open(root)?.with_manifests_repaired()?, here)
        }
    }
}

fn offer_compiler(args: &TestArgs, builder: &Builder, judge: Option<&'static Judge>) {
    let judge = judge.filter(|_| !args.json && args.rustc.is_none());
    if let Some(ask) = judge.and_then(|judge| toolchain::offer(builder, judge)) {
        ask();
    }
}

fn with_flags(args: &TestArgs, builder: Builder) -> Result<Builder> {
    let rustc = args.rustc.as_deref().map(|path| builder.project.other_rustc(path));
    Ok(Builder { rustc: rustc.transpose()?, edition: args.edition, debug: args.debug, ..builder })
}

fn selection(args: &TestArgs) -> Selection<'_> {
    Selection {
        folder: args.cases.as_deref(),
        names: &args.case,
        time_limit_ms: args.time_limit_ms,
        memory_limit_mb: args.memory_limit_mb,
        previews: false,
    }
}

fn tester(args: &TestArgs, candidates: usize) -> Tester {
    let mut tester = Tester::new(match candidates {
        _ if args.json => Format::Json,
        1 => Format::EveryCase,
        _ => Format::Summary,
    });
    (tester.verbose, tester.jobs) = (args.verbose, args.jobs.map(usize::from));
    tester.profiles = args.profile;
    tester
}

fn test_problems(args: &TestArgs, workspace: &Workspace, here: &Path) -> Result<Status> {
    let selected = workspace.select(&args.problems, here, Reach::MainOnly)?;
    if selected.is_empty() {
        note("there is nothing to test; `pasteup new boj/1000` makes a problem");
        return Ok(Status::Fine);
    }
    ensure!(
        args.cases.is_none() || selected.iter().all(|it| it.problem == selected[0].problem),
        "--cases holds one problem's cases\nhelp: name that problem"
    );
    let builder = with_flags(args, load(&args.cargo, &workspace.manifest())?)?;
    let is_as_pasted = !args.debug && args.edition.is_none() && !args.cargo.changes_crates();
    let mut digests = Digests::open(workspace);
    let progress = Progress::new("compiling", selected.len());
    let prepare = |submission: &Submission| {
        let mut candidate =
            Candidate::of(&builder, submission, selection(args)).needing_cases(submission);
        if !is_as_pasted || args.rustc.is_some() {
            candidate.coverage = Coverage::OtherRules;
        }
        progress.step();
        candidate
    };
    let candidates = selected.chunks(BATCH).flat_map(|batch| parallel::map(batch, prepare));
    let (tester, mut status, mut verdicts) =
        (tester(args, selected.len()), Status::Fine, Vec::new());
    for (submission, candidate) in selected.iter().zip(candidates) {
        let outcome = tester.test(&builder, candidate)?;
        status = status.max(outcome.status);
        if outcome.last_result.as_ref().is_none_or(|it| it.total > 0 || it.verdict.is_failure()) {
            verdicts.push(outcome.last_result.map(|it| it.verdict));
        }
        let built = outcome.built.filter(|_| is_as_pasted);
        if let Some(built) = &built {
            digests.record(submission, &built.bundle);
        }
        if built.is_some() || digests.current(submission).is_none() {
            refresh(&workspace.submission_file(submission), submission, built);
        }
    }
    // Without its line, a submission is only made again.
    _ = digests.save();
    if tester.format == Format::Summary {
        let with = |verdict| verdicts.iter().filter(|&&it| it == Some(verdict)).count();
        let (passed, all) = (with(Verdict::Accepted), counted(verdicts.len(), "submission"));
        match with(Verdict::Ran) {
            0 => say(format_args!("{passed} of {all} passed"))?,
            unchecked => {
                say(format_args!("{passed} of {all} passed, and {unchecked} ran unchecked"))?
            }
        }
    }
    offer_compiler(args, &builder, Some(selected[0].problem.judge()));
    Ok(status)
}

/// Makes `file` hold the text that was judged. With no such text, says if it is out of date.
fn refresh(file: &Path, submission: &Submission, pasted: Option<Built>) {
    let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    match pasted.map(|built| submissions::update(file, &built.bundle.text)) {
        Some(Err(error)) => warn(harmless(&format!("{} is stale: {error:#}", shown(file)))),
        None if file.is_file() && modified(file) < modified(&submission.source()) => {
            warn(format_args!(
                "{} is left as it was, and is stale\nhelp: run `pasteup bundle {}` before you paste",
                shown(file),
                submission.name()
            ))
        }
        _ => {}
    }
}

fn prepare_program(
    args: &TestArgs,
    builder: &Builder,
    entry: Entry,
    named: Option<&'static Judge>,
    home: &Path,
) -> Result<Candidate> {
    let (judge, mut notes) = (named.unwrap_or(builder.config.other()), Vec::new());
    let own = home.join("problem.toml");
    let given =
        args.cases.as_ref().map(|cases| cases.join("problem.toml")).filter(|it| it.exists());
    let file = given.unwrap_or(own.clone());
    let config = judge.defaults.with_file(&file)?;
    // A folder of cases may have been downloaded.
    ensure!(
        config.commands == judge.defaults.commands
            || file.canonicalize()? == own.canonicalize().unwrap_or_default(),
        "{} names a command, which pasteup runs only from the problem.toml beside the manifest\nhelp: read the file, and move it there",
        shown(&file)
    );
    let referee = builder.plain_referee(judge, &selection(args).limits(config), home);
    let test_set = selection(args).given_test_set(referee, home, &mut notes)?;
    let ready = builder.build(&entry, named).map(|built| (built, test_set));
    let ([source, shared, inputs], coverage) = (Default::default(), Coverage::OtherRules);
    Ok(Candidate {
        name: entry.name,
        judge,
        source,
        shared,
        inputs,
        previewed: None,
        ready,
        notes,
        debuggable: None,
        coverage,
    })
}
