//! `problem.toml`.

use std::collections::BTreeMap;
use std::path::Path;

use anyhow::Result;

use crate::common::files::is_plain_name;
use crate::common::text::read_text;
use crate::common::toml_file::{Field, TomlFile};

pub(crate) const MAX_TIME_MS: u64 = 3_600_000;
pub(crate) const MAX_MEMORY_MB: u64 = 65_536;

pub(crate) const KEYS: &[&str] = &[
    "title",
    "url",
    "time_limit_ms",
    "memory_limit_mb",
    "compare",
    "ignore_case",
    "float_tolerance",
    "absolute_tolerance",
    "relative_tolerance",
    "any_order",
    "several_answers",
    "bounds",
    "signature",
    "tags",
    "generated",
    "contest",
    "letter",
    "multi",
    "interactive",
    "checker",
    "interactor",
    "generator",
    "brute",
    "protocol",
    "score",
    "input_file",
    "output_file",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct ProblemConfig {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub rules: Rules,
    /// The constraints that `stress` keeps where it makes inputs from a signature.
    pub bounds: String,
    /// The functions that the judge calls, as its starter code declares them.
    pub signature: Option<String>,
    pub tags: Vec<String>,
    /// The shape and the seed of each generated case.
    pub generated: Vec<(String, u64)>,
    /// The contest that it is from, and its place there, where its id does not tell.
    pub contest: Option<String>,
    pub letter: Option<String>,
    /// Whether an input starts with the number of tests that it holds.
    pub multi: bool,
    pub interactive: bool,
    /// Commands that stand in for helpers written in Rust, by their keys.
    pub commands: BTreeMap<String, Vec<String>>,
    pub protocol: Protocol,
    /// Which way a scored problem is won.
    pub goal: Option<Goal>,
    pub named_files: NamedFiles,
}

/// The files that the judge uses in place of the standard streams. Each is a plain name.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub(crate) struct NamedFiles {
    pub input: Option<String>,
    pub output: Option<String>,
}

/// How a checker or an interactor is called, and how it answers.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Protocol {
    Testlib,
    Kattis,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Goal {
    Max,
    Min,
}

/// How answers are compared, where there is no checker.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Rules {
    /// Any run of whitespace is as good as any other.
    pub tokens: bool,
    pub ignore_case: bool,
    pub tolerance: Option<Tolerance>,
    pub any_order: Option<AnyOrder>,
    /// A right output may differ from the answer, so a wrong verdict comes with a warning.
    pub several_answers: bool,
}

/// The errors that a number may have. It passes if it is within either.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct Tolerance {
    pub absolute: f64,
    pub relative: f64,
}

impl Tolerance {
    pub(crate) const fn either(error: f64) -> Self {
        Self { absolute: error, relative: error }
    }

    pub(crate) fn allows(self, expected: f64, found: f64) -> bool {
        // This keeps an error of exactly the tolerance from failing by a rounding.
        let rounding = 2.0 * f64::EPSILON * expected.abs().max(found.abs());
        (expected - found).abs() <= self.absolute.max(self.relative * expected.abs()) + rounding
    }
}

/// What the rules make of a solution's results.
pub(crate) enum Finding {
    Right,
    Wrong(String),
    /// With the reason, unless it is that there is no answer.
    Undecided(String),
}

/// Which lists may come in any order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum AnyOrder {
    Outer,
    Nested,
}

impl Default for ProblemConfig {
    fn default() -> Self {
        Self {
            title: None,
            url: None,
            time_limit_ms: 2000,
            memory_limit_mb: 512,
            rules: Rules::default(),
            bounds: String::new(),
            signature: None,
            tags: Vec::new(),
            generated: Vec::new(),
            contest: None,
            letter: None,
            multi: false,
            interactive: false,
            commands: BTreeMap::new(),
            protocol: Protocol::Testlib,
            goal: None,
            named_files: NamedFiles::default(),
        }
    }
}

impl ProblemConfig {
    /// These defaults, overridden by the file at `path` if there is one.
    pub(crate) fn with_file(&self, path: &Path) -> Result<Self> {
        if path.exists() { self.with_text(path, &read_text(path)?) } else { Ok(self.clone()) }
    }

    fn with_text(&self, path: &Path, text: &str) -> Result<Self> {
        let (mut config, file) = (self.clone(), TomlFile::parse(path, text)?);
        config.set_all(file.fields().iter())?;
        Ok(config)
    }

    /// Takes the values of one table, whose keys are among [`KEYS`].
    pub(crate) fn set_all<'a>(
        &mut self,
        fields: impl Iterator<Item = &'a Field<'a>>,
    ) -> Result<()> {
        let mut fields = Vec::from_iter(fields);
        // A table's own tolerance takes the place of the default one, and does not widen it.
        if fields.iter().any(|field| field.key.ends_with("_tolerance")) {
            self.rules.tolerance = None;
        }
        // The key for both kinds goes first, so that a key for one kind corrects it.
        fields.sort_by_key(|field| field.key != "float_tolerance");
        fields.into_iter().try_for_each(|field| self.set(field))
    }

    fn set(&mut self, field: &Field) -> Result<()> {
        let rules = &mut self.rules;
        match field.key {
            "title" => self.title = Some(field.text()?.to_owned()),
            "url" => self.url = Some(field.text()?.to_owned()),
            "time_limit_ms" => self.time_limit_ms = field.whole(1..=MAX_TIME_MS)?,
            "memory_limit_mb" => self.memory_limit_mb = field.whole(1..=MAX_MEMORY_MB)?,
            "compare" => rules.tokens = field.choice(&[("lines", false), ("tokens", true)])?,
            "ignore_case" => rules.ignore_case = field.flag()?,
            "float_tolerance" => rules.tolerance = Some(Tolerance::either(error(field)?)),
            "absolute_tolerance" => {
                rules.tolerance.get_or_insert_default().absolute = error(field)?
            }
            "relative_tolerance" => {
                rules.tolerance.get_or_insert_default().relative = error(field)?
            }
            "any_order" => {
                let orders = [("outer", AnyOrder::Outer), ("nested", AnyOrder::Nested)];
                rules.any_order = Some(field.choice(&orders)?);
            }
            "several_answers" => rules.several_answers = field.flag()?,
            "bounds" => self.bounds = field.text()?.to_owned(),
            "signature" => self.signature = Some(field.text()?.to_owned()),
            "tags" => self.tags = field.words()?.into_iter().map(str::to_owned).collect(),
            "generated" => {
                self.generated = field.table()?.iter().map(generated_case).collect::<Result<_>>()?
            }
            "contest" => self.contest = Some(field.text()?.to_owned()),
            "letter" => self.letter = Some(field.text()?.to_owned()),
            "multi" => self.multi = field.flag()?,
            "interactive" => self.interactive = field.flag()?,
            "checker" | "interactor" | "generator" | "brute" => {
                self.commands.insert(field.key.to_owned(), field.command()?);
            }
            "protocol" => {
                self.protocol =
                    field.choice(&[("testlib", Protocol::Testlib), ("kattis", Protocol::Kattis)])?
            }
            "score" => self.goal = Some(field.choice(&[("max", Goal::Max), ("min", Goal::Min)])?),
            "input_file" => self.named_files.input = Some(file_name(field)?),
            "output_file" => self.named_files.output = Some(file_name(field)?),
            _ => return Err(field.unknown(KEYS)),
        }
        Ok(())
    }
}

fn file_name(field: &Field) -> Result<String> {
    let name = Some(field.text()?).filter(|name| is_plain_name(name)).map(str::to_owned);
    name.ok_or_else(|| field.must_be(r#"a plain file name, such as "input.txt""#))
}

fn error(field: &Field) -> Result<f64> {
    let number = field.item.as_float().or(field.item.as_integer().map(|whole| whole as f64));
    let number = number.filter(|number| (0.0..=1.0).contains(number));
    number.ok_or_else(|| field.must_be("a number from 0 to 1, such as 1e-9"))
}

fn generated_case(case: &Field) -> Result<(String, u64)> {
    let shape = case.key;
    let Ok(fields) = case.table() else {
        let help = match KEYS.contains(&shape) {
            true => "move it above `[generated]`".to_owned(),
            false => format!("write `{shape} = {{ seed = 1 }}`"),
        };
        return Err(case.error(format_args!("`{shape}` is not a generated case\nhelp: {help}")));
    };
    let mut seed = 1;
    for field in fields {
        match field.key {
            "seed" => seed = field.whole(0..=i64::MAX as u64)?,
            _ => return Err(field.unknown(&["seed"])),
        }
    }
    Ok((shape.to_owned(), seed))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<ProblemConfig> {
        ProblemConfig::default().with_text(Path::new("p.toml"), text)
    }

    #[test]
    fn mistakes_are_named_with_their_place() {
        for (text, said) in [
            (
                "\ntime_limt_ms = 1",
                "2:1: unknown key `time_limt_ms`\nhelp: the nearest is `time_limit_ms`",
            ),
            (
                "tolerance = 1",
                "1:1: unknown key `tolerance`\nhelp: the nearest is `float_tolerance`",
            ),
            (
                "memory_limit_mb = 0",
                "1:19: `memory_limit_mb` must be a whole number from 1 to 65536",
            ),
            (
                "time_limit_ms = 1.5",
                "1:17: `time_limit_ms` must be a whole number from 1 to 3600000",
            ),
            (
                "float_tolerance = nan",
                "1:19: `float_tolerance` must be a number from 0 to 1, such as 1e-9",
            ),
            (
                "memory_limit_mb = '1'",
                "1:19: `memory_limit_mb` must be a whole number from 1 to 65536, without quotes",
            ),
            (
                "input_file = '../in.txt'",
                "1:14: `input_file` must be a plain file name, such as \"input.txt\"",
            ),
            ("compare = 'token'", "1:11: `compare` must be \"lines\" or \"tokens\""),
            (
                "[generated]\nmax = { sead = 1 }",
                "2:9: unknown key `sead`\nhelp: the nearest is `seed`",
            ),
            (
                "[generated]\nurl = 'x'",
                "2:7: `url` is not a generated case\nhelp: move it above `[generated]`",
            ),
        ] {
            assert_eq!(read(text).unwrap_err().to_string(), format!("p.toml:{said}"));
        }
    }

    #[test]
    fn a_problems_tolerance_replaces_the_judges() {
        let judges = read("float_tolerance = 0.5").unwrap();
        for (text, absolute, relative) in [
            ("", 0.5, 0.5),
            ("absolute_tolerance = 0.1", 0.1, 0.0),
            ("relative_tolerance = 0.1\nabsolute_tolerance = 0.2", 0.2, 0.1),
            ("relative_tolerance = 0.1\nfloat_tolerance = 0.2", 0.2, 0.1),
        ] {
            let rules = judges.with_text(Path::new("p.toml"), text).unwrap().rules;
            assert_eq!(rules.tolerance, Some(Tolerance { absolute, relative }), "{text}");
        }
    }

    #[test]
    fn generated_cases_keep_their_order() {
        let config = read("[generated]\nstar = { seed = 7 }\nmax = {}").unwrap();
        assert_eq!(config.generated, [("star".to_owned(), 7), ("max".to_owned(), 1)]);
    }
}
