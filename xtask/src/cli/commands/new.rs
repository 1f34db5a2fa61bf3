//! `pasteup new`.

use std::io::{self, IsTerminal};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};

use crate::cli::args::NewArgs;
use crate::cli::subject::workspace_root;
use crate::common::clipboard;
use crate::common::config::judge::{Judge, Shape};
use crate::common::desktop::Editor;
use crate::common::files::shown;
use crate::common::status::Status;
use crate::common::terminal::{note, say, tell};
use crate::common::text::{read_text, read_text_from};
use crate::workspace::contest_slot::ContestSlot;
use crate::workspace::import::{Draft, Wanted, additions, shape_of_page};
use crate::workspace::url::{ContestPage, Pages, is_folder_name};
use crate::workspace::{Problem, Role, SOLUTIONS, Workspace};

/// A copied page, and where it came from.
struct CopiedPage {
    text: String,
    origin: String,
}

pub(super) fn run(args: &NewArgs, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?;
    let editor = args.open.then(|| Editor::find(workspace.config)).transpose()?;
    let page = match &args.from {
        Some(file) => Some(CopiedPage { text: read_page(file)?, origin: shown(file) }),
        None if args.clipboard && !args.case => {
            Some(CopiedPage { text: clipboard::paste()?, origin: "the clipboard".to_owned() })
        }
        None => None,
    };
    let adds = args.generate || args.check || args.interact || args.brute || args.case;
    let file = match (workspace.select_problem(args.problem.as_slice(), here), &args.problem) {
        (Ok(known), _) if adds && page.is_none() => add(args, known)?,
        (known, None) => {
            return known.and(Err(anyhow::anyhow!(
                "which problem is it?\nhelp: name one, such as `boj/1000`"
            )));
        }
        (Err(unknown), _) if args.case => return Err(unknown),
        (_, Some(typed)) => {
            let file = make(args, typed, page.as_ref(), &workspace, here)?;
            let workspace = Workspace::open(&workspace.root)?;
            let made = workspace.problems.iter().find(|it| adds && file.starts_with(&it.folder));
            made.map(|problem| add(args, problem)).transpose()?;
            file
        }
    };
    Workspace::open(&workspace.root)?.with_manifests_repaired()?;
    editor.map(|editor| editor.edit(&file)).transpose()?;
    Ok(Status::Fine)
}

/// Makes what `typed` names, and returns the file to start on.
fn make(
    args: &NewArgs,
    typed: &str,
    page: Option<&CopiedPage>,
    workspace: &Workspace,
    here: &Path,
) -> Result<PathBuf> {
    let draft = |judge: &Judge| {
        let read = |page: &CopiedPage| {
            Draft::from_page(&page.text, judge.shape)
                .with_context(|| format!("cannot use {}", page.origin))
        };
        page.map(read).transpose()
    };
    match Wanted::read(typed, page.map(|page| shape_of_page(&page.text)), workspace, here)? {
        Wanted::Contest(contest) => {
            ensure!(
                page.is_none(),
                "`{typed}` is a contest, and a page is of one problem\nhelp: name that problem"
            );
            make_contest(args, &contest, workspace)
        }
        Wanted::Variant(problem, name) => {
            let starter_code = draft(problem.judge())?.and_then(|draft| draft.starter_code);
            announced(additions::variant(problem, &name, starter_code.as_deref())?)
        }
        Wanted::Problem { judge, id, url } => {
            let draft = draft(judge)?.or_else(|| Draft::from_clipboard(judge, id.as_deref()));
            let has_page = draft.is_some();
            let mut draft = draft.unwrap_or_default();
            let id = id.or_else(|| draft.id(judge, url.is_some(), workspace));
            let Some(id) = id.or_else(ask_for_number) else {
                bail!(
                    "`{typed}` does not give the problem's number\n\
                     help: say `{}/NUMBER`, or give --from a text that starts with the numbered title",
                    judge.name
                );
            };
            let name = format!("{}/{id}", judge.name);
            if let Some(existing) = workspace
                .submissions()
                .find(|it| it.name() == name && (!has_page || it.variant.is_some()))
            {
                bail!(
                    "{name} exists already, and is left as it is\nhelp: edit {}",
                    shown(&existing.source())
                );
            }
            if let Some(number) = draft.number.as_ref().filter(|number| **number != id) {
                draft.warnings.push(format!("the text is of problem {number}, not of {id}"));
            }
            draft.url = url.or(draft.url).or(Pages::of(judge, &id, None).problem);
            let file = save(args, &mut draft, judge, &id, workspace)?;
            let case = if draft.samples.is_empty() {
                format!(", add a case with `pasteup new {name} --case`")
            } else {
                String::new()
            };
            tell(format_args!("next: write {}{case}, and run `pasteup test {name}`", shown(&file)));
            Ok(file)
        }
    }
}

/// Makes those of a contest's problems that have no folder yet, and returns the first one's file.
fn make_contest(args: &NewArgs, page: &ContestPage, workspace: &Workspace) -> Result<PathBuf> {
    let (judge, name) = (page.judge, format!("{}/{}", page.judge.name, page.contest));
    let known = workspace.contests_named(&name).pop();
    let mut files = Vec::new();
    for letter in ('A'..=args.last).map(String::from) {
        let id = page.problem_id(&letter).with_context(|| {
            let help = match judge.shape {
                Shape::Called => {
                    "run `pasteup watch --listen`, and press the button of \
                     `pasteup extension` on the contest's page"
                }
                Shape::Program => "set `contest_problem` for that judge in pasteup.toml",
            };
            format!("the ids of {name}'s problems are not known\nhelp: {help}")
        })?;
        let slot = Some(ContestSlot::new(&page.contest, &letter));
        let mut draft = Draft { url: page.problem_page(&letter), slot, ..Draft::default() };
        files.push(match known.as_ref().and_then(|contest| contest.problem(&letter)) {
            Some(problem) => problem.main().source(),
            None => save(args, &mut draft, judge, &id, workspace)?,
        });
    }
    tell(format_args!(
        "next: run `pasteup watch --listen`, and press Competitive Companion's button on {name}"
    ));
    Ok(files.swap_remove(0))
}

fn save(
    args: &NewArgs,
    draft: &mut Draft,
    judge: &Judge,
    id: &str,
    workspace: &Workspace,
) -> Result<PathBuf> {
    ensure!(
        is_folder_name(id),
        "`{id}` cannot name a problem\nhelp: use up to 80 letters, digits, `_` and `-`, and not `src` or a name that Windows keeps, such as `con`"
    );
    draft.is_multi |= args.multi;
    draft.is_interactive |= args.interactive || args.interact;
    draft.join(&workspace.root.join(SOLUTIONS).join(judge.name).join(id))?;
    let saved = draft.save(&workspace.root, judge, id)?;
    draft.announce(&saved).map(|()| saved.folder.join("main.rs"))
}

/// Adds what the flags ask for, and returns the last file.
fn add(args: &NewArgs, problem: &Problem) -> Result<PathBuf> {
    let mut file = problem.main().source();
    for (role, _) in
        Role::ALL.into_iter().zip([args.generate, args.check, args.interact]).filter(|it| it.1)
    {
        file = announced(additions::helper(problem, role)?)?;
    }
    if args.brute {
        file = announced(additions::variant(problem, "brute", None)?)?;
    }
    if args.case {
        let is_new;
        (file, is_new) = additions::case(problem, args.clipboard, args.answer.as_deref())?;
        ensure!(is_new, "that input is already the case {}, which is left as it is", shown(&file));
        let answer = if file.with_extension("out").exists() { "its answer" } else { "no answer" };
        say(format_args!("made {}, with {answer}", shown(&file)))?;
    }
    Ok(file)
}

fn announced(file: PathBuf) -> Result<PathBuf> {
    say(format_args!("made {}", shown(&file))).map(|()| file)
}

fn read_page(file: &Path) -> Result<String> {
    if file != Path::new("-") {
        return read_text(file);
    }
    if io::stdin().is_terminal() {
        note("paste the text of the page, then press Enter and Ctrl-D");
    }
    read_text_from(io::stdin()).context("cannot read standard input")
}

fn ask_for_number() -> Option<String> {
    if !io::stdin().is_terminal() {
        return None;
    }
    tell("What is the problem's number?");
    Some(io::stdin().lines().next()?.ok()?.trim().to_owned()).filter(|answer| !answer.is_empty())
}
