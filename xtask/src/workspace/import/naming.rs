//! What a name that is given to `new` asks for.

use std::path::Path;

use anyhow::{Result, bail, ensure};

use crate::common::config::judge::{Judge, Shape};
use crate::workspace::contest_slot::{ContestSlot, is_contest_name, is_letter};
use crate::workspace::url::{Address, ContestPage};
use crate::workspace::{Problem, SOLUTIONS, Workspace};

pub(crate) enum Wanted<'a> {
    /// A problem, whose id a page may have to give.
    Problem {
        judge: &'static Judge,
        id: Option<String>,
        url: Option<String>,
    },
    Variant(&'a Problem, String),
    Contest(ContestPage),
}

impl<'a> Wanted<'a> {
    /// Reads a name that was typed in the folder `here`, with the copied page, if any, of that shape.
    pub(crate) fn read(
        typed: &str,
        page: Option<Shape>,
        workspace: &'a Workspace,
        here: &Path,
    ) -> Result<Self> {
        let (config, typed) = (workspace.config, typed.trim());
        if let Some(contest) = ContestPage::parse(typed, config) {
            return Ok(Self::Contest(contest));
        } else if let Some(address) = Address::parse(typed, config) {
            let known =
                workspace.at_address(&address, true).into_iter().find(|it| it.site == address.site);
            let id = known.map(|it| it.id.clone()).or(address.id);
            return Ok(Self::Problem {
                judge: config.named(address.site)?,
                id,
                url: Some(typed.to_owned()),
            });
        }
        let typed = typed.trim_end_matches('/');
        let typed =
            typed.strip_prefix(SOLUTIONS).map_or(typed, |rest| rest.trim_start_matches('/'));
        if let Some((site, id)) = typed.split_once('/') {
            return Self::of_judge(config.named(site)?, id, page.is_some(), workspace);
        } else if let Some(judge) = config.judge(typed) {
            return Ok(Self::Problem { judge, id: None, url: None });
        }
        let inside = here.strip_prefix(workspace.root.join(SOLUTIONS)).ok();
        let standing_in = inside.and_then(|it| config.judge(it.iter().next()?.to_str()?));
        let standing_in = standing_in.filter(|judge| page.is_none_or(|shape| shape == judge.shape));
        let fits = |judge: &Judge| {
            standing_in.is_none_or(|it| it.name == judge.name)
                && page.is_none_or(|it| it == judge.shape)
        };

        // A letter is a problem of the current contest.
        let (first, rest) = typed.split_at(typed.find('-').unwrap_or(typed.len()));
        if let Some(contest) = is_letter(first).then(|| workspace.contest_in_hand(here)).flatten()
            && let (_, some) = contest.problems[0]
            && fits(some.judge())
            && let Some(id) =
                contest.problem(first).map(|it| it.id.clone()).or_else(|| next_id(some, first))
        {
            return Self::of_judge(some.judge(), &(id + rest), page.is_some(), workspace);
        }
        let judges = || config.judges.iter().filter(|judge| fits(judge));
        let with_base: Vec<_> =
            judges().filter(|it| base_of(it, typed, workspace).is_some()).collect();
        if let [one, other, ..] = with_base[..] {
            bail!(
                "more than one judge has that problem\nhelp: say `{}/{typed}` or `{}/{typed}`",
                one.name,
                other.name
            );
        }
        let is_number = first.parse::<u64>().is_ok();
        let by_contest = |judge: &&Judge| {
            let contest =
                ContestSlot::of_id(judge, first).map_or(first.to_owned(), |slot| slot.contest);
            !is_number && is_contest_name(judge, &contest)
        };
        let by_digit = || {
            judges().next().filter(|_| {
                page == Some(Shape::Called) || typed.starts_with(|it: char| it.is_ascii_digit())
            })
        };
        match with_base
            .first()
            .copied()
            .or(standing_in)
            .or(judges().find(by_contest))
            .or_else(by_digit)
        {
            Some(judge) => Self::of_judge(judge, typed, page.is_some(), workspace),
            None => bail!(
                "which judge is `{typed}` from?\nhelp: say JUDGE/{typed}, such as `other/{typed}`"
            ),
        }
    }

    fn of_judge(
        judge: &'static Judge,
        id: &str,
        has_page: bool,
        workspace: &'a Workspace,
    ) -> Result<Self> {
        let problem = |id: &str| Self::Problem { judge, id: Some(id.to_owned()), url: None };
        if let Some(known) = find(judge, id, workspace) {
            return Ok(problem(&known.id));
        }
        // With a page, `two-sum-ii` is a problem of its own beside `two-sum`.
        if let Some((base, variant)) = base_of(judge, id, workspace)
            && (!has_page || base.id.parse::<u64>().is_ok() || base.slot().is_some())
        {
            return Ok(Self::Variant(base, variant.to_owned()));
        }
        if let Some((base, variant)) = id.split_once('-').filter(|_| !has_page) {
            let is_method = variant.starts_with("brute")
                || variant.starts_with("naive")
                || ContestSlot::of_id(judge, base).is_some();
            ensure!(
                !is_method,
                "there is no problem {0}/{base} to add a method to\nhelp: run `pasteup new {0}/{base}` first",
                judge.name
            );
        }
        if !has_page && is_contest_name(judge, id) {
            return Ok(Self::Contest(ContestPage::of(judge, &id.to_lowercase())));
        }
        let lower = id.to_lowercase();
        let slot =
            ContestSlot::of_id(judge, &lower).filter(|slot| is_contest_name(judge, &slot.contest));
        Ok(problem(slot.and_then(|slot| slot.id(judge)).as_deref().unwrap_or(id)))
    }
}

/// The id that the problem `letter` would have in the contest of `mate`. A word such as `dp` is no
/// such letter.
fn next_id(mate: &Problem, letter: &str) -> Option<String> {
    let is_single = letter.chars().filter(char::is_ascii_alphabetic).count() == 1;
    ContestSlot::new(&mate.slot().filter(|_| is_single)?.contest, letter).id(mate.judge())
}

fn find<'a>(judge: &Judge, id: &str, workspace: &'a Workspace) -> Option<&'a Problem> {
    let alike = workspace
        .problems
        .iter()
        .filter(|it| it.site == judge.name && it.id.eq_ignore_ascii_case(id));
    alike.min_by_key(|problem| problem.id != id)
}

/// The problem whose id and a `-` start `name`, and what follows.
fn base_of<'a, 'b>(
    judge: &Judge,
    name: &'b str,
    workspace: &'a Workspace,
) -> Option<(&'a Problem, &'b str)> {
    name.rmatch_indices('-')
        .find_map(|(dash, _)| Some((find(judge, &name[..dash], workspace)?, &name[dash + 1..])))
}
