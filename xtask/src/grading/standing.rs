//! How each submission last did on its own cases, kept between commands.

use serde::{Deserialize, Serialize};

use crate::cache::digest;
use crate::exam::Exam;
use crate::judge::Verdict;
use crate::names::counted;
use crate::pipeline::{Built, Pipeline};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Standing {
    /// That of the first case that failed.
    pub verdict: Verdict,
    pub passed: usize,
    pub total: usize,
    /// A digest of the text that was judged.
    pub(super) text: String,
    /// A digest of all that the verdict depends on, if that is known.
    pub(super) grounds: Option<String>,
}

impl Standing {
    /// The standing of a solution that has not run a case yet.
    pub(super) fn before(built: &Built, exam: &Exam) -> Self {
        let text = digest([&built.bundle.text]);
        let grounds = exam
            .fingerprint()
            .map(|exam| digest([&text, &built.program.display().to_string(), &exam]));
        Self { verdict: Verdict::Accepted, passed: 0, total: exam.cases.len(), text, grounds }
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

    /// The last standing of the submission `name`.
    pub(crate) fn of(pipeline: &Pipeline, name: &str) -> Option<Self> {
        serde_json::from_str(&pipeline.project.cache().get("standings", &key(pipeline, name))?).ok()
    }

    /// As [`Self::of`], if it was `text` that was judged.
    pub(crate) fn of_text(pipeline: &Pipeline, name: &str, text: &str) -> Option<Self> {
        Self::of(pipeline, name).filter(|standing| standing.text == digest([text]))
    }

    /// As [`Self::of`], if this very program has passed this very exam.
    pub(super) fn passed_before(&self, pipeline: &Pipeline, name: &str) -> Option<Self> {
        let is_same = |old: &Self| old.grounds.is_some() && old.grounds == self.grounds;
        Self::of(pipeline, name).filter(|old| old.verdict == Verdict::Accepted && is_same(old))
    }

    pub(super) fn keep(&self, pipeline: &Pipeline, name: &str) {
        if let Ok(json) = serde_json::to_string(self) {
            pipeline.project.cache().put("standings", &key(pipeline, name), &json);
        }
    }

    /// Notes that `text` was handed over as the submission `name`.
    pub(crate) fn note_sent(pipeline: &Pipeline, name: &str, text: &str) {
        pipeline.project.cache().put("sent", &key(pipeline, name), &digest([text]));
    }

    /// Whether the text that was judged is the one that was last handed over.
    pub(crate) fn was_sent(&self, pipeline: &Pipeline, name: &str) -> bool {
        pipeline.project.cache().get("sent", &key(pipeline, name)).is_some_and(|it| it == self.text)
    }

    /// `fails 1 of 3 cases`, if any fails.
    pub(crate) fn failures(&self) -> Option<String> {
        let failed = self.total - self.passed;
        (failed > 0).then(|| format!("fails {failed} of {}", counted(self.total, "case")))
    }
}

/// Workspaces may share a target folder, and so a cache.
fn key(pipeline: &Pipeline, name: &str) -> String {
    digest([&pipeline.project.root().to_string_lossy(), name])
}
