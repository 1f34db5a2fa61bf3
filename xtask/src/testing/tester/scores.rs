//! The scores of a run, beside the best ones so far.

use std::cmp::Ordering;
use std::collections::BTreeMap;
use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result};

use crate::common::cache::digest;
use crate::common::config::problem::Goal;
use crate::common::files::{shown, write_atomically, write_new};
use crate::common::names::counted;
use crate::common::terminal::{BAD, FAINT, GOOD, paint};
use crate::common::text::read_text;
use crate::testing::runner::Trial;
use crate::workspace::cases::LAST_OUTPUTS;

/// The file, in a problem's folder, that holds the lowest and the highest score on each input.
const BEST_SCORES: &str = "best-scores.json";

/// Whether tests write, and never read, what has this name in a problem's folder.
pub(crate) fn is_output(name: &str) -> bool {
    [BEST_SCORES, LAST_OUTPUTS, "snapshots"].contains(&name)
}

/// The lowest and the highest score so far, by a digest of the input.
type Extremes = BTreeMap<String, (f64, f64)>;

/// A case's score, with a digest of its input.
pub(super) struct Scored {
    pub score: f64,
    input: String,
}

impl Scored {
    /// Keeps the output of `trial` for a visualiser, if it has a score.
    pub(super) fn keep(trial: &Trial, case: &str, home: &Path) -> Result<Option<Self>> {
        let Some(score) = trial.ruling.score else { return Ok(None) };
        let folder = home.join(LAST_OUTPUTS);
        write_atomically(&folder.join(format!("{case}.txt")), &fs::read(&trial.output)?)?;
        Ok(Some(Self { score, input: digest([fs::read(&trial.input)?]) }))
    }
}

pub(super) struct Scoreboard {
    home: PathBuf,
    goal: Goal,
    best: Extremes,
    scored: Vec<Scored>,
}

impl Scoreboard {
    pub(super) fn open(home: &Path, goal: Goal) -> Result<Self> {
        Ok(Self { home: home.to_owned(), goal, best: read(home)?, scored: Vec::new() })
    }

    /// Counts a case in, and returns the end of its line.
    pub(super) fn add(&mut self, scored: Scored) -> String {
        let change =
            self.change(&scored).map_or(String::new(), |it| format!(" ({})", self.painted(it)));
        let text = format!("  score {}{change}", figure(scored.score));
        self.scored.push(scored);
        text
    }

    /// The total and its change from the best so far, if any case had a score.
    pub(super) fn summary(&self) -> Option<String> {
        let count = Some(self.scored.len()).filter(|&count| count > 0)?;
        let total = figure(self.scored.iter().map(|it| it.score).sum());
        let changes: Vec<f64> = self.scored.iter().filter_map(|it| self.change(it)).collect();
        let with = |order| changes.iter().filter(|&&change| self.rank(change) == order).count();
        let change = match changes.is_empty() {
            true => String::new(),
            false => format!(
                ", {} from the best so far: {} better, {} worse",
                self.painted(changes.iter().sum()),
                with(Ordering::Greater),
                with(Ordering::Less)
            ),
        };
        let outputs = shown(&self.home.join(LAST_OUTPUTS));
        Some(format!(
            "total score {total} on {}{change}\nthe outputs are in {outputs}",
            counted(count, "case")
        ))
    }

    /// Makes this run's scores part of the best so far.
    pub(super) fn save(&self) -> Result<()> {
        if self.scored.is_empty() {
            return Ok(());
        }
        write_new(&self.home.join(LAST_OUTPUTS).join(".gitignore"), b"*\n")?;
        // Read again, for another run may have ended meanwhile.
        let mut best = read(&self.home)?;
        for Scored { score, input } in &self.scored {
            let (low, high) = best.entry(input.clone()).or_insert((*score, *score));
            (*low, *high) = (low.min(*score), high.max(*score));
        }
        write_atomically(
            &self.home.join(BEST_SCORES),
            (serde_json::to_string(&best)? + "\n").as_bytes(),
        )
    }

    fn change(&self, scored: &Scored) -> Option<f64> {
        let &(low, high) = self.best.get(&scored.input)?;
        Some(scored.score - if self.goal == Goal::Min { low } else { high })
    }

    /// `Greater` if `change` is for the better.
    fn rank(&self, change: f64) -> Ordering {
        let order = rounded(change).total_cmp(&0.0);
        if self.goal == Goal::Min { order.reverse() } else { order }
    }

    fn painted(&self, change: f64) -> String {
        let style = match self.rank(change) {
            Ordering::Greater => GOOD,
            Ordering::Equal => FAINT,
            Ordering::Less => BAD,
        };
        paint(style, format_args!("{:+}", rounded(change)))
    }
}

fn read(home: &Path) -> Result<Extremes> {
    let path = home.join(BEST_SCORES);
    if !path.exists() {
        return Ok(Extremes::new());
    }
    serde_json::from_str(&read_text(&path)?)
        .map_err(|cause| cause.to_string())
        .map_err(anyhow::Error::msg)
        .with_context(|| {
            format!("cannot read {}; delete it to start the best scores afresh", shown(&path))
        })
}

fn figure(score: f64) -> String {
    rounded(score).to_string()
}

/// Without the noise that sums of decimal fractions gather, and without a negative zero.
fn rounded(score: f64) -> f64 {
    format!("{score:.9}").parse().unwrap_or(score) + 0.0
}
