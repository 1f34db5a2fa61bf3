//! Reads rustc's JSON diagnostics, and words them again at their authors' own files and lines.

use std::fmt::Write;

use serde::Deserialize;

use crate::bundle::syntax::Source;

/// A mistake makes a flood of errors, of which the first few tell the cause.
const MOST_ERRORS: usize = 8;

#[derive(Deserialize)]
pub(in crate::bundle) struct Diagnostic {
    pub message: String,
    code: Option<Code>,
    pub level: String,
    pub spans: Vec<Label>,
    pub children: Vec<Diagnostic>,
}

#[derive(Deserialize)]
struct Code {
    code: String,
}

#[derive(Deserialize)]
pub(in crate::bundle) struct Label {
    pub file_name: String,
    pub line_start: usize,
    pub line_end: usize,
    pub column_start: usize,
    pub column_end: usize,
    is_primary: bool,
    text: Vec<Line>,
    label: Option<String>,
    pub suggested_replacement: Option<String>,
    pub suggestion_applicability: Option<String>,
    expansion: Option<Box<Expansion>>,
}

#[derive(Deserialize)]
struct Line {
    text: String,
}

#[derive(Deserialize)]
struct Expansion {
    span: Label,
}

pub(in crate::bundle) fn parse(json: &str) -> Vec<Diagnostic> {
    json.lines().filter_map(|line| serde_json::from_str(line).ok()).collect()
}

impl Diagnostic {
    /// An error's number, or a lint's name.
    pub fn code(&self) -> &str {
        self.code.as_ref().map_or("", |code| &code.code)
    }

    pub fn is_error(&self) -> bool {
        self.level.starts_with("error") && !self.message.starts_with("aborting due to")
    }

    pub fn primary(&self) -> Option<&Label> {
        self.spans.iter().find(|label| label.is_primary)
    }
}

impl Label {
    /// This place, then each macro call that led to it.
    pub fn with_calls(&self) -> impl Iterator<Item = &Label> {
        std::iter::successors(Some(self), |label| {
            label.expansion.as_ref().map(|expansion| &expansion.span)
        })
    }

    /// The line that rustc saw here.
    pub fn line(&self) -> Option<&str> {
        self.text.first().map(|line| line.text.as_str())
    }
}

/// Finds the file and the offset in it that a label stands for.
pub(in crate::bundle) type Locate<'a> = &'a dyn Fn(&Label) -> Option<(&'a Source, usize)>;

/// The errors among `json`, or the text itself if rustc failed without any. A `hint` takes the
/// place of rustc's own advice.
pub(super) fn explain(
    json: &str,
    locate: Locate,
    hint: &dyn Fn(&Diagnostic) -> Option<String>,
) -> String {
    let errors: Vec<Diagnostic> = parse(json).into_iter().filter(Diagnostic::is_error).collect();
    let mut parts: Vec<String> =
        errors.iter().take(MOST_ERRORS).map(|error| render(error, locate, hint(error))).collect();
    match errors.len() {
        0 => parts.push(format!("error: rustc failed: {}", json.trim())),
        count if count > MOST_ERRORS => {
            parts.push(format!("note: {} more errors follow these", count - MOST_ERRORS))
        }
        _ => {}
    }
    parts.join("\n\n")
}

fn render(error: &Diagnostic, locate: Locate, hint: Option<String>) -> String {
    let mut out = match error.code() {
        code if code.starts_with('E') => format!("error[{code}]: {}", error.message),
        _ => format!("error: {}", error.message),
    };
    let mut labels: Vec<&Label> = error.spans.iter().collect();
    labels.sort_by_key(|label| !label.is_primary);
    for label in labels {
        // Inside a macro, show the call as well: the mistake is more often there.
        let mut places = label.with_calls().filter_map(|step| Some((step, locate(step)?)));
        let Some((step, place)) = places.next() else {
            out += &label
                .line()
                .filter(|_| label.is_primary)
                .map(|line| format!("\n   | {}", line.trim()))
                .unwrap_or_default();
            continue;
        };
        snippet(
            &mut out,
            step,
            place,
            label.is_primary,
            label.label.as_deref().unwrap_or_default(),
        );
        if let Some((call, place)) = places.last().filter(|_| label.is_primary) {
            snippet(&mut out, call, place, false, "in this macro call");
        }
    }
    // rustc may know a nearer name, such as a variable's.
    let is_advised = error.children.iter().any(|child| child.message.contains("similar name"));
    if let Some(hint) = hint.filter(|_| !is_advised) {
        return format!("{out}\n   = help: {hint}");
    }
    for child in error.children.iter().filter(|child| !child.message.contains("rustc --explain")) {
        let mut suggested: Vec<&str> = child
            .spans
            .iter()
            .filter_map(|label| Some(label.suggested_replacement.as_deref()?.trim()))
            .collect();
        suggested.retain(|text| !text.is_empty() && !text.contains('\n'));
        let _ = write!(out, "\n   = {}: {}", child.level, child.message.replace('\n', "\n     "));
        if !suggested.is_empty() {
            let _ = write!(out, ": `{}`", suggested[..suggested.len().min(4)].join("`, `"));
        }
    }
    out
}

fn snippet(
    out: &mut String,
    label: &Label,
    (source, offset): (&Source, usize),
    is_primary: bool,
    text: &str,
) {
    let place = source.place(offset);
    let line = source.line_at(offset);
    let room = line.chars().count().saturating_sub(place.column - 1);
    let width = if label.line_start == label.line_end {
        label.column_end.saturating_sub(label.column_start)
    } else {
        room
    };
    let indent: String =
        line.chars().take(place.column - 1).map(|c| if c == '\t' { c } else { ' ' }).collect();
    let (arrow, mark) = if is_primary { ("-->", "^") } else { (":::", "-") };
    let marks = mark.repeat(width.min(room).max(1));
    let gutter = " ".repeat(place.line.to_string().len().max(2));
    let _ = write!(
        out,
        "\n{gutter}{arrow} {place}\n{:>2} | {line}\n{gutter} | {indent}{marks} {text}",
        place.line
    );
    out.truncate(out.trim_end().len());
}
