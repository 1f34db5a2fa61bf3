//! The `[judges.NAME]` tables.

use anyhow::Result;

use crate::common::config::judge::{Edition, Judge, ProvidedCrate, Shape, Website};
use crate::common::config::problem::{self, MAX_MEMORY_MB, ProblemConfig};
use crate::common::toml_file::Field;

const KEYS: &[&str] = &[
    "name",
    "rust",
    "rustc",
    "edition",
    "editions",
    "flags",
    "cfg",
    "target",
    "stack_mb",
    "source_limit_kb",
    "crates",
    "entry",
    "punishes_stderr",
    "hosts",
    "problem_urls",
    "contest_urls",
    "contest_names",
    "contest_problem",
    "problem_page",
    "submit_page",
    "cph_submit",
];

const YEARS: &str = r#""2015", "2018", "2021" or "2024""#;

/// Corrects the judge that `table` names, or adds it.
pub(super) fn apply(judges: &mut Vec<Judge>, table: &Field) -> Result<()> {
    let name = table.key;
    let fits = |letter: char| letter.is_alphanumeric() || letter == '-' || letter == '_';
    if !name.starts_with(char::is_alphabetic) || !name.chars().all(fits) {
        return Err(table.error(format_args!(
            "`{name}` cannot name a judge\nhelp: start with a letter, and use letters, digits, `_` and `-`"
        )));
    }
    let index = judges.iter().position(|judge| judge.name == name).unwrap_or_else(|| {
        judges.push(plain(kept(name)));
        judges.len() - 1
    });
    let (judge, fields) = (&mut judges[index], table.table()?);
    let is_default = |field: &&Field| problem::KEYS.contains(&field.key);
    fields.iter().filter(|field| !is_default(field)).try_for_each(|field| set(judge, field))?;
    judge.defaults.set_all(fields.iter().filter(is_default))?;
    let has = |key| fields.iter().any(|field| field.key == key);
    if !judge.editions.contains(&judge.edition) {
        match (has("edition"), has("editions")) {
            (true, true) => judge.editions.push(judge.edition),
            (true, false) => judge.editions = vec![judge.edition],
            (false, _) => judge.edition = judge.editions[0],
        }
    }
    Ok(())
}

fn plain(name: &'static str) -> Judge {
    Judge {
        name,
        title: name,
        edition: Edition::E2021,
        editions: vec![Edition::E2021],
        rust_minor: None,
        rustc: None,
        flags: &["-O"],
        cfg: &[],
        target: None,
        stack: None,
        source_limit: None,
        crates: Vec::new(),
        shape: Shape::Program,
        punishes_stderr: false,
        website: Website::default(),
        defaults: ProblemConfig::default(),
    }
}

fn set(judge: &mut Judge, field: &Field) -> Result<()> {
    let website = &mut judge.website;
    match field.key {
        "name" => judge.title = kept(field.text()?),
        "rust" => judge.rust_minor = Some(rust_minor(field)?),
        "rustc" => judge.rustc = Some(kept(field.text()?)),
        "edition" => {
            let edition = field.item.as_value().and_then(edition);
            judge.edition = edition.ok_or_else(|| field.must_be(YEARS))?;
        }
        "editions" => {
            let years = field.item.as_array().filter(|years| !years.is_empty());
            let editions = years.and_then(|years| years.iter().map(edition).collect());
            judge.editions = editions.ok_or_else(|| field.must_be(format!("a list of {YEARS}")))?;
        }
        "flags" => judge.flags = kept_words(field)?,
        "cfg" => judge.cfg = kept_words(field)?,
        "target" => judge.target = Some(kept(field.text()?)).filter(|it| !it.is_empty()),
        "stack_mb" => judge.stack = Some(field.whole(1..=MAX_MEMORY_MB)? << 20),
        "source_limit_kb" => judge.source_limit = Some((field.whole(1..=1 << 20)? << 10) as usize),
        "crates" => {
            for entry in field.table()? {
                judge.crates.retain(|known| known.name != entry.key);
                judge.crates.extend(provided_crate(&entry)?);
            }
        }
        "entry" => {
            judge.shape = field.choice(&[("main", Shape::Program), ("leetcode", Shape::Called)])?
        }
        "punishes_stderr" => judge.punishes_stderr = field.flag()?,
        "hosts" => website.hosts = kept_words(field)?,
        "problem_urls" => _ = website.problem_urls.splice(..0, kept_pairs(field)?),
        "contest_urls" => _ = website.contest_urls.splice(..0, kept_pairs(field)?),
        "contest_names" => website.contest_names = kept_words(field)?,
        "contest_problem" => website.contest_problem = Some(kept(field.text()?)),
        "problem_page" => website.problem_page = one_or_more(field)?,
        "submit_page" => website.submit_page = one_or_more(field)?,
        "cph_submit" => field.table()?.iter().try_for_each(|it| set_cph_submit(website, it))?,
        _ => return Err(field.unknown(&[KEYS, problem::KEYS].concat())),
    }
    Ok(())
}

fn set_cph_submit(website: &mut Website, field: &Field) -> Result<()> {
    match field.key {
        "hosts" => website.cph_hosts = kept_words(field)?,
        "languages" => {
            let language = |it: &Field| {
                let edition = Edition::of_year(it.key).ok_or_else(|| it.unknown(&["2021", "2024"]));
                Ok((edition?, it.whole(0..=u64::from(u32::MAX))?))
            };
            website.cph_languages = field.table()?.iter().map(language).collect::<Result<_>>()?;
        }
        _ => return Err(field.unknown(&["hosts", "languages"])),
    }
    Ok(())
}

fn rust_minor(field: &Field) -> Result<u32> {
    let minor = || field.item.as_str()?.strip_prefix("1.")?.split('.').next()?.parse().ok();
    minor().ok_or_else(|| field.must_be(r#"a version in quotes, such as "1.90""#))
}

fn edition(year: &toml_edit::Value) -> Option<Edition> {
    let number = year.as_integer().map(|year| year.to_string());
    Edition::of_year(year.as_str().or(number.as_deref())?)
}

/// A dependency as Cargo writes it. `false` takes a built-in one off the list.
fn provided_crate(entry: &Field) -> Result<Option<ProvidedCrate>> {
    let mut provided = ProvidedCrate { name: kept(entry.key), version: "*", features: &[] };
    if entry.item.as_bool() == Some(false) {
        return Ok(None);
    } else if let Ok(fields) = entry.table() {
        for field in fields {
            match field.key {
                "version" => provided.version = kept(field.text()?),
                "features" => provided.features = kept_words(&field)?,
                _ => return Err(field.unknown(&["version", "features"])),
            }
        }
    } else {
        provided.version = kept(entry.text()?);
    }
    Ok(Some(provided))
}

/// `text`, for the rest of the run.
fn kept(text: &str) -> &'static str {
    text.to_owned().leak()
}

fn kept_words(field: &Field) -> Result<&'static [&'static str]> {
    Ok(field.words()?.into_iter().map(kept).collect::<Vec<_>>().leak())
}

fn kept_pairs(field: &Field) -> Result<Vec<(&'static str, &'static str)>> {
    field.table()?.iter().map(|it| Ok((kept(it.key), kept(it.text()?)))).collect()
}

fn one_or_more(field: &Field) -> Result<&'static [&'static str]> {
    field.item.as_str().map_or_else(|| kept_words(field), |one| Ok(vec![kept(one)].leak()))
}
