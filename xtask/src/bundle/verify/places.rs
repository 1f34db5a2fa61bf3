//! From the compiler's lines and columns to the places where that text was written.

use std::cell::OnceCell;
use std::path::{Path, PathBuf};

use rustc_hash::FxHashMap;

use super::lines::Lines;
use crate::bundle::emit::Text;
use crate::bundle::model::{Crate, SourceId};
use crate::bundle::program::IrPosition;
use crate::bundle::reach::Plan;
use crate::bundle::rustc::SOURCE_NAME;
use crate::bundle::rustc::diagnostics::{Diagnostic, Label};
use crate::bundle::syntax::Span;
use crate::common::files::normalised;

/// The files of the reference program. One file may be read as several sources.
pub(in crate::bundle) struct AuthorsFiles<'a> {
    solution: &'a Crate,
    by_path: FxHashMap<PathBuf, (Vec<SourceId>, OnceCell<Lines<'a>>)>,
}

impl<'a> AuthorsFiles<'a> {
    pub fn of(solution: &'a Crate, plan: &Plan) -> Self {
        let mut by_path: FxHashMap<PathBuf, (Vec<SourceId>, _)> = FxHashMap::default();
        for krate in plan.crates(solution) {
            for (index, source) in (0..).zip(&krate.sources).filter(|it| it.1.authors.is_empty()) {
                let id = SourceId { krate: krate.id, index };
                by_path.entry(normalised(&source.path)).or_default().0.push(id);
            }
        }
        Self { solution, by_path }
    }

    /// What is at `position` of a module that has those `files`.
    pub fn spans(&self, files: &[PathBuf], (file, line, column): IrPosition) -> Vec<Span> {
        let Some((sources, lines)) = self.file(&files[file]) else { return Vec::new() };
        sources.iter().map(|&source| Span::new(source, lines.bytes(line, column))).collect()
    }

    /// The text that `label` marks.
    pub fn of_label(&self, label: &Label) -> Option<Span> {
        let (sources, lines) = self.file(&self.solution.workspace_root.join(&label.file_name))?;
        let start = lines.offset(label.line_start, label.column_start)?;
        let end = lines.offset(label.line_end, label.column_end)?;
        Some(Span::new(*sources.first()?, start..end))
    }

    fn file(&self, path: &Path) -> Option<(&[SourceId], &Lines<'a>)> {
        let (sources, lines) = self.by_path.get(&normalised(path))?;
        Some((sources, lines.get_or_init(|| Lines::new(&self.solution[sources[0]].text))))
    }
}

/// The lines of a bundle.
pub(in crate::bundle) struct Places<'a> {
    text: &'a Text,
    lines: Lines<'a>,
}

impl<'a> Places<'a> {
    pub fn new(text: &'a Text) -> Self {
        Self { text, lines: Lines::new(&text.string) }
    }

    /// The offset of a line and a column of characters, both counted from 1.
    pub fn offset(&self, line: usize, column: usize) -> Option<usize> {
        self.lines.offset(line, column)
    }

    /// As [`AuthorsFiles::spans`].
    pub fn spans(&self, files: &[PathBuf], (file, line, column): IrPosition) -> Vec<Span> {
        let origins = self.text.origins_in(self.lines.bytes(line, column));
        origins.filter(|_| files[file].ends_with(SOURCE_NAME)).collect()
    }

    /// Where the text of a line was written.
    pub fn of_line(&self, line: u32) -> impl Iterator<Item = Span> + 'a {
        self.text.origins_in(self.lines.bytes(line, 0))
    }

    /// Where the text that `label` marks was written, if it lies in the bundle.
    pub fn of_label(&self, label: &Label) -> Option<Span> {
        // The label may be in a standard macro, or in what the judge adds.
        let line = &self.text.string[self.lines.line(label.line_start)?];
        label.line().filter(|seen| !seen.is_empty() && line.starts_with(seen))?;
        let start = self.offset(label.line_start, label.column_start)?;
        let end = self.offset(label.line_end, label.column_end)?;
        let first = self.text.origin(start)?;
        let last = end
            .checked_sub(1)
            .filter(|&last| last >= start)
            .and_then(|last| self.text.origin(last));
        let last = last.filter(|last| last.source == first.source && last.end >= first.start);
        Some(Span { end: last.map_or(first.start, |last| last.end), ..first })
    }

    /// The innermost place in the bundle that `diagnostic` is about.
    pub fn of_diagnostic(&self, diagnostic: &Diagnostic) -> Option<Span> {
        diagnostic.primary()?.with_calls().find_map(|label| self.of_label(label))
    }
}
