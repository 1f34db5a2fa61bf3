//! From what a user typed to the submissions that they meant.

use std::path::Path;

use anyhow::{Result, bail};

use super::url::Address;
use super::{Problem, Submission, Workspace};
use crate::names::nearest;

/// What the name of one problem stands for. A judge, or no name at all, always takes every method.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Reach {
    MainOnly,
    WithVariants,
}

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

    /// The problem that `address` is the page of.
    pub(crate) fn at_address(&self, address: &Address) -> Option<&Problem> {
        let by_id = |it: &&Problem| it.site == address.site && Some(&it.id) == address.id.as_ref();
        let by_url = |problem: &&Problem| {
            let url = problem.settings().ok().and_then(|settings| settings.url);
            url.and_then(|url| Address::parse(&url, self.config))
                .is_some_and(|known| known == *address)
        };
        self.problems.iter().find(by_id).or_else(|| self.problems.iter().find(by_url))
    }

    fn resolve(&self, word: &str, here: &Path, reach: Reach) -> Result<Vec<Submission<'_>>> {
        let name = word.trim_end_matches(['/', '\\']);
        if self.judges.iter().any(|judge| judge == name) {
            return Ok(self.submissions().filter(|it| it.problem.site == name).collect());
        }
        let is_named = |it: &Submission| {
            let full = it.name();
            full == name
                || full.split_once('/').is_some_and(|(_, id)| id == name)
                || super::binary_name(&full) == name
        };
        match self.submissions().filter(is_named).collect::<Vec<_>>().as_slice() {
            [] => {}
            [only] if only.variant.is_some() => return Ok(vec![*only]),
            [only] => return Ok(methods(only.problem, reach)),
            several => {
                let names: Vec<_> = several.iter().map(|it| format!("`{}`", it.name())).collect();
                bail!("more than one judge has `{name}`\nhelp: say {}", names.join(" or "));
            }
        }
        if let Some(found) = self.at_path(&here.join(word), reach) {
            return Ok(found);
        }
        if let Some(address) = Address::parse(word, self.config) {
            let Some(problem) = self.at_address(&address) else {
                bail!(
                    "no problem here is from {word}\nhelp: make it with `pasteup new` and that URL"
                );
            };
            return Ok(methods(problem, reach));
        }
        let known: Vec<String> =
            self.submissions().map(|it| it.name()).chain(self.judges.clone()).collect();
        match nearest(name, known.iter().map(String::as_str), 3).as_str() {
            "" => bail!("there is no problem `{word}`\nhelp: make it with `pasteup new`"),
            near => bail!("there is no problem `{word}`\nhelp: the nearest are {near}"),
        }
    }

    fn at_path(&self, path: &Path, reach: Reach) -> Option<Vec<Submission<'_>>> {
        let inside =
            path.canonicalize().ok()?.strip_prefix(self.root.canonicalize().ok()?).ok()?.to_owned();
        let path = self.root.join(inside);
        let file = self.submissions().find(|it| it.source() == path).map(|it| vec![it]);
        let problem = self.problems.iter().find(|problem| path.starts_with(&problem.folder));
        let below: Vec<_> =
            self.submissions().filter(|it| it.problem.folder.starts_with(&path)).collect();
        file.or(problem.map(|it| methods(it, reach))).or((!below.is_empty()).then_some(below))
    }
}

fn methods(problem: &Problem, reach: Reach) -> Vec<Submission<'_>> {
    match reach {
        Reach::MainOnly => vec![problem.main()],
        Reach::WithVariants => problem.submissions().collect(),
    }
}
