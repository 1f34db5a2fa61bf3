//! Finding a folder for each problem that the browser sends.

use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::sync::{Mutex, PoisonError};

use anyhow::{Context, Result};
use serde_json::Value;

use super::companion::{self, Batch};
use super::http::{Reply, Route};
use super::server;
use crate::common::config::judge::Judge;
use crate::common::desktop::Editor;
use crate::common::terminal::{tell, warn};
use crate::common::text::{read_text, read_text_from};
use crate::workspace::contest_slot::{ContestSlot, letter_at, letter_in_title};
use crate::workspace::import::{Draft, Saved};
use crate::workspace::received::ReceivedContest;
use crate::workspace::url::{Address, ContestPage, folder_name};
use crate::workspace::{Problem, SOLUTIONS, Workspace};

struct Inbox {
    root: PathBuf,
    editor: Option<Editor>,
    /// The ids that each batch has brought so far. The lock takes posts one at a time.
    batches: Mutex<HashMap<String, Vec<String>>>,
    received: Mutex<Option<ReceivedContest>>,
}

/// Takes problems from the browser in the background, and says where.
pub(crate) fn listen(workspace: &Workspace, port: Option<u16>, opens_editor: bool) -> Result<()> {
    let editor = opens_editor.then(|| Editor::find(workspace.config)).transpose()?;
    let inbox = Inbox {
        root: workspace.root.clone(),
        editor,
        batches: Mutex::default(),
        received: Mutex::default(),
    };
    let address = server::listen(port, move |request| {
        let said = match request.route {
            Route::Record => inbox.take_record(&request.body),
            _ => match companion::read(&request.body) {
                Ok((draft, batch)) => inbox.take(draft, batch),
                Err(error) => return Reply::bad_request(format!("{error:#}")),
            },
        };
        said.map_or_else(|error| Reply::failure(format!("{error:#}")), Reply::ok)
    })?;
    tell(format_args!(
        "listening on {address}; press the extension's button on a problem or a contest"
    ));
    Ok(())
}

impl Inbox {
    /// Saves a problem from Competitive Companion, and returns what was done.
    fn take(&self, mut draft: Draft, batch: Option<Batch>) -> Result<String> {
        let mut batches = self.batches.lock().unwrap_or_else(PoisonError::into_inner);
        let mut alone = Vec::new();
        let mates = match batch.filter(|batch| batch.size > 1) {
            Some(batch) => batches.entry(batch.id).or_default(),
            None => &mut alone,
        };
        let workspace = Workspace::open(&self.root)?;
        let (judge, id) = place(&workspace, &mut draft, mates);
        let saved = self.save(&draft, judge, &id)?;
        let is_first = mates.is_empty();
        mates.push(id.clone());
        drop(batches);
        Ok(self.announce(&draft, &saved, is_first))
    }

    /// The same for a judge's own record of a problem, with its page and its place in a contest.
    fn take_record(&self, body: &[u8]) -> Result<String> {
        let (text, _turn) = (read_text_from(body)?, self.batches.lock());
        let (post, workspace) =
            (serde_json::from_str::<Value>(&text)?, Workspace::open(&self.root)?);
        let address = post["url"].as_str().and_then(|url| Address::parse(url, workspace.config));
        let address = address.filter(|it| it.is_exact).context("it names no problem's page")?;
        let judge = workspace.config.of_folder(address.site);
        let mut draft = Draft::from_page(&text, judge.shape)?;
        let letter = post["position"].as_u64().and_then(|it| letter_at(it as usize));
        let is_first = letter.as_ref().is_none_or(|it| it == "A");
        draft.slot = address.contest.zip(letter).map(|(it, letter)| ContestSlot::new(&it, &letter));
        let id = draft.id(judge, true, &workspace).context("it does not name its problem")?;
        draft.join(&self.root.join(SOLUTIONS).join(judge.name).join(&id))?;
        let saved = self.save(&draft, judge, &id)?;
        let said = [self.announce(&draft, &saved, is_first)].into_iter().chain(draft.warnings);
        Ok(Vec::from_iter(said).join("\n"))
    }

    /// The problem's contest, if it has one, becomes the current one.
    fn save(&self, draft: &Draft, judge: &Judge, id: &str) -> Result<Saved> {
        let saved = draft.save(&self.root, judge, id)?;
        if let Some(slot) = draft.slot.clone().or(ContestSlot::of_id(judge, id)) {
            let mut received = self.received.lock().unwrap_or_else(PoisonError::into_inner);
            *received = None;
            *received =
                ReceivedContest::note(&self.root, &format!("{}/{}", judge.name, slot.contest)).ok();
        }
        Ok(saved)
    }

    fn announce(&self, draft: &Draft, saved: &Saved, opens_editor: bool) -> String {
        // The problem is safe by now, even if nobody reads our output any more.
        let _ = draft.announce(saved);
        let editor = self.editor.as_ref().filter(|_| opens_editor);
        if let Some(Err(error)) = editor.map(|it| it.show(&saved.folder.join("main.rs"))) {
            warn(format_args!("{error:#}"));
        }
        saved.summary()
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
    // A query may tell two problems apart, or only say how the user came to the page.
    let is_same_page = |problem: &&Problem| {
        let config = problem.config().unwrap_or_default();
        config.title == draft.title
            && config.url.map(|it| without_query(&it)) == Some(without_query(&url))
    };
    if !is_exact {
        known.extend(
            workspace.problems.iter().filter(|it| it.site == judge.name).filter(is_same_page),
        );
    }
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

fn without_query(url: &str) -> String {
    let (page, fragment) = url.split_once('#').unwrap_or((url, ""));
    let bare =
        |part: &'_ str| part.split('?').next().unwrap_or("").trim_end_matches('/').to_owned();
    format!("{}#{}", bare(page), bare(fragment))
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
