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
    /// Compile the bundle, and prune it further by what the compiler finds.
    pub verify: bool,
    /// Look for standard items that are too new for the judge, which takes a run of Clippy.
    pub checks_versions: bool,
    /// Another compiler that must take the bundle too.
    pub rustc: Option<Rustc>,
    /// It is run here and not pasted, so debug prints stay.
    pub is_local_run: bool,
    pub overrides: Overrides,
}

/// The crates to leave to the judge, and those to bundle, whatever the judge's list says.
#[derive(Clone, Debug, Default)]
pub(crate) struct Overrides {
    pub exclude: Vec<String>,
    pub include: Vec<String>,
}
