//! Where a project's library crates are, for readers outside the bundler.

use std::path::PathBuf;

use super::Project;

/// A library crate's root file, and the crates that it uses, by their names in its code.
#[derive(Debug)]
pub(crate) struct LibraryCrate {
    pub name: String,
    pub root: PathBuf,
    pub is_member: bool,
    /// Each with its index in [`Project::libraries`].
    pub dependencies: Vec<(String, usize)>,
}

impl Project {
    /// The library crate of each package, if it has one.
    pub(crate) fn libraries(&self) -> Vec<Option<LibraryCrate>> {
        let crates = self.graph().packages.iter().map(|package| {
            let library = package.library.as_ref()?;
            Some(LibraryCrate {
                name: library.name.replace('-', "_"),
                root: library.source.clone(),
                is_member: package.is_member,
                dependencies: package.dependencies.clone(),
            })
        });
        crates.collect()
    }
}
