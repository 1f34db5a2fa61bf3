//! Contests. One has no folder: it is the problems whose ids or settings name it.

use std::path::Path;

use super::contest_slot::ContestSlot;
use super::received::ReceivedContest;
use super::{Problem, Workspace};
use crate::common::names::natural_order;

/// The problems of one contest, in order.
pub(crate) struct Contest<'a> {
    /// `<judge>/<contest>`.
    pub name: String,
    /// Each with its letter, in capitals.
    pub problems: Vec<(String, &'a Problem)>,
}

impl<'a> Contest<'a> {
    pub(crate) fn problem(&self, letter: &str) -> Option<&'a Problem> {
        let found = self.problems.iter().filter(|(known, _)| known.eq_ignore_ascii_case(letter));
        // A folder that was made ahead may have been passed over for one with another id.
        found.map(|&(_, problem)| problem).min_by_key(|problem| problem.main().is_unsolved())
    }
}

impl Problem {
    /// Its contest and its letter there.
    pub(crate) fn slot(&self) -> Option<ContestSlot> {
        let (by_id, config) =
            (ContestSlot::of_id(self.judge(), &self.id), self.config().unwrap_or_default());
        let contest = config.contest.or(by_id.clone().map(|slot| slot.contest))?;
        Some(ContestSlot::new(&contest, &config.letter.or(by_id.map(|slot| slot.letter))?))
    }
}

impl Workspace {
    /// The contests called `name`, which may start with a judge. Letter case does not matter.
    pub(crate) fn contests_named(&self, name: &str) -> Vec<Contest<'_>> {
        let (site, name) =
            name.split_once('/').map_or((None, name), |(site, name)| (Some(site), name));
        let sites =
            self.judges.iter().filter(|it| site.is_none_or(|site| site.eq_ignore_ascii_case(it)));
        sites.filter_map(|site| self.contest(site, name)).collect()
    }

    /// The contest that a running listener has received last. With none, it is the contest of the
    /// problem whose folder is `here`, else of the one last made or saved.
    pub(crate) fn contest_in_hand(&self, here: &Path) -> Option<Contest<'_>> {
        let received = ReceivedContest::read(&self.root);
        if let Some(contest) = received.and_then(|name| self.contests_named(&name).pop()) {
            return Some(contest);
        }
        let mut problems: Vec<&Problem> = self.problems.iter().collect();
        problems.sort_by_cached_key(|problem| {
            let modified =
                |name| problem.folder.join(name).metadata().and_then(|it| it.modified()).ok();
            (here.starts_with(&problem.folder), modified("main.rs").max(modified("problem.toml")))
        });
        problems.into_iter().rev().find_map(|problem| self.contest_of(problem))
    }

    pub(crate) fn contest_of(&self, problem: &Problem) -> Option<Contest<'_>> {
        self.contest(&problem.site, &problem.slot()?.contest)
    }

    fn contest(&self, site: &str, name: &str) -> Option<Contest<'_>> {
        let seated = self
            .problems
            .iter()
            .filter(|it| it.site == site)
            .filter_map(|it| Some((it.slot()?, it)));
        let mut seated: Vec<_> =
            seated.filter(|(slot, _)| slot.contest.eq_ignore_ascii_case(name)).collect();
        seated.sort_by_cached_key(|(slot, _)| natural_order(&slot.letter));
        let name = format!("{site}/{}", seated.first()?.0.contest);
        Some(Contest {
            name,
            problems: seated.into_iter().map(|(slot, it)| (slot.letter, it)).collect(),
        })
    }
}
