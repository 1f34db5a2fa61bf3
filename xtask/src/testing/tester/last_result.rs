//! How each submission last did on its own cases, kept between commands.

use std::path::Path;

use serde::{Deserialize, Serialize};

use super::scores::is_output;
use crate::bundle::workspace_cache;
use crate::common::cache::{Cache, digest};
use crate::common::names::counted;
use crate::common::text::read_text;
use crate::testing::builder::Built;
use crate::testing::runner::Verdict;
use crate::testing::test_set::TestSet;
use crate::workspace::Submission;
use crate::workspace::digests::folder_digest;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LastResult {
    /// That of the first case that failed. With no failure it is AC only if a case was checked.
    pub verdict: Verdict,
    pub passed: usize,
    /// How many cases only ran.
    pub unchecked: usize,
    pub total: usize,
    /// A digest of the solution's own file.
    source: String,
    /// A digest of the text that was judged.
    text: String,
    /// A digest of all that the verdict depends on, if that is known.
    grounds: Option<String>,
    /// The [`inputs_digest`], which tells the same without a build.
    #[serde(default)]
    inputs: String,
}

impl LastResult {
    /// The result of a solution that has not run a case yet.
    pub(super) fn before(built: &Built, test_set: &TestSet) -> Self {
        let text = digest([&built.bundle.text]);
        let grounds = test_set
            .fingerprint()
            .map(|test_set| digest([&text, &built.program.display().to_string(), &test_set]));
        Self { text, grounds, ..Self::with_no_case(Verdict::Ran) }
    }

    pub(super) fn with_no_case(verdict: Verdict) -> Self {
        let [source, text, inputs] = Default::default();
        Self { verdict, passed: 0, unchecked: 0, total: 0, source, text, grounds: None, inputs }
    }

    pub(super) fn of_source(self, source: String, inputs: String) -> Self {
        Self { source, inputs, ..self }
    }

    /// Counts a case in.
    pub(super) fn add(&mut self, verdict: Verdict) {
        self.total += 1;
        self.passed += usize::from(verdict == Verdict::Accepted);
        self.unchecked += usize::from(verdict == Verdict::Ran);
        if !self.verdict.is_failure() && verdict != Verdict::Ran {
            self.verdict = verdict;
        }
    }

    /// Whether the solution's own file is no longer the one that was judged.
    pub(crate) fn is_outdated(&self, submission: &Submission) -> bool {
        self.source != source_digest(submission)
    }

    /// `2 of 3 cases passed, 1 more ran unchecked`.
    pub(crate) fn summary(&self) -> String {
        let judged = counted(self.total - self.unchecked, "case");
        match self.unchecked {
            0 => format!("{} of {judged} passed", self.passed),
            all if all == self.total => format!("{} ran unchecked", counted(all, "case")),
            some => format!("{} of {judged} passed, {some} more ran unchecked", self.passed),
        }
    }

    /// `fails 1 of 3 cases`, if any fails.
    pub(crate) fn failures(&self) -> Option<String> {
        let failed = self.total - self.passed - self.unchecked;
        (failed > 0).then(|| format!("fails {failed} of {}", counted(self.total, "case")))
    }

    /// Why the text should not be handed to a judge yet, unless it is AC.
    pub(crate) fn doubt(&self) -> Option<String> {
        match (self.verdict, self.total) {
            (Verdict::Ran, 0) => Some("has no case to be judged on".to_owned()),
            (Verdict::Ran, _) => Some("has no case with an answer".to_owned()),
            _ => self.failures(),
        }
    }
}

/// A digest of all the problem's files, and of `shared`, that of the library and the settings.
pub(crate) fn inputs_digest(submission: &Submission, shared: &str) -> String {
    digest([shared, &folder_digest(&submission.problem.folder, &|name| !is_output(name))])
}

pub(super) fn source_digest(submission: &Submission) -> String {
    digest(read_text(&submission.source()))
}

/// The last results of one workspace, by the names of its submissions. Reading them needs no Cargo.
pub(crate) struct LastResults {
    cache: Cache,
    /// Workspaces may share a target folder, and so a cache.
    workspace: String,
}

impl LastResults {
    pub(crate) fn of_workspace(root: &Path) -> Self {
        let root = root.canonicalize().unwrap_or_else(|_| root.to_owned());
        Self { cache: workspace_cache(&root), workspace: root.to_string_lossy().into_owned() }
    }

    pub(crate) fn get(&self, name: &str) -> Option<LastResult> {
        serde_json::from_str(&self.cache.get("results", &self.key(name))?).ok()
    }

    /// As [`Self::get`], if it was `text` that was judged.
    pub(crate) fn of_text(&self, name: &str, text: &str) -> Option<LastResult> {
        self.get(name).filter(|last_result| last_result.text == digest([text]))
    }

    /// As [`Self::get`], if it is an AC on the same grounds as those of `coming`.
    pub(super) fn passed_before(&self, name: &str, coming: &LastResult) -> Option<LastResult> {
        let is_same = |old: &LastResult| old.grounds.is_some() && old.grounds == coming.grounds;
        self.get(name).filter(|old| old.verdict == Verdict::Accepted && is_same(old))
    }

    /// As [`Self::of_text`], if it is an AC with those `inputs`.
    pub(crate) fn passed_with(&self, name: &str, text: &str, inputs: &str) -> Option<LastResult> {
        let is_same = |old: &LastResult| old.grounds.is_some() && old.inputs == inputs;
        self.of_text(name, text).filter(|old| old.verdict == Verdict::Accepted && is_same(old))
    }

    pub(super) fn keep(&self, name: &str, last_result: &LastResult) {
        if let Ok(json) = serde_json::to_string(last_result) {
            self.cache.put("results", &self.key(name), &json);
        }
    }

    /// Keeps an earlier AC from sparing the next run.
    pub(super) fn distrust(&self, name: &str) {
        self.get(name).inspect(|old| self.keep(name, &LastResult { grounds: None, ..old.clone() }));
    }

    /// Notes that `text` was handed over.
    pub(crate) fn note_sent(&self, name: &str, text: &str) {
        self.cache.put("sent", &self.key(name), &digest([text]));
    }

    /// Whether the text that was judged is the one that was last handed over.
    pub(crate) fn was_sent(&self, name: &str, last_result: &LastResult) -> bool {
        self.cache.get("sent", &self.key(name)).is_some_and(|sent| sent == last_result.text)
    }

    fn key(&self, name: &str) -> String {
        digest([&self.workspace, name])
    }
}
