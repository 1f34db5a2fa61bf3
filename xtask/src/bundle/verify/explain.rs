//! Words rustc's errors again, at their authors' own files and lines.

use annotate_snippets::{AnnotationKind, Level, Renderer, Snippet};

use super::hints::hint;
use super::places::{AuthorsFiles, Places};
use crate::bundle::emit::Text;
use crate::bundle::model::Crate;
use crate::bundle::reach::Plan;
use crate::bundle::rustc::diagnostics::{self, Diagnostic, Label};
use crate::bundle::syntax::Source;
use crate::bundle::syntax::Span;
use crate::common::files::shown;

/// A mistake makes a flood of errors, of which the first few tell the cause.
const MOST_ERRORS: usize = 8;

/// Finds the file that a label stands for, with the offsets of its first and its last byte.
type Locate<'a> = &'a dyn Fn(&Label) -> Option<(&'a Source, usize, usize)>;

/// The errors in rustc's `json` about `text`.
pub(in crate::bundle) fn explain(solution: &Crate, text: &Text, json: &str) -> String {
    let places = Places::new(text);
    explain_at(solution, json, &|label| places.of_label(label))
}

/// The errors in rustc's `json` about the reference program.
pub(in crate::bundle) fn explain_reference(solution: &Crate, plan: &Plan, json: &str) -> String {
    let files = AuthorsFiles::of(solution, plan);
    explain_at(solution, json, &|label| files.of_label(label))
}

fn explain_at(solution: &Crate, json: &str, span_of: &dyn Fn(&Label) -> Option<Span>) -> String {
    let locate = |label: &Label| {
        let span = span_of(label)?;
        let (source, start) = solution[span.source].written(span.start as usize);
        let (_, end) = solution[span.source].written(span.end as usize);
        Some((source, start, end))
    };
    let advise =
        |error: &Diagnostic| hint(solution, error, solution.text(span_of(error.primary()?)?));
    render_all(json, &locate, &advise)
}

/// The errors among `json`. What `advise` says takes the place of rustc's own advice.
pub(super) fn render_all<'a>(
    json: &str,
    locate: Locate<'a>,
    advise: &dyn Fn(&Diagnostic) -> Option<String>,
) -> String {
    let errors = diagnostics::errors(json);
    let mut parts: Vec<String> =
        errors.iter().take(MOST_ERRORS).map(|error| render(error, locate, advise(error))).collect();
    match errors.len() {
        0 => parts.push(format!("error: rustc failed: {}", json.trim())),
        count if count > MOST_ERRORS => {
            parts.push(format!("note: {} more errors follow these", count - MOST_ERRORS))
        }
        _ => {}
    }
    parts.join("\n\n")
}

fn render<'a>(error: &Diagnostic, locate: Locate<'a>, advice: Option<String>) -> String {
    let mut marks = Vec::new();
    let mut notes: Vec<(Level, String)> = Vec::new();
    let mut labels: Vec<&Label> = error.spans.iter().collect();
    labels.sort_by_key(|label| !label.is_primary);
    for label in labels {
        // Inside a macro, show the call as well: the mistake is more often there.
        let mut places = label.with_calls().filter_map(locate);
        let kind = if label.is_primary { AnnotationKind::Primary } else { AnnotationKind::Context };
        match places.next() {
            Some(place) => marks.push((place, kind, label.label.as_deref())),
            None if label.is_primary => notes
                .extend(label.line().map(|line| (Level::NOTE, format!("in `{}`", line.trim())))),
            None => {}
        }
        let call = places.last().filter(|_| label.is_primary);
        marks
            .extend(call.map(|place| (place, AnnotationKind::Context, Some("in this macro call"))));
    }
    match advice {
        Some(advice) => notes.push((Level::HELP, advice)),
        None => notes.extend(
            error.children.iter().filter(|it| !it.message.contains("rustc --explain")).map(note),
        ),
    }

    let title = Level::ERROR.primary_title(&error.message);
    let title = if error.code().starts_with('E') { title.id(error.code()) } else { title };
    let by_file = marks.chunk_by(|one, other| std::ptr::eq(one.0.0, other.0.0));
    let snippets = by_file.map(|marks| {
        let source = marks[0].0.0;
        let annotations = marks.iter().map(|&((_, start, end), kind, label)| {
            let boundary = |at: usize| {
                (0..=at.min(source.text.len())).rfind(|&at| source.text.is_char_boundary(at))
            };
            let [start, end] = [start, end.max(start)].map(|at| boundary(at).unwrap_or_default());
            kind.span(start..end).label(label)
        });
        Snippet::source(&source.text).path(shown(&source.path)).annotations(annotations)
    });
    let group = title
        .elements(snippets)
        .elements(notes.into_iter().map(|(level, text)| level.message(text)));
    Renderer::plain().render(&[group])
}

fn note(child: &Diagnostic) -> (Level<'static>, String) {
    let suggested =
        child.spans.iter().filter_map(|label| Some(label.suggested_replacement.as_deref()?.trim()));
    let suggested: Vec<&str> =
        suggested.filter(|text| !text.is_empty() && !text.contains('\n')).take(4).collect();
    let level = if child.level == "help" { Level::HELP } else { Level::NOTE };
    match suggested.is_empty() {
        true => (level, child.message.clone()),
        false => (level, format!("{}: `{}`", child.message, suggested.join("`, `"))),
    }
}
