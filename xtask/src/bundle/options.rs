//! How to bundle.

use crate::bundle::harness::Harness;
use crate::bundle::rustc::Rustc;
use crate::common::config::judge::{Edition, Judge};

#[derive(Clone, Debug)]
pub(crate) struct Options {
    /// With no judge, the bundle is for the program's own edition and has no size limit.
    pub judge: Option<&'static Judge>,
    /// What the judge compiles around the paste.
    pub harness: &'static dyn Harness,
    /// The bundle's edition, if not that.
    pub edition: Option<Edition>,
    pub minify: bool,
    pub prune: bool,
    pub verification: Verification,
    /// The compiler for the paste, in place of the judge's.
    pub rustc: Option<Rustc>,
    /// It is run here and not pasted, so debug prints stay.
    pub is_local_run: bool,
    pub overrides: Overrides,
}

/// How much the compiler is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Verification {
    /// The bundle is held against the reference program, and pruned by what runs there.
    Full,
    /// Only which rewrites another edition needs. What cannot be mended is left.
    Editions,
    Nothing,
}

/// The crates to leave to the judge, and those to bundle, whatever the judge's list says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub exclude: Vec<String>,
    pub include: Vec<String>,
}
