//! Which function filled the stack.

use anyhow::Result;

use super::recorder::{IS_SUPPORTED, Rerun, StackFrame, by_frequency};
use crate::common::text::cut;
use crate::testing::runner::process::Runner;
use crate::testing::runner::{STACK_OVERFLOWED, Trial, Verdict};

/// A function that is this often among the last calls is recursing.
const RECURSIVE_CALLS: usize = 5;

/// Where the stack may be as large as the memory limit, a deep recursion meets that limit first.
pub(crate) fn may_have_recursed(trial: &Trial) -> bool {
    trial.verdict == Verdict::MemoryLimit || trial.stderr.contains(STACK_OVERFLOWED)
}

impl Rerun<'_> {
    /// A sentence on what filled the stack, if that takes half the memory limit or overflows. It is
    /// only a hint, so a failure to find out gives none.
    pub(crate) fn recursion(&self) -> Option<String> {
        IS_SUPPORTED.then(|| self.last_calls().ok()).flatten().and_then(|calls| culprit(&calls))
    }

    fn last_calls(&self) -> Result<Vec<StackFrame>> {
        let (program, mut referee) = (self.recording_program(&[])?, self.referee.clone());
        referee.limits.stack = referee.limits.stack.min(referee.limits.memory / 2);
        let stacks = self.record(&mut Runner::supervised()?, &referee, &program)?;
        Ok(self.frames(&program, &stacks)?.concat())
    }
}

fn culprit(calls: &[StackFrame]) -> Option<String> {
    let mut repeated = by_frequency(calls.iter().map(|call| (&call.function, &call.line)));
    let count_of = |function: &String| calls.iter().filter(|it| it.function == *function).count();
    repeated.retain(|((function, _), _)| count_of(function) >= RECURSIVE_CALLS);
    let (mut own, mut named) = (Vec::new(), Vec::new());
    for ((function, line), _) in &repeated {
        if let Some(line) = line.as_ref().filter(|_| own.len() < 3 && !named.contains(function)) {
            named.push(function);
            own.push(format!("`{function}` at {line}"));
        }
    }
    if !own.is_empty() {
        return Some(format!("the stack was filled by the recursion of {}", own.join(" and ")));
    } else if let Some(((function, _), _)) = repeated.first() {
        // Dropping a long list of boxes is the usual one.
        return Some(format!("the stack was filled by the recursion of `{}`", cut(function, 200)));
    }
    let (function, line) = calls.iter().find_map(|it| Some((&it.function, it.line.as_ref()?)))?;
    Some(format!(
        "the stack was filled by the local variables of `{function}` at {line}\nhelp: keep a large array in a `Vec`"
    ))
}
