//! How each submission last did on its own cases, kept between commands.

use serde::{Deserialize, Serialize};

use crate::common::cache::digest;
use crate::common::names::counted;
use crate::testing::builder::{Builder, Built};
use crate::testing::runner::Verdict;
use crate::testing::test_set::TestSet;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct LastResult {
    /// That of the first case that failed.
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// A digest of the text that was judged.
    pub(super) text: String,
    /// A digest of all that the verdict depends on, if that is known.
    pub(super) grounds: Option<String>,
}

impl LastResult {
    /// The last result of a solution that has not run a case yet.
    pub(super) fn before(built: &Built, test_set: &TestSet) -> Self {
        let text = digest([&built.bundle.text]);
        let grounds = test_set
            .fingerprint()
            .map(|test_set| digest([&text, &built.program.display().to_string(), &test_set]));
        Self { verdict: Verdict::Accepted, passed: 0, total: test_set.cases.len(), text, grounds }
    }

    pub(super) fn not_compiling() -> Self {
        Self {
            verdict: Verdict::CompileError,
            passed: 0,
            total: 0,
            text: String::new(),
            grounds: None,
        }
    }

    /// The last result of the submission `name`.
    pub(crate) fn of(builder: &Builder, name: &str) -> Option<Self> {
        serde_json::from_str(&builder.project.cache().get("results", &key(builder, name))?).ok()
    }

    /// As [`Self::of`], if it was `text` that was judged.
    pub(crate) fn of_text(builder: &Builder, name: &str, text: &str) -> Option<Self> {
        Self::of(builder, name).filter(|last_result| last_result.text == digest([text]))
    }

    /// As [`Self::of`], if this very program has passed this very test set.
    pub(super) fn passed_before(&self, builder: &Builder, name: &str) -> Option<Self> {
        let is_same = |old: &Self| old.grounds.is_some() && old.grounds == self.grounds;
        Self::of(builder, name).filter(|old| old.verdict == Verdict::Accepted && is_same(old))
    }

    pub(super) fn keep(&self, builder: &Builder, name: &str) {
        if let Ok(json) = serde_json::to_string(self) {
            builder.project.cache().put("results", &key(builder, name), &json);
        }
    }

    /// Notes that `text` was handed over as the submission `name`.
    pub(crate) fn note_sent(builder: &Builder, name: &str, text: &str) {
        builder.project.cache().put("sent", &key(builder, name), &digest([text]));
    }

    /// Whether the text that was judged is the one that was last handed over.
    pub(crate) fn was_sent(&self, builder: &Builder, name: &str) -> bool {
        builder.project.cache().get("sent", &key(builder, name)).is_some_and(|it| it == self.text)
    }

    /// `fails 1 of 3 cases`, if any fails.
    pub(crate) fn failures(&self) -> Option<String> {
        let failed = self.total - self.passed;
        (failed > 0).then(|| format!("fails {failed} of {}", counted(self.total, "case")))
    }
}

/// Workspaces may share a target folder, and so a cache.
fn key(builder: &Builder, name: &str) -> String {
    digest([&builder.project.root().to_string_lossy(), name])
}
