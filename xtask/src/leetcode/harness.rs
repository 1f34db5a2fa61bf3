//! LeetCode as the bundler sees it.

use std::path::Path;

use anyhow::Result;

use super::signatures::Outline;
use super::{declarations, driver, starter_signature};
use crate::bundle::{Declared, Ending, Harness};
use crate::common::text::read_text;

/// Who is called from the `main` that follows the paste.
#[derive(Debug)]
pub(crate) enum LeetCode {
    Solution,
    /// A problem's own `fn check`, on typed arguments.
    Checker,
}

impl Harness for LeetCode {
    fn calls_solution(&self) -> bool {
        true
    }

    fn declared(&self, source: &str) -> Declared {
        declarations::around(source)
    }

    fn taken_modules(&self) -> &'static [&'static str] {
        &["io", "std", "core", "rand", "regex", "itertools", "serde", "serde_json"]
    }

    fn imports(&self) -> &'static [&'static str] {
        &["io", "BufRead", "Write"]
    }

    fn stub(&self, bundle: &str) -> String {
        // The compiler says best what is wrong with a text that does not parse.
        declarations::beside(&Outline::read(bundle).unwrap_or_default()) + "fn main() {}\n"
    }

    fn ending(&self, bundle: &str, source: &Path) -> Result<Ending> {
        match self {
            Self::Solution => {
                driver::driver(bundle, &read_text(source)?, starter_signature::beside(source)?)
            }
            Self::Checker => Ok(Ending { text: driver::checker_driver(bundle)?, warning: None }),
        }
    }
}
