//! Shows a failure from the reference program, which is ready long before the judge's build.

use std::sync::Arc;

use anyhow::Result;

use crate::bundle::LinkedReference;
use crate::common::cancel::Cancel;
use crate::common::terminal::{FAINT, harmless, paint, say};
use crate::testing::report::{self, Detail};
use crate::testing::runner::Verdict;
use crate::testing::runner::process::{Program, Runner};
use crate::testing::test_set::TestSet;
use crate::workspace::cases::Input;

/// Runs the written cases until one fails or `is_built` is set. Returns the case that it has shown,
/// with its verdict. Unoptimised code says nothing of time or memory, so only a wrong answer and a
/// panic count.
pub(super) fn first_failure(
    name: &str,
    reference: impl FnOnce() -> Option<LinkedReference>,
    test_set: &TestSet,
    is_built: Arc<Cancel>,
) -> Result<Option<(String, Verdict)>> {
    let mut runner = Runner::supervised()?;
    runner.cancel = is_built;
    let Some(reference) = reference() else { return Ok(None) };
    for case in test_set.cases.iter().filter(|case| matches!(case.input, Input::File(_))) {
        let trial = test_set.judge(&mut runner, &Program::at(&reference.program), case)?;
        let has_panicked =
            trial.verdict == Verdict::RuntimeError && trial.stderr.contains("panicked at");
        if trial.verdict == Verdict::WrongAnswer || has_panicked {
            let details = report::details(&trial, &test_set.referee, None, Detail::Short);
            let (verdict, shown) = (report::painted(trial.verdict), harmless(&case.name));
            let pending = paint(FAINT, "in a quick build; the judge's follows");
            say(format_args!(
                "  {verdict} {shown}\n{details}\n{verdict} {name} fails the case {shown} {pending}"
            ))?;
            return Ok(Some((case.name.clone(), trial.verdict)));
        }
    }
    Ok(None)
}
