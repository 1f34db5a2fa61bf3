//! Generators, checkers and interactors, compiled many to a program for the snapshot tests.
//!
//! Most of a helper's code is the library's, so 32 of them compile in the time of six.

use std::collections::{BTreeMap, HashMap};
use std::fmt::Write;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::{Arc, OnceLock};

use anyhow::Result;

use crate::bundle::{Entry, Project};
use crate::common::cache::CachedProgram;
use crate::common::text::read_text;
use crate::workspace::{Problem, Role, convention};

/// Larger batches save little more, and slow a run of one test.
const BATCH_SIZE: usize = 32;

/// Tells a batch which of its helpers to be. The arguments are all the helper's own.
const INDEX_VARIABLE: &str = "PASTEUP_HELPER";

/// The batch of each helper, by its source, and its index there.
#[derive(Default)]
pub(crate) struct HelperBatches(HashMap<PathBuf, (Arc<HelperBatch>, usize)>);

/// Helpers of one judge's package.
struct HelperBatch {
    sources: Vec<PathBuf>,
    /// Nothing if they do not compile together, as when one has a `mod` file or a `crate::` path.
    program: OnceLock<Option<CachedProgram>>,
}

impl HelperBatches {
    /// Deals the helpers of `problems` out. A batch is compiled when it is first needed.
    pub(super) fn of<'a>(problems: impl Iterator<Item = &'a Problem>) -> Self {
        let mut kinds: BTreeMap<(&str, bool), Vec<(&str, PathBuf)>> = BTreeMap::new();
        for problem in problems {
            for source in Role::ALL.into_iter().filter_map(|role| problem.helper(role)) {
                let has_main = |text: &String| !convention::of_helper(text).calls_solution();
                let Some(text) = read_text(&source).ok().filter(has_main) else { continue };
                // The bundler would refuse one helper's `println!` beside another's `Output`.
                let kind = (&*problem.site, text.contains("Output"));
                kinds.entry(kind).or_default().push((&problem.id, source));
            }
        }
        let mut places = HashMap::new();
        for helpers in kinds.into_values() {
            // By a hash, so that a new problem leaves the other batches as the cache has them.
            let mut batches =
                vec![Vec::new(); (helpers.len() / BATCH_SIZE + 1).next_power_of_two()];
            for (id, source) in helpers {
                let index = xxhash_rust::xxh3::xxh3_64(id.as_bytes()) as usize % batches.len();
                batches[index].push(source);
            }
            for sources in batches.into_iter().filter(|sources| sources.len() > 1) {
                let batch = Arc::new(HelperBatch { sources, program: OnceLock::new() });
                for (index, source) in batch.sources.iter().enumerate() {
                    places.insert(source.clone(), (batch.clone(), index));
                }
            }
        }
        Self(places)
    }

    /// The batch that has the helper in `source`, and the variable that makes it that helper.
    pub(super) fn find(
        &self,
        source: &Path,
        project: &Project,
        build: impl FnOnce(&Entry) -> Result<CachedProgram>,
    ) -> Option<(CachedProgram, (String, String))> {
        let (batch, index) = self.0.get(source)?;
        let compile = || {
            let folder = tempfile::tempdir()?;
            let root = folder.path().join("helpers.rs");
            fs::write(&root, batch.text()?)?;
            build(&project.program("helpers", source)?.with_source(root))
        };
        let program = batch.program.get_or_init(|| compile().ok()).clone()?;
        Some((program, (INDEX_VARIABLE.to_owned(), index.to_string())))
    }
}

impl HelperBatch {
    fn text(&self) -> Result<String> {
        let (mut text, mut arms) = (String::new(), String::new());
        for (index, source) in self.sources.iter().enumerate() {
            let code = read_text(source)?;
            writeln!(text, "mod helper_{index} {{\n{code}pub fn start() {{ main() }}\n}}")?;
            writeln!(arms, "Ok(\"{index}\") => helper_{index}::start(),")?;
        }
        let index = format!("std::env::var({INDEX_VARIABLE:?}).as_deref()");
        writeln!(text, "fn main() {{ match {index} {{\n{arms}_ => unreachable!() }} }}")?;
        Ok(text)
    }
}
