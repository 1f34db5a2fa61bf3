//! Runs the compiler on a text, once for each text.

use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::sync::Arc;

use anyhow::{Context, Result, bail};

use super::diagnostics::{self, Label};
use crate::bundle::syntax::Source;
use crate::cache::{Cache, digest};
use crate::profile::Edition;
use crate::rustc::Rustc;

/// What a compiler said.
pub(in crate::bundle) struct Answer {
    pub passed: bool,
    pub json: String,
}

/// What to ask.
pub(super) struct Question<'a> {
    pub text: &'a str,
    pub edition: Edition,
    pub flags: &'a [String],
}

/// Asks `rustc`, or `command` if that is a tool on top of it.
pub(super) fn ask(
    mut command: Command,
    rustc: &Rustc,
    question: &Question,
    cache: &Cache,
) -> Result<Answer> {
    command.args([
        "-",
        "--crate-name",
        "main",
        "--edition",
        question.edition.year(),
        "--error-format",
        "json",
    ]);
    command.args(["-A", "warnings"]).args(question.flags);
    let settings = command.get_envs().filter_map(|(_, value)| value);
    let words = command.get_args().chain(settings).map(|word| word.as_encoded_bytes());
    let key = digest(words.chain([rustc.identity.as_bytes(), question.text.as_bytes()]));
    if let Some((verdict, json)) =
        cache.get("checks", &key).as_ref().and_then(|stored| stored.split_once('\n'))
    {
        return Ok(Answer { passed: verdict == "passed", json: json.to_owned() });
    }

    let folder = tempfile::tempdir().context("cannot make a temporary folder")?;
    command.arg("--out-dir").arg(folder.path()).env("CLIPPY_CONF_DIR", folder.path());
    let program = Path::new(command.get_program()).display().to_string();
    let spawned =
        command.stdin(Stdio::piped()).stdout(Stdio::null()).stderr(Stdio::piped()).spawn();
    let mut child = spawned.with_context(|| format!("cannot run {program}"))?;
    // A compiler that stops reading says why below.
    let _ = child.stdin.take().map(|mut input| input.write_all(question.text.as_bytes()));
    let output = child.wait_with_output().with_context(|| format!("cannot run {program}"))?;
    let answer = Answer {
        passed: output.status.success(),
        json: String::from_utf8_lossy(&output.stderr).into_owned(),
    };

    // A full disk or a kill is no verdict on the text, and must not be remembered as one.
    let errors: Vec<_> =
        diagnostics::parse(&answer.json).into_iter().filter(|found| found.is_error()).collect();
    if !answer.passed
        && errors.iter().all(|error| error.spans.is_empty() && error.code().is_empty())
    {
        let said = errors.first().map_or(answer.json.trim(), |error| &error.message);
        bail!("{program} could not check the bundle ({}): {said}", output.status);
    }
    cache.put(
        "checks",
        &key,
        &format!("{}\n{}", if answer.passed { "passed" } else { "failed" }, answer.json),
    );
    Ok(answer)
}

/// rustc's words for the syntax errors of one file, if it has any.
pub(in crate::bundle) fn syntax_errors(
    source: &Arc<Source>,
    edition: Edition,
    rustc: &Rustc,
    cache: &Cache,
) -> Option<String> {
    // Under a false `cfg` the file is parsed, and nothing more.
    let text = format!("#![cfg(any())]\n{}", source.text);
    let flags = ["--crate-type=lib".to_owned(), "--emit=metadata".to_owned()];
    let answer =
        ask(rustc.command(), rustc, &Question { text: &text, edition, flags: &flags }, cache)
            .ok()?;
    let locate = |label: &Label| {
        Some((
            &**source,
            offset_of(&source.text, label.line_start.checked_sub(1)?, label.column_start)?,
        ))
    };
    (!answer.passed).then(|| diagnostics::explain(&answer.json, &locate, &|_| None))
}

/// The offset of a line and a column of characters, both counted from 1.
pub(in crate::bundle) fn offset_of(text: &str, line: usize, column: usize) -> Option<usize> {
    let mut starts =
        std::iter::once(0).chain(text.match_indices('\n').map(|(newline, _)| newline + 1));
    let start = starts.nth(line.checked_sub(1)?)?;
    let characters = text[start..].split('\n').next()?.chars().take(column.checked_sub(1)?);
    Some(start + characters.map(char::len_utf8).sum::<usize>())
}
