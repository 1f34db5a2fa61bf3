//! `pasteup compare`.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::cli::args::CompareArgs;
use crate::cli::subject::workspace_root;
use crate::common::files::{shown, write_atomically};
use crate::common::parallel;
use crate::common::status::Status;
use crate::common::terminal::{Progress, note, say, tell};
use crate::common::text::{part, size};
use crate::testing::builder::Builder;
use crate::testing::growth::{self, Counter, Ladder, Measurements, Method, SVG_MARK};
use crate::testing::report;
use crate::testing::runner::process::{Program, Runner};
use crate::workspace::{Problem, Workspace};

pub(super) fn run(args: &CompareArgs, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?.with_manifests_repaired()?;
    let problem = workspace.select_problem(args.problem.as_slice(), here)?;
    if let Some(file) =
        args.svg.as_deref().filter(|file| size(file) > 0 || file.exists() && !file.is_file())
    {
        ensure!(
            file.is_file() && part(file, 0, 100).starts_with(SVG_MARK),
            "{} is not a plot from pasteup, so pasteup will not overwrite it\nhelp: give --svg another name",
            shown(file)
        );
    }
    let builder = Builder::load(&workspace.manifest())?;
    compare(args, &builder, problem).map_err(|error| builder.locate_fault(error))
}

fn compare(args: &CompareArgs, builder: &Builder, problem: &Problem) -> Result<Status> {
    let config = problem.config()?;
    problem.faults.iter().for_each(note);
    let (unsolved, solved): (Vec<_>, Vec<_>) =
        problem.submissions().partition(|it| it.is_unsolved());
    unsolved.iter().for_each(|it| note(format_args!("{} is unsolved, and skipped", it.name())));
    ensure!(!solved.is_empty(), "{} has no method to measure yet", problem.name());
    let generator = builder.generator(problem, &config)?;
    let progress = Progress::new("compiling", solved.len());
    let built = parallel::map(&solved, |method| {
        let built = builder.build_submission(method)?;
        let counter = Counter::build(builder, &built).inspect_err(|_| {
            note(format_args!(
                "this rustc cannot count the steps of {}, so it is only timed",
                method.name()
            ));
        });
        let name = method.variant.unwrap_or("main");
        progress.step();
        Ok((Method::new(name, Program::at(&built.program), counter.ok()), built))
    });
    let (methods, built): (Vec<_>, Vec<_>) = built.into_iter().collect::<Result<_>>()?;
    drop(progress);

    let listed =
        config.generated.iter().find(|it| args.shape.as_ref().is_none_or(|shape| *shape == it.0));
    let shape = listed.cloned().unwrap_or((args.shape.clone().unwrap_or("max".to_owned()), 1));
    let mut runner = Runner::supervised()?;
    let mut measurements = Measurements {
        problem: problem.name(),
        ladder: Ladder::new(&mut runner, generator, shape, args.max_size)?,
        referee: builder.referee(problem, &config)?,
        methods,
    };
    measurements.run(&mut runner)?;

    if args.json {
        say(growth::json(&measurements))?;
    } else {
        let plot = (measurements.ladder.sizes.len() > 1)
            .then(|| growth::terminal_plot(&measurements))
            .transpose()?;
        let parts =
            [Some(growth::table(&measurements)), plot, Some(growth::findings(&measurements))];
        say(parts.into_iter().flatten().collect::<Vec<_>>().join("\n\n"))?;
    }
    if let Some(file) = &args.svg {
        write_atomically(file, growth::svg(&measurements)?.as_bytes())?;
        tell(format_args!("wrote {}", shown(file)));
    }
    let mut status = Status::Fine;
    for (method, built) in
        measurements.methods.iter().zip(&built).filter(|(method, _)| method.is_wrong())
    {
        let Some((size, trial)) = &method.failure else { continue };
        let what = method
            .differs_from
            .as_ref()
            .map_or("fails".to_owned(), |other| format!("differs from {other}"));
        let details = report::reason(trial) + &report::asides(trial, Some(&built.bundle), false);
        tell(format_args!(
            "{} {what} at n = {size}\n{details}help: `pasteup stress {}` looks for a small input",
            method.name, measurements.problem
        ));
        status = Status::Found;
    }
    if status == Status::Fine && measurements.methods.len() > 1 && !args.json {
        say("the methods agree on every input that they ran")?;
    }
    Ok(status)
}
