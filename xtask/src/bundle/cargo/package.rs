//! One package, as Cargo describes it.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

use serde::{Deserialize, Serialize};

use crate::common::config::judge::Edition;

#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct Package {
    /// How Cargo's `--package` names it.
    pub id: String,
    pub name: String,
    pub version: String,
    pub edition: Edition,
    pub folder: PathBuf,
    /// It comes from a path, not from a registry or from git.
    pub is_local: bool,
    pub is_member: bool,
    /// Each feature, with what it turns on.
    pub features: BTreeMap<String, Vec<String>>,
    /// What its manifest asks of each dependency.
    pub declared: Vec<Declaration>,
    pub has_build_script: bool,
    pub library: Option<CargoTarget>,
    pub binaries: Vec<CargoTarget>,
    pub examples: Vec<CargoTarget>,
    pub default_run: Option<String>,
    /// Its normal dependencies: the name that its code uses, and the index of the package.
    pub dependencies: Vec<(String, usize)>,
    /// Those that only its examples have.
    pub dev_dependencies: Vec<(String, usize)>,
    pub about: About,
}

#[derive(Serialize, Deserialize)]
pub(in crate::bundle) struct Declaration {
    name: String,
    rename: Option<String>,
    /// The platforms that it is for, unless it is for all.
    pub target: Option<String>,
    features: Vec<String>,
}

/// Cargo's flags for features.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Features {
    pub names: Vec<String>,
    pub all: bool,
    pub no_default: bool,
}

impl Features {
    /// Those that are for `package`: a workspace's other members may have the rest.
    pub(in crate::bundle) fn of(&self, package: &Package) -> Self {
        let own = |name: &String| match name.split_once('/') {
            Some((owner, feature)) if owner == package.name => Some(feature.to_owned()),
            Some((owner, _)) => {
                package.declared.iter().any(|it| it.key() == owner).then(|| name.clone())
            }
            None => package.features.contains_key(name).then(|| name.clone()),
        };
        Self { names: self.names.iter().filter_map(own).collect(), ..*self }
    }

    pub(super) fn flags(&self) -> Vec<String> {
        let names =
            (!self.names.is_empty()).then(|| format!("--features={}", self.names.join(",")));
        let switches = [(self.all, "--all-features"), (self.no_default, "--no-default-features")];
        switches
            .into_iter()
            .filter(|(is_on, _)| *is_on)
            .map(|(_, flag)| flag.to_owned())
            .chain(names)
            .collect()
    }
}

impl Declaration {
    /// What the manifest calls the dependency.
    fn key(&self) -> &str {
        self.rename.as_ref().unwrap_or(&self.name)
    }
}

/// The descriptive keys of a manifest.
#[derive(Default, Serialize, Deserialize)]
pub(in crate::bundle) struct About {
    pub authors: Vec<String>,
    pub license: Option<String>,
    pub license_file: Option<String>,
    description: Option<String>,
    homepage: Option<String>,
    repository: Option<String>,
    readme: Option<String>,
    rust_version: Option<String>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(in crate::bundle) struct CargoTarget {
    pub name: String,
    pub source: PathBuf,
    pub edition: Edition,
    pub is_proc_macro: bool,
    pub required_features: Vec<String>,
}

impl Package {
    pub fn is_from_registry(&self) -> bool {
        !self.is_local && !self.id.starts_with("git+")
    }

    /// Whether its version agrees with that of `requirement` up to the first number that is not 0.
    pub fn is_compatible_with(&self, requirement: &str) -> bool {
        let numbers = requirement.trim_start_matches(['=', '^', '~', ' ']).split('.');
        let significant = numbers.clone().take_while(|number| *number == "0").count() + 1;
        numbers.zip(self.version.split('.')).take(significant).all(|(a, b)| a == b || a == "*")
    }

    /// `features`, with all of its own that they turn on.
    pub fn implied_features<'a>(
        &'a self,
        features: impl Iterator<Item = &'a str>,
    ) -> BTreeSet<String> {
        let (mut ahead, mut found): (Vec<&str>, _) = (features.collect(), BTreeSet::new());
        while let Some(feature) = ahead.pop() {
            if found.insert(feature.to_owned()) {
                let implied = self.features.get(feature).into_iter().flatten();
                ahead.extend(implied.filter_map(|it| it.split('/').next()));
            }
        }
        found
    }

    /// The features that it asks of the package `name`, when it has the features `enabled` itself.
    pub fn features_asked_of(&self, name: &str, enabled: &[String]) -> Vec<String> {
        let asked = |declared: &Declaration| {
            let implied = enabled.iter().filter_map(|feature| self.features.get(feature)).flatten();
            let implied = implied.filter_map(|it| it.split_once('/'));
            let implied =
                implied.filter(|(owner, _)| owner.trim_end_matches('?') == declared.key());
            implied
                .map(|(_, feature)| feature.to_owned())
                .chain(declared.features.clone())
                .collect::<Vec<_>>()
        };
        self.declared.iter().filter(|it| it.name == name).flat_map(asked).collect()
    }

    /// Whether `label` is how `cargo tree` prints this package: `name v1.2.3 (where it is from)`.
    pub(super) fn has_label(&self, label: &str) -> bool {
        let label = label.trim_end_matches(" (*)");
        let Some(source) = label.strip_prefix(&format!("{} v{}", self.name, self.version)) else {
            return false;
        };
        match source.strip_prefix(" (").and_then(|source| source.strip_suffix(')')) {
            None => source.is_empty() && self.is_from_registry(),
            Some(source) if self.is_local => Path::new(source) == self.folder,
            Some(source) if self.id.starts_with("git+") => {
                source.split('#').next().is_some_and(|url| self.id.contains(url))
            }
            Some(source) => source.starts_with("registry"),
        }
    }

    /// The variables that Cargo sets while it compiles the package.
    pub fn variables(&self) -> Vec<(String, String)> {
        const KEYS: &str = "NAME VERSION VERSION_MAJOR VERSION_MINOR VERSION_PATCH VERSION_PRE AUTHORS \
            DESCRIPTION HOMEPAGE REPOSITORY LICENSE LICENSE_FILE README RUST_VERSION";
        let names = KEYS.split(' ').map(|key| format!("CARGO_PKG_{key}"));
        let folder = ("CARGO_MANIFEST_DIR".to_owned(), self.folder.display().to_string());
        names
            .filter_map(|name| Some((name.clone(), self.variable(&name)?)))
            .chain([folder])
            .collect()
    }

    /// The value of a `CARGO_PKG_` variable.
    pub fn variable(&self, name: &str) -> Option<String> {
        let release = self.version.split('+').next().unwrap_or_default();
        let (numbers, pre_release) = release.split_once('-').unwrap_or((release, ""));
        let number = |index: usize| numbers.split('.').nth(index).map(str::to_owned);
        let about = &self.about;
        let value = match name.strip_prefix("CARGO_PKG_")? {
            "NAME" => Some(self.name.clone()),
            "VERSION" => Some(self.version.clone()),
            "VERSION_MAJOR" => number(0),
            "VERSION_MINOR" => number(1),
            "VERSION_PATCH" => number(2),
            "VERSION_PRE" => Some(pre_release.to_owned()),
            "AUTHORS" => Some(about.authors.join(":")),
            "DESCRIPTION" => about.description.clone(),
            "HOMEPAGE" => about.homepage.clone(),
            "REPOSITORY" => about.repository.clone(),
            "LICENSE" => about.license.clone(),
            "LICENSE_FILE" => about.license_file.clone(),
            "README" => about.readme.clone(),
            "RUST_VERSION" => about.rust_version.clone(),
            _ => return None,
        };
        Some(value.unwrap_or_default())
    }
}
