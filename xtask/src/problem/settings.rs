//! `problem.toml`.

use std::ops::{Range, RangeInclusive};
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use toml_edit::{Document, Item, TableLike};

use crate::files::shown;
use crate::judge::{AnyOrder, Rules};
use crate::names::nearest;
use crate::text::read_text;

pub(crate) const MAX_TIME_MS: u64 = 3_600_000;
pub(crate) const MAX_MEMORY_MB: u64 = 65_536;

const KEYS: [&str; 9] = [
    "title",
    "url",
    "time_limit_ms",
    "memory_limit_mb",
    "compare",
    "ignore_case",
    "float_tolerance",
    "any_order",
    "generated",
];

#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Settings {
    pub title: Option<String>,
    pub url: Option<String>,
    pub time_limit_ms: u64,
    pub memory_limit_mb: u64,
    pub rules: Rules,
    /// The shape and the seed of each generated case.
    pub generated: Vec<(String, u64)>,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            title: None,
            url: None,
            time_limit_ms: 2000,
            memory_limit_mb: 512,
            rules: Rules::default(),
            generated: Vec::new(),
        }
    }
}

impl Settings {
    /// Reads the file, if there is one.
    pub(crate) fn read(path: &Path) -> Result<Self> {
        if !path.exists() {
            return Ok(Self::default());
        }
        let text = read_text(path)?;
        Reader { path, text: &text }.settings()
    }
}

struct Reader<'a> {
    path: &'a Path,
    text: &'a str,
}

impl Reader<'_> {
    fn settings(&self) -> Result<Settings> {
        let document = Document::parse(self.text).map_err(|error| {
            let help = match self.text.contains('\u{a0}') {
                true => "help: the file holds a no-break space, as text from a web page does; type a plain one",
                false => "help: a line is `key = value`, with text in straight double quotes",
            };
            self.error(error.span(), format!("{}\n{help}", error.message().trim()))
        })?;
        let mut settings = Settings::default();
        for (key, item) in document.iter() {
            let must_be = |kind: &str| self.error(item.span(), format!("`{key}` must be {kind}"));
            let text = || item.as_str().map(str::to_owned).ok_or_else(|| must_be("text in quotes"));
            let rules = &mut settings.rules;
            match key {
                "title" => settings.title = Some(text()?),
                "url" => settings.url = Some(text()?),
                "time_limit_ms" => {
                    settings.time_limit_ms = self.whole(key, item, 1..=MAX_TIME_MS)?
                }
                "memory_limit_mb" => {
                    settings.memory_limit_mb = self.whole(key, item, 1..=MAX_MEMORY_MB)?
                }
                "compare" => match item.as_str() {
                    Some(name @ ("lines" | "tokens")) => rules.tokens = name == "tokens",
                    _ => return Err(must_be(r#""lines" or "tokens""#)),
                },
                "ignore_case" => {
                    rules.ignore_case = item.as_bool().ok_or_else(|| must_be("true or false"))?
                }
                "float_tolerance" => {
                    let number = item.as_float().or(item.as_integer().map(|whole| whole as f64));
                    let number = number.filter(|number| (0.0..=1.0).contains(number));
                    rules.float_tolerance =
                        Some(number.ok_or_else(|| must_be("a number from 0 to 1, such as 1e-9"))?);
                }
                "any_order" => match item.as_str() {
                    Some("outer") => rules.any_order = Some(AnyOrder::Outer),
                    Some("nested") => rules.any_order = Some(AnyOrder::Nested),
                    _ => return Err(must_be(r#""outer" or "nested""#)),
                },
                "generated" => {
                    let table = item.as_table_like().ok_or_else(|| must_be("a table"))?;
                    settings.generated = self.generated(table)?;
                }
                _ => return Err(self.unknown(document.as_table(), key, &KEYS)),
            }
        }
        Ok(settings)
    }

    fn generated(&self, table: &dyn TableLike) -> Result<Vec<(String, u64)>> {
        let mut cases = Vec::new();
        for (shape, item) in table.iter() {
            let Some(case) = item.as_table_like() else {
                let help = match KEYS.contains(&shape) {
                    true => "move it above `[generated]`".to_owned(),
                    false => format!("write `{shape} = {{ seed = 1 }}`"),
                };
                return Err(self.error(
                    item.span(),
                    format!("`{shape}` is not a generated case\nhelp: {help}"),
                ));
            };
            if let Some((key, _)) = case.iter().find(|(key, _)| *key != "seed") {
                return Err(self.unknown(case, key, &["seed"]));
            }
            let seed = case.get("seed").map(|seed| self.whole("seed", seed, 0..=i64::MAX as u64));
            cases.push((shape.to_owned(), seed.unwrap_or(Ok(1))?));
        }
        Ok(cases)
    }

    fn whole(&self, key: &str, item: &Item, range: RangeInclusive<u64>) -> Result<u64> {
        let exact = item.as_float().filter(|number| number.fract() == 0.0).map(|it| it as i64);
        let number = item.as_integer().or(exact).and_then(|number| number.try_into().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let quotes = if item.is_str() { ", without quotes" } else { "" };
            self.error(
                item.span(),
                format!("`{key}` must be a whole number from {least} to {most}{quotes}"),
            )
        })
    }

    fn unknown(&self, table: &dyn TableLike, key: &str, known: &[&str]) -> Error {
        let near = nearest(key, known.iter().copied(), 1);
        let span = table.key(key).and_then(|key| key.span());
        self.error(span, format!("unknown key `{key}`\nhelp: the nearest is {near}"))
    }

    fn error(&self, span: Option<Range<usize>>, message: String) -> Error {
        let before = span.and_then(|span| self.text.get(..span.start)).unwrap_or("");
        let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
        anyhow!("{}:{}:{column}: {message}", shown(self.path), before.matches('\n').count() + 1)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn read(text: &str) -> Result<Settings> {
        Reader { path: Path::new("p.toml"), text }.settings()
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
    fn generated_cases_keep_their_order() {
        let settings = read("[generated]\nstar = { seed = 7 }\nmax = {}").unwrap();
        assert_eq!(settings.generated, [("star".to_owned(), 7), ("max".to_owned(), 1)]);
    }
}
