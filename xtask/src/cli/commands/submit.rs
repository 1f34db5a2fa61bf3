//! `pasteup submit`.

use std::path::Path;
use std::time::Duration;

use anyhow::{Result, bail, ensure};

use crate::browser::{Handover, Offer, Receipt, Taker, has_extension};
use crate::cli::args::SubmitArgs;
use crate::cli::subject::workspace_root;
use crate::cli::toolchain;
use crate::common::clipboard;
use crate::common::config::judge::Shape;
use crate::common::desktop;
use crate::common::files::shown;
use crate::common::names::counted;
use crate::common::status::Status;
use crate::common::terminal::{harmless, note, say, tell, warn};
use crate::testing::builder::Builder;
use crate::testing::report;
use crate::testing::tester::inputs_digest;
use crate::testing::tester::{Candidate, Format, LastResults, Selection, Tester};
use crate::workspace::digests::Digests;
use crate::workspace::url::{Address, Pages};
use crate::workspace::{Submission, Workspace, submissions};

/// How long an open tab may take to ask for its text, and to write it.
const TAB_WAIT: Duration = Duration::from_secs(2);

pub(super) fn run(args: &SubmitArgs, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?.with_manifests_repaired()?;
    let submission = workspace.select_one(args.problem.as_slice(), here)?;
    let name = submission.name();
    let (digests, results) =
        (Digests::open(&workspace), LastResults::of_workspace(&workspace.root));
    if let Some(text) =
        digests.current(&submission).filter(|_| args.edition.is_none() && !submission.is_unsolved())
        && let Some(passed) = results.passed_with(
            &name,
            &text,
            &inputs_digest(&submission, digests.shared(&submission)),
        )
    {
        say(format_args!(
            "{} {name}: {}, and nothing has changed since",
            report::painted(passed.verdict),
            passed.summary()
        ))?;
        return deliver(args, &workspace, &submission, &text);
    }
    let mut builder = Builder::load(&workspace.manifest())?;
    builder.edition = args.edition;
    let mut tester = Tester::new(Format::EveryCase);
    tester.trusts_last_result = true;
    let outcome =
        tester.test(&builder, Candidate::of(&builder, &submission, Selection::default()))?;
    let Some(built) = outcome.built else {
        tell(format_args!("{name} was not submitted"));
        return Ok(outcome.status);
    };
    let doubt = match &outcome.last_result {
        None => Some(("could not be judged".to_owned(), Status::Failed)),
        Some(last_result) => {
            let status =
                if last_result.verdict.is_failure() { Status::Found } else { Status::Failed };
            last_result.doubt().map(|doubt| (doubt, status))
        }
    };
    match doubt
        .or(submission.is_unsolved().then(|| ("is still the template".to_owned(), Status::Failed)))
    {
        Some((doubt, _)) if args.force => {
            warn(format_args!("{name} {doubt}, and is submitted anyway"))
        }
        Some((doubt, status)) => {
            tell(format_args!(
                "{name} {doubt}, so it was not submitted\nhelp: --force submits it anyway"
            ));
            return Ok(status);
        }
        None => {}
    }
    // The file is only a record by now, and trouble with it must not hold the submission up.
    if let Err(error) =
        submissions::update(&workspace.submission_file(&submission), &built.bundle.text)
    {
        warn(harmless(&format!("{error:#}")));
    }
    if args.edition.is_none() {
        Digests::keep(&workspace, &submission, &built.bundle, &outcome.shared);
    }
    let status = deliver(args, &workspace, &submission, &built.bundle.text)?;
    if let Some(ask) = toolchain::offer(&builder, submission.problem.judge()) {
        ask();
    }
    Ok(status)
}

fn deliver(
    args: &SubmitArgs,
    workspace: &Workspace,
    submission: &Submission,
    text: &str,
) -> Result<Status> {
    hand_over_text(args, workspace, submission, text)?;
    LastResults::of_workspace(&workspace.root).note_sent(&submission.name(), text);
    Ok(Status::Fine)
}

fn hand_over_text(
    args: &SubmitArgs,
    workspace: &Workspace,
    submission: &Submission,
    text: &str,
) -> Result<()> {
    let problem = submission.problem;
    let (judge, edition) = (problem.judge(), args.edition.unwrap_or(problem.judge().edition));
    ensure!(
        judge.editions.contains(&edition),
        "{} does not offer edition {}",
        judge.title,
        edition.year()
    );
    let what = format!("{} ({})", submission.name(), counted(text.len(), "byte"));
    let pages = Pages::of(judge, &problem.id, problem.config()?.url.as_deref());
    let language = judge.website.cph_languages.iter().find(|(known, _)| *known == edition);
    if let Some((url, &(_, language))) =
        pages.for_cph_submit.as_deref().zip(language).filter(|_| !args.copy)
    {
        let taker = Taker::CphSubmit { problem: problem.id.clone(), language };
        let offer = Offer { url: url.to_owned(), text: text.to_owned(), taker };
        give_to_cph_submit(args, workspace, submission, &offer)?;
        return say(format_args!("handed {what} to cph-submit"));
    }
    let has_tab = judge.shape == Shape::Called && !args.copy && has_extension();
    // A contest's tab never asks, and its player must not wait to learn that.
    let address = pages.problem.as_deref().and_then(|url| Address::parse(url, workspace.config));
    let copies_first = has_tab && address.is_some_and(|it| it.contest.is_some());
    if copies_first {
        clipboard::copy(text, &what)?;
    }
    if let Some(url) = pages.problem.clone().filter(|_| has_tab) {
        match give_to_tab(args.port, &Offer { url, text: text.to_owned(), taker: Taker::Tab }) {
            Ok(()) => {
                return say(format_args!(
                    "put {what} into the editor of its tab; press Submit there"
                ));
            }
            Err(cause) => note(harmless(format!("{cause:#}").lines().next().unwrap_or(""))),
        }
    }
    if !copies_first {
        clipboard::copy(text, &what)?;
    }
    let language = if judge.editions.len() > 1 {
        format!(", as Rust {}", edition.year())
    } else {
        String::new()
    };
    match pages.submit.or(pages.problem) {
        Some(page) if !copies_first && desktop::open_page(&page) => {
            say(format_args!("opened {page}; paste it there{language}"))
        }
        Some(page) => say(format_args!("paste it at {}{language}", harmless(&page))),
        None => say(format_args!("paste it into the judge's form{language}")),
    }
}

fn give_to_cph_submit(
    args: &SubmitArgs,
    workspace: &Workspace,
    submission: &Submission,
    offer: &Offer,
) -> Result<()> {
    let (name, results) = (submission.name(), LastResults::of_workspace(&workspace.root));
    // This waits for any other `submit`, which may be sending the same text.
    let handover = Handover::open(args.port, Duration::from_secs(args.wait))?;
    ensure!(
        args.force
            || !results.of_text(&name, &offer.text).is_some_and(|it| results.was_sent(&name, &it)),
        "this text of {name} has been sent already, so it was not submitted again\nhelp: --force submits it anyway"
    );
    let offered = |handover: Handover| {
        tell(format_args!("waiting for the cph-submit extension on port {}", handover.port));
        handover.offer(offer)
    };
    match handover.map(offered).transpose()? {
        Some(Receipt::Taken) => Ok(()),
        Some(Receipt::Refused(cause)) => bail!("{name} was not submitted: {cause}"),
        Some(Receipt::Withdrawn) | None => bail!(
            "cph-submit did not ask within {} s, so nothing was submitted\n\
             help: open a browser that has the extension, or run `pasteup submit {name} --copy`; the text is in {}",
            args.wait,
            shown(&workspace.submission_file(submission))
        ),
    }
}

fn give_to_tab(port: u16, offer: &Offer) -> Result<()> {
    match Handover::open(port, TAB_WAIT)?.map(|it| it.offer(offer)).transpose()? {
        Some(Receipt::Taken) => Ok(()),
        Some(Receipt::Refused(cause)) => bail!("the problem's tab was left as it is: {cause}"),
        Some(Receipt::Withdrawn) | None => {
            bail!("no tab has asked for the text; one in a contest never does")
        }
    }
}
