//! What a judge compiles around a paste.

use std::collections::BTreeSet;
use std::fmt::Debug;
use std::path::Path;

use anyhow::Result;

/// The code with which a judge makes a whole program of a paste.
pub(crate) trait Harness: Debug + Sync {
    /// Whether the judge calls the solution from a `main` of its own. Its code then stands before
    /// and after the paste, which can have no inner attribute and no `main`.
    fn calls_solution(&self) -> bool;

    /// What it declares around the solution whose own text is `source`.
    fn declared(&self, source: &str) -> Declared;

    /// The crates and modules that its code may name at the top level.
    fn taken_modules(&self) -> &'static [&'static str];

    /// What its code probably imports at the top level.
    fn imports(&self) -> &'static [&'static str];

    /// Its declarations and an empty `main`: the least with which `bundle` compiles.
    fn stub(&self, bundle: &str) -> String;

    /// Its declarations and the `main` that runs `bundle`, made from the solution in `source`.
    fn ending(&self, bundle: &str, source: &Path) -> Result<Ending>;
}

/// The names that a judge declares. A solution's own items of those names are stand-ins.
#[derive(Default)]
pub(crate) struct Declared {
    pub types: BTreeSet<String>,
    /// Each with its owner, which is empty for a free function.
    pub functions: BTreeSet<(String, String)>,
}

impl Declared {
    pub(crate) fn has_type(&self, name: &str) -> bool {
        self.types.contains(name)
    }

    pub(crate) fn has_function(&self, owner: &str, name: &str) -> bool {
        self.functions.iter().any(|it| it.0 == owner && it.1 == name)
    }
}

/// The code that follows a paste.
#[derive(Default)]
pub(crate) struct Ending {
    pub text: String,
    pub warning: Option<String>,
}

/// A program that has its own `main`, and talks through the standard streams.
#[derive(Debug)]
pub(crate) struct OwnMain;

impl Harness for OwnMain {
    fn calls_solution(&self) -> bool {
        false
    }

    fn declared(&self, _: &str) -> Declared {
        Declared::default()
    }

    fn taken_modules(&self) -> &'static [&'static str] {
        &[]
    }

    fn imports(&self) -> &'static [&'static str] {
        &[]
    }

    fn stub(&self, _: &str) -> String {
        String::new()
    }

    fn ending(&self, _: &str, _: &Path) -> Result<Ending> {
        Ok(Ending::default())
    }
}
