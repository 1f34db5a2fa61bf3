//! Reading typed values from a TOML file, with errors that give the place.

use std::fmt::Display;
use std::ops::{Range, RangeInclusive};
use std::path::Path;

use anyhow::{Error, Result, anyhow};
use toml_edit::{Document, Item, TableLike};

use crate::common::files::shown;
use crate::common::names::nearest;

/// A TOML text, and the file that it is from.
pub(crate) struct TomlFile<'a> {
    path: &'a Path,
    document: Document<&'a str>,
}

/// One `key = value` of a [`TomlFile`], or one table.
#[derive(Clone, Copy)]
pub(crate) struct Field<'a> {
    pub key: &'a str,
    pub item: &'a Item,
    parent: &'a dyn TableLike,
    file: &'a TomlFile<'a>,
}

impl<'a> TomlFile<'a> {
    pub(crate) fn parse(path: &'a Path, text: &'a str) -> Result<Self> {
        let document = Document::parse(text).map_err(|error| {
            let help = match text.contains('\u{a0}') {
                true => {
                    "the file holds a no-break space, as text from a web page does; \
                     type a plain one"
                }
                false => "a line is `key = value`, with text in straight double quotes",
            };
            let message = format!("{}\nhelp: {help}", error.message().trim());
            placed(path, text, error.span(), message)
        })?;
        Ok(Self { path, document })
    }

    /// The fields at the top level.
    pub(crate) fn fields(&'a self) -> Vec<Field<'a>> {
        self.fields_of(self.document.as_table())
    }

    fn fields_of(&'a self, parent: &'a dyn TableLike) -> Vec<Field<'a>> {
        parent.iter().map(|(key, item)| Field { key, item, parent, file: self }).collect()
    }
}

impl<'a> Field<'a> {
    pub(crate) fn text(&self) -> Result<&'a str> {
        self.item.as_str().ok_or_else(|| self.must_be("text in quotes"))
    }

    pub(crate) fn flag(&self) -> Result<bool> {
        self.item.as_bool().ok_or_else(|| self.must_be("true or false"))
    }

    pub(crate) fn words(&self) -> Result<Vec<&'a str>> {
        let words = self.item.as_array().and_then(|it| it.iter().map(|it| it.as_str()).collect());
        words.ok_or_else(|| self.must_be(r#"a list of words in quotes, such as ["one", "two"]"#))
    }

    /// A program and its arguments.
    pub(crate) fn command(&self) -> Result<Vec<String>> {
        let words =
            self.words().ok().filter(|words| words.first().is_some_and(|it| !it.is_empty()));
        let words = words.ok_or_else(|| {
            self.must_be(r#"a command as a list of words, such as ["python3", "check.py"]"#)
        })?;
        Ok(words.into_iter().map(str::to_owned).collect())
    }

    pub(crate) fn table(&self) -> Result<Vec<Field<'a>>> {
        let table = self.item.as_table_like().ok_or_else(|| self.must_be("a table"))?;
        Ok(self.file.fields_of(table))
    }

    pub(crate) fn whole(&self, range: RangeInclusive<u64>) -> Result<u64> {
        let exact = self.item.as_float().filter(|it| it.fract() == 0.0).map(|it| it as i64);
        let number = self.item.as_integer().or(exact).and_then(|number| number.try_into().ok());
        number.filter(|number| range.contains(number)).ok_or_else(|| {
            let (least, most) = range.into_inner();
            let quotes = if self.item.is_str() { ", without quotes" } else { "" };
            self.must_be(format_args!("a whole number from {least} to {most}{quotes}"))
        })
    }

    /// The value that goes with the word that the field holds.
    pub(crate) fn choice<T: Copy>(&self, choices: &[(&str, T)]) -> Result<T> {
        let found = choices.iter().find(|(word, _)| self.item.as_str() == Some(word));
        found.map(|&(_, value)| value).ok_or_else(|| {
            let words: Vec<_> = choices.iter().map(|(word, _)| format!("\"{word}\"")).collect();
            self.must_be(words.join(" or "))
        })
    }

    pub(crate) fn must_be(&self, kind: impl Display) -> Error {
        self.error(format_args!("`{}` must be {kind}", self.key))
    }

    /// An error at the field's value.
    pub(crate) fn error(&self, message: impl Display) -> Error {
        let span = self.item.span().or_else(|| self.key_span());
        placed(self.file.path, self.file.document.raw(), span, message)
    }

    /// The error for a key that is none of `known`.
    pub(crate) fn unknown(&self, known: &[&str]) -> Error {
        let near = nearest(self.key, known.iter().copied(), 1);
        let message = format!("unknown key `{}`\nhelp: the nearest is {near}", self.key);
        placed(self.file.path, self.file.document.raw(), self.key_span(), message)
    }

    fn key_span(&self) -> Option<Range<usize>> {
        self.parent.key(self.key)?.span()
    }
}

fn placed(path: &Path, text: &str, span: Option<Range<usize>>, message: impl Display) -> Error {
    let before = span.and_then(|span| text.get(..span.start)).unwrap_or("");
    let column = before.chars().rev().take_while(|&letter| letter != '\n').count() + 1;
    anyhow!("{}:{}:{column}: {message}", shown(path), before.matches('\n').count() + 1)
}
