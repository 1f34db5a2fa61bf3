//! `pasteup new`.

use std::io::{self, IsTerminal};
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};

use crate::clipboard;
use crate::files::{shown, write_new};
use crate::import::{Draft, Saved, shape_of_page};
use crate::leetcode::skeleton;
use crate::names::counted;
use crate::problem::url::{self, Address, is_folder_name};
use crate::problem::{Problem, SOLUTIONS, Workspace, template};
use crate::profile::{Judge, Shape};
use crate::status::Status;
use crate::target::workspace_root;
use crate::terminal::{harmless, note, say, tell, warn};
use crate::text::{read_text, read_text_from};

pub(super) fn run(typed: &str, from: Option<&Path>, here: &Path) -> Result<Status> {
    let workspace = Workspace::open(workspace_root(here)?)?;
    let page = from.map(read_page).transpose()?;
    let address = Address::parse(typed, workspace.config);
    let (judge, id) = match &address {
        Some(address) => {
            let known =
                workspace.at_address(address).filter(|problem| problem.site == address.site);
            (
                workspace.config.named(address.site)?,
                known.map(|it| it.id.clone()).or(address.id.clone()),
            )
        }
        None => name(typed, page.as_deref(), &workspace, here)?,
    };
    let mut draft = match from.zip(page) {
        Some((file, page)) => Draft::from_page(&page, judge.shape)
            .with_context(|| format!("cannot use {}", shown(file)))?,
        None => from_clipboard(judge, id.as_deref()).unwrap_or_default(),
    };
    let has_page = from.is_some() || draft.leetcode.is_some();
    let slug = draft.leetcode.as_ref().and_then(|page| page.slug.clone());
    let Some(id) = id.or(draft.number.clone()).or(slug).or_else(ask_for_number) else {
        bail!(
            "`{typed}` does not give the problem's number\n\
             help: say `{}/NUMBER`, or give --from a text that starts with the numbered title",
            judge.name
        );
    };
    ensure!(
        is_folder_name(&id),
        "`{id}` cannot name a problem\nhelp: use up to 80 letters, digits, `_` and `-`, and not `src`"
    );
    let name = format!("{}/{id}", judge.name);
    if let Some(existing) = workspace.submissions().find(|it| it.name() == name)
        && (!has_page || existing.variant.is_some())
    {
        bail!(
            "{name} exists already, and is left as it is\nhelp: edit {}",
            shown(&existing.source())
        );
    }
    let is_numbered = id.split_once('-').filter(|(number, _)| number.parse::<u32>().is_ok());
    if let Some((number, variant)) = is_numbered
        && let Some(problem) =
            workspace.problems.iter().find(|it| it.site == judge.name && it.id == number)
    {
        return add_variant(&workspace, problem, variant, draft.starter_code.as_deref());
    }
    if let Some(number) = draft.number.as_ref().filter(|number| **number != id) {
        draft.warnings.push(format!("the text is of problem {number}, not of {id}"));
    }
    draft.url = address.map(|_| typed.trim().to_owned()).or(url::page(judge, &id));
    draft.join(&workspace.root.join(SOLUTIONS).join(&name))?;
    let saved = draft.save(&workspace.root, judge, &id)?;
    announce(&draft, &saved)?;
    let cases =
        if draft.samples.is_empty() { ", put 1.in and 1.out in cases/ beside it" } else { "" };
    tell(format_args!(
        "next: write {}{cases}, and run `pasteup test {name}`",
        shown(&saved.folder.join("main.rs"))
    ));
    Ok(Status::Fine)
}

/// Says what was saved, and what to look at.
pub(super) fn announce(draft: &Draft, saved: &Saved) -> Result<()> {
    draft.warnings.iter().for_each(|warning| warn(harmless(warning)));
    let folder = shown(&saved.folder);
    match saved.is_new {
        true => say(format_args!("made {folder} with {}", counted(saved.cases_added, "case"))),
        false => say(format_args!(
            "kept {folder} as it was, and added {}",
            counted(saved.cases_added, "case")
        )),
    }
}

/// The LeetCode page on the clipboard, unless it is of another problem than `id`, or solved.
fn from_clipboard(judge: &Judge, id: Option<&str>) -> Option<Draft> {
    let is_variant =
        id.is_some_and(|id| id.split_once('-').is_some_and(|it| it.0.parse::<u32>().is_ok()));
    let text = (judge.shape == Shape::LeetCode && !is_variant).then(clipboard::paste)?.ok()?;
    let draft = (shape_of_page(&text) == judge.shape)
        .then(|| Draft::from_page(&text, judge.shape))?
        .ok()?;
    let is_another = draft.number.as_deref().zip(id).is_some_and(|(number, id)| number != id);
    if is_another || !draft.leetcode.as_ref()?.is_unsolved() {
        return None;
    }
    note("reading the clipboard");
    Some(draft)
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

/// The judge and the id in `judge/id`, a judge's name alone, or a bare id.
fn name(
    typed: &str,
    page: Option<&str>,
    workspace: &Workspace,
    here: &Path,
) -> Result<(&'static Judge, Option<String>)> {
    let typed = typed.trim().trim_end_matches('/');
    let typed = typed.strip_prefix(SOLUTIONS).map_or(typed, |rest| rest.trim_start_matches('/'));
    if let Some((site, id)) = typed.split_once('/') {
        return Ok((workspace.config.named(site)?, Some(id.to_owned())));
    }
    if let Some(judge) = workspace.config.judge(typed) {
        return Ok((judge, None));
    }
    let standing_in = here
        .strip_prefix(workspace.root.join(SOLUTIONS))
        .ok()
        .and_then(|it| it.iter().next()?.to_str());
    let site = match (page.map(shape_of_page), standing_in) {
        (Some(Shape::LeetCode), _) => "leetcode",
        (shape, Some(site)) if shape.is_none() || site != "leetcode" => site,
        _ if typed.starts_with(|letter: char| letter.is_ascii_digit()) => "boj",
        _ => bail!(
            "which judge is `{typed}` from?\nhelp: say JUDGE/{typed}, such as `other/{typed}`"
        ),
    };
    Ok((workspace.config.named(site)?, Some(typed.to_owned())))
}

fn ask_for_number() -> Option<String> {
    if !io::stdin().is_terminal() {
        return None;
    }
    tell("What is the problem's number?");
    Some(io::stdin().lines().next()?.ok()?.trim().to_owned()).filter(|answer| !answer.is_empty())
}

fn add_variant(
    workspace: &Workspace,
    problem: &Problem,
    variant: &str,
    starter_code: Option<&str>,
) -> Result<Status> {
    ensure!(
        is_folder_name(variant) && !["main", "generate", "check", "interact"].contains(&variant),
        "`{variant}` cannot name a variant\nhelp: name it for its method, such as `brute`"
    );
    let file = problem.folder.join("alt").join(format!("{variant}.rs"));
    let heading = format!("{}, by the method `{variant}`", problem.name());
    let main = read_text(&problem.folder.join("main.rs"))
        .ok()
        .filter(|_| problem.judge().shape == Shape::LeetCode);
    let signatures = main.and_then(|source| skeleton::like_solution(&source));
    let text =
        template::solution(problem.judge(), &heading, starter_code.or(signatures.as_deref()));
    ensure!(write_new(&file, text.as_bytes())?, "{} exists already", shown(&file));
    Workspace::open(&workspace.root)?.with_manifests_repaired()?;
    say(format_args!("made {}", shown(&file))).map(|()| Status::Fine)
}
