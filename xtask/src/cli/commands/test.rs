//! `pasteup test`.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::bundle::Entry;
use crate::cli::args::TestArgs;
use crate::cli::subject::{Subject, load, subject};
use crate::common::config::judge::Judge;
use crate::common::files::shown;
use crate::common::names::counted;
use crate::common::parallel;
use crate::common::status::Status;
use crate::common::terminal::{Progress, note, say, warn};
use crate::testing::builder::{Builder, Built};
use crate::testing::tester::{Candidate, Format, Selection, Tester};
use crate::workspace::{Reach, Submission, Workspace, submissions};

pub(super) fn run(args: &TestArgs, here: &Path) -> Result<Status> {
    match subject(&args.cargo, &args.problems, here)? {
        Subject::Program(program) => {
            let (builder, entry, judge) = program.load(&args.cargo, None)?;
            let builder = with_flags(args, builder)?;
            let candidate = prepare_program(args, &builder, entry, judge, program.home())?;
            Ok(tester(args, 1).test(&builder, candidate)?.status)
        }
        Subject::Problems(root) => {
            test_problems(args, &Workspace::open(root)?.with_manifests_repaired()?, here)
        }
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
    }
}

fn tester(args: &TestArgs, candidates: usize) -> Tester {
    let mut tester = Tester::new(match candidates {
        _ if args.json => Format::Json,
        1 => Format::EveryCase,
        _ => Format::Summary,
    });
    (tester.verbose, tester.jobs) = (args.verbose, args.jobs.map(usize::from));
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
    let is_as_pasted = !args.debug && args.edition.is_none() && args.rustc.is_none();
    let progress = Progress::new("compiling", selected.len());
    let candidates = parallel::map(&selected, |submission| {
        let mut candidate =
            Candidate::of(&builder, submission, selection(args)).needing_cases(submission);
        candidate.is_official &= is_as_pasted;
        progress.step();
        candidate
    });
    let (tester, mut statuses, mut stale) =
        (tester(args, candidates.len()), Vec::new(), Vec::new());
    for (submission, candidate) in selected.iter().zip(candidates) {
        let has_no_case =
            candidate.ready.as_ref().is_ok_and(|(_, test_set)| test_set.cases.is_empty());
        let outcome = tester.test(&builder, candidate)?;
        statuses.extend((!has_no_case).then_some(outcome.status));
        if outcome.built.is_some_and(|built| is_stale(workspace, submission, &built, is_as_pasted))
        {
            stale.push(submission);
        }
    }
    if tester.format == Format::Summary {
        let passed = statuses.iter().filter(|&&status| status == Status::Fine).count();
        say(format_args!("{passed} of {} passed", counted(statuses.len(), "submission")))?;
    }
    if let [first, rest @ ..] = stale.as_slice() {
        let file = shown(&workspace.submission_file(first));
        let (files, name) = match rest.len() {
            0 => (format!("{file} is"), format!(" {}", first.name())),
            more => (format!("{file} and {more} more are"), String::new()),
        };
        warn(format_args!(
            "{files} stale: that is not the text that was judged\nhelp: run `pasteup bundle{name}` before you paste, or use `pasteup submit`"
        ));
    }
    Ok(statuses.into_iter().fold(Status::Fine, Status::max))
}

/// Whether there is a file to paste that holds an earlier version. Under flags that may change the
/// text, a difference counts only if the solution is newer too.
fn is_stale(
    workspace: &Workspace,
    submission: &Submission,
    built: &Built,
    is_as_pasted: bool,
) -> bool {
    let file = workspace.submission_file(submission);
    let modified = |path: &Path| path.metadata().and_then(|about| about.modified()).ok();
    file.is_file()
        && submissions::fault(&file, &built.bundle.text).is_some()
        && (is_as_pasted || modified(&file) < modified(&submission.source()))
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
    Ok(Candidate { name: entry.name, judge, ready, notes, debuggable: None, is_official: false })
}
