//! `pasteup.toml`: the judges, and how to bundle.

pub(crate) mod judge;
mod judge_table;
pub(crate) mod problem;

use std::collections::BTreeMap;
use std::path::Path;
use std::sync::{LazyLock, Mutex, PoisonError};

use anyhow::{Context, Result};

use crate::common::config::judge::Judge;
use crate::common::names::nearest;
use crate::common::text::read_text;
use crate::common::toml_file::{Field, TomlFile};

const FILE_NAME: &str = "pasteup.toml";

/// The built-in settings, with a user's own on top.
#[derive(Clone, Debug, Default)]
pub(crate) struct Config {
    pub judges: Vec<Judge>,
    pub bundle: BundleConfig,
    /// The command that `--open` gives a file to.
    pub editor: Option<Vec<String>>,
}

/// The `[bundle]` table: defaults for the flags of the same names.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct BundleConfig {
    pub features: Vec<String>,
    pub no_default_features: bool,
    pub all_features: bool,
    pub exclude: Vec<String>,
    pub include: Vec<String>,
}

impl Config {
    pub(crate) fn built_in() -> &'static Self {
        static BUILT_IN: LazyLock<Config> = LazyLock::new(|| {
            let config =
                Config::default().with(Path::new("judges.toml"), include_str!("judges.toml"));
            config.expect("the built-in judges are valid")
        });
        &BUILT_IN
    }

    /// The settings for the project in `folder`: those beside its manifest, else its workspace's.
    pub(crate) fn load(folder: &Path) -> Result<&'static Self> {
        // Judges are borrowed for the whole run, so each text that is met is kept, once.
        static LOADED: Mutex<BTreeMap<String, &'static Config>> = Mutex::new(BTreeMap::new());
        let files = folder.ancestors().map(|folder| folder.join(FILE_NAME));
        let mut files =
            files.filter(|it| it.is_file() && it.with_file_name("Cargo.toml").is_file());
        let Some(path) = files.next() else { return Ok(Self::built_in()) };
        let text = read_text(&path)?;
        let mut loaded = LOADED.lock().unwrap_or_else(PoisonError::into_inner);
        if let Some(config) = loaded.get(&text) {
            return Ok(config);
        }
        let config = &*Box::leak(Box::new(Self::built_in().clone().with(&path, &text)?));
        loaded.insert(text, config);
        Ok(config)
    }

    /// The judge of exactly that name.
    pub(crate) fn judge(&self, name: &str) -> Option<&Judge> {
        self.judges.iter().find(|judge| judge.name == name)
    }

    /// The judge that a user named, in any letter case.
    pub(crate) fn named(&self, name: &str) -> Result<&Judge> {
        let found = self.judges.iter().find(|judge| judge.name.eq_ignore_ascii_case(name));
        found.with_context(|| {
            let known = nearest(name, self.judges.iter().map(|it| it.name), self.judges.len());
            format!(
                "there is no judge `{name}`\nhelp: the judges are {known}; {FILE_NAME} can add more"
            )
        })
    }

    /// The rules for a site that has none of its own.
    pub(crate) fn other(&self) -> &Judge {
        self.judge("other").expect("`other` is built in")
    }

    /// The rules for the problems in a judge's folder.
    pub(crate) fn of_folder(&self, name: &str) -> &Judge {
        self.judge(name).unwrap_or_else(|| self.other())
    }

    fn with(mut self, path: &Path, text: &str) -> Result<Self> {
        let file = TomlFile::parse(path, text)?;
        for field in file.fields() {
            match field.key {
                "judges" => field
                    .table()?
                    .iter()
                    .try_for_each(|it| judge_table::apply(&mut self.judges, it))?,
                "bundle" => field.table()?.iter().try_for_each(|it| self.bundle.set(it))?,
                "editor" => self.editor = Some(field.command()?),
                _ => return Err(field.unknown(&["judges", "bundle", "editor"])),
            }
        }
        Ok(self)
    }
}

impl BundleConfig {
    fn set(&mut self, field: &Field) -> Result<()> {
        const KEYS: &[&str] =
            &["features", "no_default_features", "all_features", "exclude", "include"];
        let words = || anyhow::Ok(field.words()?.into_iter().map(str::to_owned).collect());
        match field.key {
            "features" => self.features = words()?,
            "no_default_features" => self.no_default_features = field.flag()?,
            "all_features" => self.all_features = field.flag()?,
            "exclude" => self.exclude = words()?,
            "include" => self.include = words()?,
            _ => return Err(field.unknown(KEYS)),
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::common::config::judge::Edition::{E2018, E2021, E2024};

    fn read(text: &str) -> Result<Config> {
        Config::built_in().clone().with(Path::new("p.toml"), text)
    }

    #[test]
    fn a_correction_keeps_the_other_keys_and_a_new_judge_starts_plain() {
        let config = read(
            "[judges.boj]\nrust = '1.90.0'\n[judges.codeforces]\nignore_case = true\nedition = 2024\n\
             [judges.school]\nedition = '2018'\ncrates = { rand = '0.8' }\n\
             [judges.atcoder.crates]\nproconio = '=0.6.0'\nrand = false\n[bundle]\nexclude = ['a']",
        )
        .unwrap();
        let [boj, codeforces, school, atcoder] =
            ["boj", "codeforces", "school", "atcoder"].map(|name| config.judge(name).unwrap());
        assert_eq!((boj.rust_minor, boj.source_limit), (Some(90), Some(512 << 10)));
        assert_eq!((codeforces.edition, &codeforces.editions[..]), (E2024, &[E2021, E2024][..]));
        assert!(codeforces.defaults.rules.ignore_case && !boj.defaults.rules.ignore_case);
        assert_eq!((&school.editions[..], school.flags), (&[E2018][..], &["-O"][..]));
        let version = |name| atcoder.crates.iter().find(|it| it.name == name).map(|it| it.version);
        assert_eq!(
            ["proconio", "rand", "itertools"].map(version),
            [Some("=0.6.0"), None, Some("=0.14.0")]
        );
        assert_eq!(config.bundle.exclude, ["a"]);
    }

    #[test]
    fn mistakes_are_named_with_their_place() {
        for (text, said) in [
            ("[judge.boj]", "1:2: unknown key `judge`\nhelp: the nearest is `judges`"),
            ("[judges.a]\nstack = 1", "2:1: unknown key `stack`\nhelp: the nearest is `stack_mb`"),
            ("[judges.a]\nignorecase = 1", "the nearest is `ignore_case`"),
            ("[judges.a]\nrust = 1.90", "2:8: `rust` must be a version in quotes"),
            ("[judges.a]\nedition = '2020'", "2:11: `edition` must be"),
            ("[judges.a]\ncfg = 'X'", "2:7: `cfg` must be a list"),
            ("[judges.'../a']", "`../a` cannot name a judge"),
            ("[bundle]\nfeature = []", "the nearest is `features`"),
        ] {
            let error = read(text).unwrap_err().to_string();
            assert!(error.starts_with("p.toml:") && error.contains(said), "{error}");
        }
    }
}
