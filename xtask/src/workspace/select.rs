//! From what a user typed to the submissions that they meant.

use std::path::Path;

use anyhow::{Error, Result, anyhow, bail, ensure};

use super::contest_slot::is_letter;
use super::url::{Address, ContestPage};
use super::{Problem, Reach, Submission, Workspace, binary_name};
use crate::common::names::nearest;
use crate::common::terminal::{harmless, note};

impl Workspace {
    /// The submissions for the PROBLEM arguments, given in the folder `here`.
    pub(crate) fn select(
        &self,
        typed: &[String],
        here: &Path,
        reach: Reach,
    ) -> Result<Vec<Submission<'_>>> {
        if typed.is_empty() {
            let problem = self.problems.iter().find(|problem| here.starts_with(&problem.folder));
            return Ok(
                problem.map_or_else(|| self.submissions().collect(), |it| methods(it, reach))
            );
        }
        let mut selected = Vec::new();
        for word in typed {
            for submission in self.resolve(word.trim(), here, reach)? {
                if !selected.contains(&submission) {
                    selected.push(submission);
                }
            }
        }
        Ok(selected)
    }

    /// As [`Self::select`], for a command that takes exactly one.
    pub(crate) fn select_one(&self, typed: &[String], here: &Path) -> Result<Submission<'_>> {
        match self.select(typed, here, Reach::MainOnly)?.as_slice() {
            [only] => Ok(*only),
            [] => bail!("there is no problem yet\nhelp: make one with `pasteup new boj/1000`"),
            several => bail!(
                "this takes one submission, not {}\nhelp: name one, such as `{}`",
                several.len(),
                several[0].name()
            ),
        }
    }

    /// As [`Self::select`], for a command that takes one problem with all its methods.
    pub(crate) fn select_problem(&self, typed: &[String], here: &Path) -> Result<&Problem> {
        match self.select(typed, here, Reach::MainOnly)?.as_slice() {
            [first, rest @ ..] if rest.iter().all(|it| it.problem == first.problem) => {
                Ok(first.problem)
            }
            _ => Ok(self.select_one(typed, here)?.problem),
        }
    }

    /// The problems that `address` is the page of. With `by_id`, one that has its id is enough.
    pub(crate) fn at_address(&self, address: &Address, by_id: bool) -> Vec<&Problem> {
        let has_id =
            |it: &&Problem| by_id && it.site == address.site && Some(&it.id) == address.id.as_ref();
        let has_url = |problem: &&Problem| {
            let url = problem.config().ok().and_then(|config| config.url);
            url.and_then(|url| Address::parse(&url, self.config))
                .is_some_and(|known| known == *address)
        };
        match self.problems.iter().find(has_id) {
            Some(problem) if address.is_exact => vec![problem],
            _ => self.problems.iter().filter(|it| has_id(it) || has_url(it)).collect(),
        }
    }

    fn resolve(&self, word: &str, here: &Path, reach: Reach) -> Result<Vec<Submission<'_>>> {
        let name = word.trim_end_matches(['/', '\\']);
        if let Some(found) = self.by_name(name, reach, |known| known == name)? {
            return Ok(found);
        } else if let Some(found) = self.at_path(&here.join(word), reach)? {
            return Ok(found);
        } else if let Some(found) =
            self.by_name(name, reach, |known| known.eq_ignore_ascii_case(name))?
        {
            return Ok(found);
        }
        let page = ContestPage::parse(word, self.config)
            .map(|it| format!("{}/{}", it.judge.name, it.contest));
        match self.contests_named(page.as_deref().unwrap_or(name)).as_slice() {
            [] => {}
            [only] => {
                return Ok(only.problems.iter().flat_map(|(_, it)| methods(it, reach)).collect());
            }
            several => return Err(ambiguous(name, several.iter().map(|it| it.name.clone()))),
        }
        if let Some(address) = Address::parse(word, self.config) {
            let found = self.at_address(&address, true);
            ensure!(
                !found.is_empty(),
                "no problem here is from {word}\nhelp: make it with `pasteup new` and that URL"
            );
            return Ok(found.into_iter().flat_map(|problem| methods(problem, reach)).collect());
        }
        let (letter, variant) = name.split_at(name.find('-').unwrap_or(name.len()));
        if let Some(contest) = is_letter(letter).then(|| self.contest_in_hand(here)).flatten() {
            let Some(problem) = contest.problem(letter) else {
                let letters: Vec<&str> =
                    contest.problems.iter().map(|(it, _)| it.as_str()).collect();
                bail!(
                    "{}, the current contest, has no problem `{letter}`\nhelp: it has {}",
                    contest.name,
                    letters.join(", ")
                );
            };
            note(harmless(&format!("`{letter}` is {}", problem.name())));
            return self.resolve(&(problem.name() + variant), here, reach);
        }
        let known: Vec<String> =
            self.submissions().map(|it| it.name()).chain(self.judges.clone()).collect();
        match nearest(name, known.iter().map(String::as_str), 3).as_str() {
            "" => bail!("there is no problem `{word}`\nhelp: make it with `pasteup new`"),
            near => bail!("there is no problem `{word}`\nhelp: the nearest are {near}"),
        }
    }

    /// The judge's or the submission's methods that go by a name that `is_meant`.
    fn by_name(
        &self,
        name: &str,
        reach: Reach,
        is_meant: impl Fn(&str) -> bool,
    ) -> Result<Option<Vec<Submission<'_>>>> {
        if let Some(judge) = self.judges.iter().find(|judge| is_meant(judge)) {
            return Ok(Some(self.submissions().filter(|it| it.problem.site == *judge).collect()));
        }
        let is_named = |it: &Submission| {
            let full = it.name();
            is_meant(&full)
                || full.split_once('/').is_some_and(|(_, id)| is_meant(id))
                || is_meant(&binary_name(&full))
        };
        match self.submissions().filter(is_named).collect::<Vec<_>>().as_slice() {
            [] => Ok(None),
            [only] if only.variant.is_some() => Ok(Some(vec![*only])),
            [only] => Ok(Some(methods(only.problem, reach))),
            several => Err(ambiguous(name, several.iter().map(Submission::name))),
        }
    }

    fn at_path(&self, path: &Path, reach: Reach) -> Result<Option<Vec<Submission<'_>>>> {
        let inside = || {
            Some(
                path.canonicalize()
                    .ok()?
                    .strip_prefix(self.root.canonicalize().ok()?)
                    .ok()?
                    .to_owned(),
            )
        };
        let Some(path) = inside().map(|inside| self.root.join(inside)) else { return Ok(None) };
        if let Some(file) = self.submissions().find(|it| it.source() == path) {
            return Ok(Some(vec![file]));
        } else if let Some(problem) = self.problems.iter().find(|it| path.starts_with(&it.folder)) {
            let fault =
                problem.faults.first().filter(|_| path.starts_with(problem.folder.join("alt")));
            return fault
                .map_or(Ok(Some(methods(problem, reach))), |fault| Err(anyhow!("{fault}")));
        }
        let below: Vec<_> =
            self.submissions().filter(|it| it.problem.folder.starts_with(&path)).collect();
        Ok((!below.is_empty()).then_some(below))
    }
}

fn ambiguous(name: &str, meanings: impl Iterator<Item = String>) -> Error {
    let meanings: Vec<_> = meanings.map(|it| format!("`{it}`")).collect();
    anyhow!("more than one judge has `{name}`\nhelp: say {}", meanings.join(" or "))
}

fn methods(problem: &Problem, reach: Reach) -> Vec<Submission<'_>> {
    match reach {
        Reach::MainOnly => vec![problem.main()],
        Reach::WithVariants => problem.submissions().collect(),
    }
}
