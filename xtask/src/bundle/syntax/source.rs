//! Source files, and places in them.

use std::fmt;
use std::fs::File;
use std::io::Read;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Migration;
use super::limits::FILE_BYTES;
use crate::common::files::shown;

/// A file as rustc sees it: without a byte order mark, and with LF for CRLF.
#[derive(Debug)]
pub(in crate::bundle) struct Source {
    pub path: PathBuf,
    pub text: String,
    /// What a later edition spells differently.
    pub migrations: Vec<Migration>,
    /// If the text is a macro's expansion: for each offset, in order, the file and the offset that
    /// the text from there on is reported at.
    pub authors: Vec<(usize, Arc<Source>, usize)>,
}

/// A place in a file that someone wrote; it prints as `file:line:column`.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Place {
    pub file: PathBuf,
    pub line: usize,
    pub column: usize,
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "{}:{}:{}", shown(&self.file), self.line, self.column)
    }
}

impl Source {
    /// Whether the file still has this text.
    pub fn is_current(&self) -> bool {
        !self.authors.is_empty() || read_source(&self.path).is_ok_and(|text| text == self.text)
    }

    /// The first sentence of the file's own docs as a comment, if that fits in a line.
    pub fn title(&self) -> Option<String> {
        let lines = self.text.lines().map_while(|line| line.strip_prefix("//! "));
        let paragraph = lines.collect::<Vec<_>>().join(" ") + " ";
        let (sentence, _) = paragraph.split_once(". ")?;
        let clause =
            if sentence.len() > 72 { sentence.split([':', ';', ',']).next()? } else { sentence };
        (clause.len() <= 100 && !clause.contains(char::is_control))
            .then(|| format!(" // {clause}."))
    }

    /// The file and the offset at which someone wrote what is here at `offset`.
    pub fn written(&self, offset: usize) -> (&Self, usize) {
        let after = self.authors.partition_point(|(start, ..)| *start <= offset);
        match self.authors.get(after.saturating_sub(1)) {
            Some((_, source, there)) => source.written(*there),
            None => (self, offset),
        }
    }

    pub fn place(&self, offset: usize) -> Place {
        if !self.authors.is_empty() {
            let (source, offset) = self.written(offset);
            return source.place(offset);
        }
        let before = &self.text[..self.boundary(offset)];
        let line = before.bytes().filter(|&byte| byte == b'\n').count() + 1;
        let column = before[self.line_start(offset)..].chars().count() + 1;
        Place { file: self.path.clone(), line, column }
    }

    fn line_start(&self, offset: usize) -> usize {
        self.text[..self.boundary(offset)].rfind('\n').map_or(0, |newline| newline + 1)
    }

    fn boundary(&self, offset: usize) -> usize {
        (0..=offset.min(self.text.len())).rfind(|&at| self.text.is_char_boundary(at)).unwrap_or(0)
    }
}

/// Reads a file that a program includes. The error is a sentence about the file.
pub(in crate::bundle) fn read_bytes(path: &Path) -> Result<Vec<u8>, String> {
    let fail = |error: std::io::Error| format!("cannot read {}: {error}", shown(path));
    // Opening a pipe could wait for ever.
    let metadata = path.metadata().map_err(fail)?;
    if !metadata.is_file() {
        return Err(format!("{} is not a file", shown(path)));
    }
    if metadata.len() > FILE_BYTES {
        return Err(format!(
            "{} is larger than the limit of {} MiB",
            shown(path),
            FILE_BYTES >> 20
        ));
    }
    let mut bytes = Vec::with_capacity(metadata.len() as usize);
    File::open(path)
        .and_then(|file| file.take(FILE_BYTES).read_to_end(&mut bytes))
        .map_err(fail)?;
    Ok(bytes)
}

/// The `bytes` of the file at `path`, which must be UTF-8.
pub(in crate::bundle) fn as_text(bytes: Vec<u8>, path: &Path) -> Result<String, String> {
    String::from_utf8(bytes).map_err(|error| {
        let valid = &error.as_bytes()[..error.utf8_error().valid_up_to()];
        let line = valid.iter().filter(|&&byte| byte == b'\n').count() + 1;
        format!("{} is not UTF-8 (line {line}): save it as UTF-8", shown(path))
    })
}

/// Reads a file of code: without a byte order mark or a shebang, and with LF for CRLF.
pub(in crate::bundle) fn read_source(path: &Path) -> Result<String, String> {
    let text = as_text(read_bytes(path)?, path)?;
    let mut text = if text.contains('\r') { text.replace("\r\n", "\n") } else { text };
    if text.starts_with('\u{feff}') {
        text.remove(0);
    }
    if text.strip_prefix("#!").is_some_and(|rest| !rest.trim_start().starts_with('[')) {
        text.drain(..text.find('\n').unwrap_or(text.len()));
    }
    Ok(text)
}
