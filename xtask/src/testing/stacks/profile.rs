//! Where a solution's time goes.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashSet};
use std::time::{Duration, Instant};

use anyhow::Result;

use super::recorder::{Rerun, SourceLine, StackFrame, by_frequency};
use crate::common::names::counted;
use crate::common::text::cut;
use crate::testing::runner::process::Runner;

/// A quick case runs again until there are this many samples, or this time has passed.
const ENOUGH_SAMPLES: usize = 200;
const PATIENCE: Duration = Duration::from_secs(1);

/// How many functions are listed for their own time.
const BUSIEST: usize = 8;

impl Rerun<'_> {
    /// A table of the functions that take the most time on the case `name`.
    pub(crate) fn profile(&self, name: &str) -> Result<String> {
        let program = self.recording_program(&["--cfg=pasteup_profile"])?;
        let (mut runner, mut stacks, start) = (Runner::supervised()?, Vec::new(), Instant::now());
        while stacks.len() < ENOUGH_SAMPLES && start.elapsed() < PATIENCE {
            stacks.extend(self.record(&mut runner, self.referee, &program)?);
        }
        let samples = self.frames(&program, &stacks)?;
        Ok(match table(&samples) {
            None => {
                format!("the case {name} spends too little time in the solution for a profile")
            }
            Some(rows) => format!(
                "where the time of the case {name} goes, by {}:\n{rows}",
                counted(samples.len(), "sample")
            ),
        })
    }
}

/// A function, by its name and its file.
type FunctionId<'a> = (&'a str, &'a str);

/// How many samples a function is the innermost of, how many it is in, and its line in most.
struct Share<'a> {
    own: usize,
    with_calls: usize,
    name: String,
    line: &'a SourceLine,
}

fn shares(samples: &[Vec<StackFrame>]) -> Vec<Share<'_>> {
    let mut seen: BTreeMap<FunctionId, (usize, Vec<&SourceLine>)> = BTreeMap::new();
    for calls in samples {
        // The standard library's time counts as that of its caller.
        let own =
            calls.iter().filter_map(|call| Some((call.function.as_str(), call.line.as_ref()?)));
        // A function that recurses counts once, at its innermost call.
        let mut counted = HashSet::new();
        for (name, line) in own {
            if counted.insert((name, &line.file)) {
                let (innermost, lines) = seen.entry((name, &line.file)).or_default();
                *innermost += usize::from(counted.len() == 1);
                lines.push(line);
            }
        }
    }
    let shares = seen.into_iter().map(|((name, _), (own, lines))| Share {
        own,
        with_calls: lines.len(),
        name: cut(name, 50),
        line: by_frequency(lines)[0].0,
    });
    shares.collect()
}

/// The busiest functions, and the solution's own ones that call them.
fn table(samples: &[Vec<StackFrame>]) -> Option<String> {
    let mut shares = shares(samples);
    let percent = |count: usize| 100.0 * count as f64 / samples.len() as f64;
    let solution = &shares.iter().max_by_key(|share| share.with_calls)?.line.file;
    shares.sort_by_key(|share| Reverse((share.own, share.with_calls)));
    let is_shown = |(rank, share): &(usize, &Share)| {
        *rank < BUSIEST && percent(share.own) >= 1.0
            || share.line.file == *solution && percent(share.with_calls) >= 5.0
    };
    let rows = Vec::from_iter(shares.iter().enumerate().filter(is_shown).map(|(_, share)| share));
    let width = rows.iter().map(|share| share.name.chars().count().max(8)).max()?;
    let mut table = format!("   own  with calls  {:width$}  busiest line", "function");
    for Share { own, with_calls, name, line } in rows {
        table += &format!(
            "\n  {:3.0}%  {:9.0}%  {name:width$}  {line}",
            percent(*own),
            percent(*with_calls)
        );
    }
    Some(table)
}
