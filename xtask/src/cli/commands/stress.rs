//! `pasteup stress`.

use std::fs;
use std::path::Path;

use anyhow::{Context, Result};

use crate::cli::args::StressArgs;
use crate::cli::subject::workspace_root;
use crate::common::config::judge::Shape;
use crate::common::config::problem::ProblemConfig;
use crate::common::files::{shown, write_new};
use crate::common::names::{counted, nearest};
use crate::common::parallel;
use crate::common::status::Status;
use crate::common::terminal::{harmless, note, say, tell};
use crate::common::text::{head, read_text};
use crate::testing::builder::Builder;
use crate::testing::report;
use crate::testing::runner::process::Program;
use crate::testing::stacks::{Rerun, may_have_recursed};
use crate::testing::stress::{Duel, Generator};
use crate::workspace::cases::{self, Input};
use crate::workspace::convention;
use crate::workspace::{Role, Submission, Workspace};

/// How much of the smallest input is printed.
const SHOWN_LINES: usize = 40;

pub(super) fn run(args: &StressArgs, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?.with_manifests_repaired()?;
    let tested = workspace.select_one(args.problem.as_slice(), here)?;
    let builder = Builder::load(&workspace.manifest())?;
    stress(args, &builder, tested).map_err(|error| builder.locate_fault(error))
}

fn is_brute_wanted(args: &StressArgs) -> bool {
    args.against.as_deref().is_none_or(|name| name == "brute")
}

fn opponent<'a>(tested: &Submission<'a>, against: Option<&str>) -> Result<Option<Submission<'a>>> {
    let others: Vec<_> = tested.problem.submissions().filter(|other| other != tested).collect();
    let Some(against) = against else {
        let solved = || others.iter().filter(|other| !other.is_unsolved());
        return Ok(solved().find(|other| other.is_brute_force()).or(solved().next()).copied());
    };
    let short = |other: &Submission<'a>| other.variant.unwrap_or("main");
    let is_named = |other: &&Submission<'a>| {
        short(other) == against
            || other.name() == against
            || other.name().ends_with(&format!("/{against}"))
    };
    let found = others.iter().find(is_named).with_context(|| {
        let help = match nearest(against, others.iter().map(short), 5).as_str() {
            "" => format!("`pasteup new {}-{against}` starts one", tested.problem.name()),
            known => format!("it has {known}"),
        };
        format!("{} has no other method `{against}`\nhelp: {help}", tested.problem.name())
    })?;
    Ok(Some(*found))
}

fn generator(builder: &Builder, tested: &Submission, config: &ProblemConfig) -> Result<Generator> {
    let problem = tested.problem;
    if let Some(helper) = builder.helper(problem, config, Role::Generator)? {
        return Ok(Generator::Program(helper));
    }
    let (source, bounds) = (read_text(&tested.source())?, &config.bounds);
    let Some(inputs) = convention::of(problem.judge().shape).inputs(&source, bounds) else {
        return builder.generator(problem, config).map(Generator::Program);
    };
    let inputs = inputs.with_context(|| format!("{} has no generate.rs", problem.name()))?;
    note(match bounds.as_str() {
        "" => "the inputs follow the signature alone; problem.toml can limit them, as in bounds = \"1 <= k <= nums.length <= 8\"".to_owned(),
        bounds => format!("the inputs follow the signature, and only these bounds: {bounds}"),
    });
    Ok(Generator::Signature(inputs))
}

fn stress(args: &StressArgs, builder: &Builder, tested: Submission) -> Result<Status> {
    let problem = tested.problem;
    let config = problem.config()?;
    let command = config.commands.get("brute").filter(|_| is_brute_wanted(args));
    let trusted =
        if command.is_some() { None } else { opponent(&tested, args.against.as_deref())? };
    let generator = generator(builder, &tested, &config)?;
    let methods: Vec<_> = [tested].into_iter().chain(trusted).collect();
    let built = parallel::map(&methods, |method| builder.build_submission(method));
    let built = built.into_iter().collect::<Result<Vec<_>>>()?;
    let compiled = built.get(1).map(|built| (Program::at(&built.program), problem.judge().shape));
    let duel = Duel {
        generator,
        referee: builder.referee(problem, &config)?,
        tested: Program::at(&built[0].program),
        trusted: compiled
            .or(command.map(|words| (Program::command(words, &problem.folder), Shape::Program))),
    };
    let trusted =
        trusted.map(|it| it.name()).or(command.map(|words| format!("`{}`", words.join(" "))));
    let seeds = args.seed..=args.seed.saturating_add(args.runs - 1);
    let span = format!("seeds {} to {}", seeds.start(), seeds.end());
    match &trusted {
        Some(trusted) => tell(format_args!("{} against {trusted}, {span}", tested.name())),
        None => note(format_args!(
            "{} has no other method in alt/, so only a crash, a limit or a checker can fail it; {span}",
            tested.name()
        )),
    }
    let is_undecided = config.rules.several_answers
        && duel.referee.checker.is_none()
        && duel.referee.driver().is_some();
    if is_undecided {
        note(
            "the problem allows several answers and has no checker, so only a crash or a limit can fail it",
        );
    }
    let Some((seed, mut failure)) = duel.search(seeds)? else {
        let finding =
            if trusted.is_some() && !is_undecided { "no difference" } else { "no failure" };
        return say(format_args!("{finding} in {}", counted(args.runs as usize, "run")))
            .map(|()| Status::Fine);
    };
    let first_size = counted(failure.input.len(), "byte");
    tell(format_args!("the seed {seed} fails, on an input of {first_size}; shrinking it"));
    if !duel.shrink(seed, &mut failure)? {
        note(
            "the generator does not draw from `algo::generate::Generator`, so the input stays as it is",
        );
    }

    let (file, is_new) = cases::add(
        &problem.folder.join("cases"),
        "stress-",
        &failure.input,
        failure.answer.as_deref(),
    )?;
    let culprit = trusted.clone().filter(|_| failure.trusted_failed).unwrap_or(tested.name());
    say(format_args!("{} {culprit} on the seed {seed}", report::painted(failure.trial.verdict)))?;
    let asides = match built.get(usize::from(failure.trusted_failed)) {
        Some(built) => report::asides(&failure.trial, Some(&built.bundle), false),
        None => report::section("standard error", &failure.trial.stderr),
    };
    say((report::reason(&failure.trial) + &asides).trim_end())?;
    if let Some(built) =
        built.get(usize::from(failure.trusted_failed)).filter(|_| may_have_recursed(&failure.trial))
    {
        let rerun =
            Rerun { builder, judge: problem.judge(), built, referee: &duel.referee, input: &file };
        rerun.recursion().into_iter().try_for_each(|cause| say(harmless(&cause)))?;
    }
    say(report::section("input", &head(&file, SHOWN_LINES)).trim_end())?;
    let answer = failure.answer.as_deref().zip(trusted);
    say(saved(&file, is_new, answer)?).map(|()| Status::Found)
}

/// Says where the input is kept. A case that had no answer is given `answer`, a text and its author.
fn saved(file: &Path, is_new: bool, answer: Option<(&[u8], String)>) -> Result<String> {
    let place =
        format!("{} {}", if is_new { "saved as" } else { "that is already the case" }, shown(file));
    let Some((answer, author)) = answer else {
        return Ok(if is_new { place + ", with no answer" } else { place });
    };
    let (cases, _) = cases::find(file.parent().unwrap_or(file))?;
    let case = cases.into_iter().find(|case| matches!(&case.input, Input::File(it) if it == file));
    match case.and_then(|case| case.answer) {
        Some(old) if !is_new && fs::read(&old)?.trim_ascii() == answer.trim_ascii() => {
            return Ok(place);
        }
        Some(old) if !is_new => {
            return Ok(format!(
                "{place}; {} is not what {author} prints, and is left as it was",
                shown(&old)
            ));
        }
        Some(_) => {}
        None => _ = write_new(&file.with_extension("out"), answer)?,
    }
    Ok(format!("{place}; its .out holds the answer of {author}, which nothing else has checked"))
}
