//! What the Competitive Companion extension posts.

use anyhow::{Context, Result};
use serde::Deserialize;

use super::Draft;
use crate::text::read_text_from;

/// The ports that it posts to without being told.
pub(crate) const PORTS: [u16; 7] = [27121, 10043, 10045, 10042, 6174, 4244, 1327];

pub(super) const INTERACTIVE: &str = "this problem is interactive, so its samples are dialogues, not cases\nhelp: write an interact.rs, and cases for it to read";

#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Body {
    name: String,
    url: Option<String>,
    interactive: Option<bool>,
    memory_limit: Option<f64>,
    time_limit: Option<f64>,
    tests: Option<Vec<Sample>>,
    input: Option<Channel>,
    output: Option<Channel>,
}

#[derive(Deserialize)]
struct Sample {
    input: String,
    output: String,
}

#[derive(Deserialize)]
struct Channel {
    #[serde(rename = "type")]
    kind: String,
}

pub(crate) fn read(body: &[u8]) -> Result<Draft> {
    let parse = || anyhow::Ok(serde_json::from_str::<Body>(&read_text_from(body)?)?);
    let body = parse().context("the body is not a problem from Competitive Companion")?;
    let mend = |text: &str| read_text_from(text.as_bytes());
    let samples = body.tests.iter().flatten().map(|it| Ok((mend(&it.input)?, mend(&it.output)?)));
    let mut warnings = Vec::new();
    if body.interactive == Some(true) {
        warnings.push(INTERACTIVE.to_owned());
    }
    if [body.input, body.output].iter().flatten().any(|channel| !channel.kind.starts_with("std")) {
        warnings.push("the judge wants files read or written, but pasteup tests with standard input and output".to_owned());
    }
    if [body.time_limit, body.memory_limit].iter().any(|limit| limit.is_none_or(|it| it < 1.0)) {
        warnings.push("the post lacks a limit\nhelp: set it in problem.toml".to_owned());
    }
    Ok(Draft {
        title: Some(body.name),
        url: body.url.filter(|url| !url.is_empty()),
        time_limit_ms: body.time_limit,
        memory_limit_mb: body.memory_limit,
        samples: samples.collect::<Result<_>>()?,
        warnings,
        ..Draft::default()
    })
}
