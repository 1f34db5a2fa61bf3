//! Finding a folder for each problem that the browser sends.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::Result;

use super::companion::{self, Batch};
use super::http::Reply;
use super::server;
use crate::common::config::judge::Judge;
use crate::common::desktop::Editor;
use crate::common::terminal::{tell, warn};
use crate::common::text::read_text;
use crate::workspace::contest_slot::{ContestSlot, letter_at, letter_in_title};
use crate::workspace::import::Draft;
use crate::workspace::url::{Address, ContestPage, folder_name};
use crate::workspace::{Problem, Workspace};

struct Inbox {
    root: PathBuf,
    editor: Option<Editor>,
    /// The ids that each batch has brought so far. The lock takes posts one at a time.
    batches: Mutex<HashMap<String, Vec<String>>>,
}

/// Takes problems from Competitive Companion in the background, and says where.
pub(crate) fn listen(workspace: &Workspace, port: Option<u16>, opens_editor: bool) -> Result<()> {
    let editor = opens_editor.then(|| Editor::find(workspace.config)).transpose()?;
    let inbox = Inbox { root: workspace.root.clone(), editor, batches: Mutex::default() };
    let address = server::listen(port, move |body| match companion::read(body) {
        Ok((draft, batch)) => {
            inbox.take(draft, batch).map_or_else(|it| Reply::failure(format!("{it:#}")), Reply::ok)
        }
        Err(error) => Reply::bad_request(format!("{error:#}")),
    })?;
    tell(format_args!(
        "listening on {address}; press Competitive Companion's button on a problem or a contest"
    ));
    Ok(())
}

impl Inbox {
    /// Saves the problem, and returns its name.
    fn take(&self, mut draft: Draft, batch: Option<Batch>) -> Result<String> {
        let mut batches = self.batches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut alone = Vec::new();
        let mates = match batch.filter(|batch| batch.size > 1) {
            Some(batch) => batches.entry(batch.id).or_default(),
            None => &mut alone,
        };
        let workspace = Workspace::open(&self.root)?;
        let (judge, id) = place(&workspace, &mut draft, mates);
        let saved = draft.save(&workspace.root, judge, &id)?;
        let is_first = mates.is_empty();
        mates.push(id.clone());
        drop(batches);
        // The problem is safe by now, even if nobody reads our output any more.
        let _ = draft.announce(&saved);
        if let Some(Err(error)) = self
            .editor
            .as_ref()
            .filter(|_| is_first)
            .map(|it| it.show(&saved.folder.join("main.rs")))
        {
            warn(format_args!("{error:#}"));
        }
        Ok(format!("{}/{id}", judge.name))
    }
}

/// The judge and the id for `draft`, which learns its contest. `mates` came in the same batch.
fn place(workspace: &Workspace, draft: &mut Draft, mates: &[String]) -> (&'static Judge, String) {
    let (config, url) = (workspace.config, draft.url.clone().unwrap_or_default());
    let title = draft.title.clone().unwrap_or_default();
    let letter = letter_in_title(&title);
    // On a page that lists a whole contest, the title's letter leads to the problem's own page.
    if let Some(own) =
        ContestPage::parse(&url, config).zip(letter).and_then(|(page, it)| page.problem_page(it))
    {
        draft.url = Some(own);
    }
    let address = draft.url.as_deref().and_then(|url| Address::parse(url, config));
    let judge = address.as_ref().map_or(config.other(), |address| config.of_folder(address.site));
    let base = address.as_ref().and_then(|it| it.id.clone()).unwrap_or_else(|| folder_name(&title));
    let is_exact = address.as_ref().is_some_and(|address| address.is_exact);

    let contest = address
        .as_ref()
        .and_then(|it| it.contest.clone())
        .filter(|_| ContestSlot::of_id(judge, &base).is_some() || letter.is_some());
    if let Some(contest) =
        contest.or(draft.group.as_deref().map(|group| folder_name(group).to_lowercase()))
    {
        let letter =
            letter.map(str::to_owned).or(ContestSlot::of_id(judge, &base).map(|slot| slot.letter));
        draft.slot =
            letter.or(letter_at(mates.len() + 1)).map(|letter| ContestSlot::new(&contest, &letter));
    }

    let with_id =
        |id: &str| workspace.problems.iter().find(|it| it.site == judge.name && it.id == id);
    let mut known =
        address.as_ref().map_or(Vec::new(), |address| workspace.at_address(address, is_exact));
    known.extend(with_id(&base));
    known.retain(|problem| problem.site == judge.name);
    let is_same = |problem: &Problem, is_exact| {
        is_same(problem, draft, is_exact && !mates.contains(&problem.id))
    };
    let titled = known.iter().find(|problem| is_same(problem, false));
    if let Some(problem) = titled.or(known.iter().find(|problem| is_same(problem, is_exact))) {
        return (judge, problem.id.clone());
    }
    // With `_`, for after a `-` the title would read as a variant's name.
    let named = folder_name(&format!("{base}_{}", folder_name(&title).to_lowercase()));
    let mut ids =
        [base, named.clone()].into_iter().chain((2..).map(|count| format!("{named:.70}_{count}")));
    (
        judge,
        ids.find(|id| with_id(id).is_none_or(|problem| is_same(problem, false)))
            .unwrap_or_default(),
    )
}

/// Whether `draft` is `problem` again. Where their URL `is_exact`, the title may have been translated.
fn is_same(problem: &Problem, draft: &Draft, is_exact: bool) -> bool {
    let config = problem.config().unwrap_or_default();
    let first_case = |folder: &Path| read_text(&folder.join("cases/1.in")).ok();
    let shares_a_sample = first_case(&problem.folder)
        .is_none_or(|first| draft.samples.iter().any(|(input, _)| *input == first));
    match config.title {
        None => true,
        title if title == draft.title => config.url == draft.url || shares_a_sample || is_exact,
        _ => is_exact && shares_a_sample,
    }
}
