//! Text as people save it: with a byte order mark, CRLF, no last newline, or in UTF-16.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};
use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::common::files::shown;

/// The most that is read of a settings file or a copied page.
const MAX_TEXT_BYTES: u64 = 16 << 20;

/// The normalised text of a small file.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(read_text_from);
    text.with_context(|| format!("cannot read {}", shown(path)))
}

/// The normalised text of a small stream.
pub(crate) fn read_text_from(source: impl Read) -> Result<String> {
    let (mut bytes, mut text) = (Vec::with_capacity(4096), Vec::new());
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_TEXT_BYTES, "it is over {} MB", MAX_TEXT_BYTES >> 20);
    normalise(bytes.as_slice(), &mut text)?;
    String::from_utf8(text).map_err(|_| anyhow!("it is not UTF-8\nhelp: save it as UTF-8"))
}

/// `path` if that file is normalised already, else `copy`, now written. Memory use is flat.
pub(crate) fn normalised_file(path: &Path, copy: &Path) -> Result<PathBuf> {
    let normalise_file = || -> io::Result<PathBuf> {
        let mut source = BufReader::with_capacity(1 << 16, File::open(path)?);
        if is_clean(&mut source)? {
            return std::path::absolute(path);
        }
        source.rewind()?;
        let mut sink = BufWriter::new(File::create(copy)?);
        normalise(&mut source, &mut sink)?;
        sink.flush().map(|()| copy.to_owned())
    };
    normalise_file().with_context(|| format!("cannot read {}", shown(path)))
}

/// Whether the file is plain lines already. A UTF-16 one starts with 0xfe or 0xff.
fn is_clean(source: &mut impl BufRead) -> io::Result<bool> {
    if matches!(source.fill_buf()?, [0xef, 0xbb, 0xbf, ..] | [0xfe | 0xff, ..]) {
        return Ok(false);
    }
    let mut last = b'\n';
    while let block @ [.., end] = source.fill_buf()? {
        if block.contains(&b'\r') {
            return Ok(false);
        }
        let length = block.len();
        last = *end;
        source.consume(length);
    }
    Ok(last == b'\n')
}

/// Copies `source` as its byte order mark says to read it, with every line ended by a line feed.
fn normalise(source: impl Read, sink: &mut impl Write) -> io::Result<()> {
    let decoded = DecodeReaderBytesBuilder::new().utf8_passthru(true).strip_bom(true).build(source);
    let mut source = BufReader::new(decoded);
    let (mut last, mut lines) = (b'\n', Vec::new());
    while let block @ [_, ..] = source.fill_buf()? {
        lines.clear();
        for &byte in block {
            match (std::mem::replace(&mut last, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r') => lines.push(b'\n'),
                _ => lines.push(byte),
            }
        }
        let length = block.len();
        source.consume(length);
        sink.write_all(&lines)?;
    }
    sink.write_all(if matches!(last, b'\r' | b'\n') { b"" } else { b"\n" })
}

/// The size of a file, or 0 if there is none.
pub(crate) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |about| about.len())
}

/// At most `length` bytes of a file from `start`, to show to someone, without the halves of letters
/// at either end. No file gives no text.
pub(crate) fn part(path: &Path, start: u64, length: u64) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(start))?;
        file.take(length).read_to_end(&mut bytes)
    });
    let is_inner = |byte: &&u8| start > 0 && *byte & 0xc0 == 0x80;
    let mut whole = &bytes[bytes.iter().take(3).take_while(is_inner).count()..];
    if bytes.len() as u64 == length
        && let Some(last) = whole.utf8_chunks().last()
    {
        whole = &whole[..whole.len() - last.invalid().len()];
    }
    spelled(whole)
}

/// `bytes` as text, with each one that is not UTF-8 written as `\xB0`.
pub(crate) fn spelled(bytes: &[u8]) -> String {
    let mut text = String::new();
    for chunk in bytes.utf8_chunks() {
        text += chunk.valid();
        text.extend(chunk.invalid().iter().map(|byte| format!("\\x{byte:02X}")));
    }
    text
}

/// The first `lines` lines of a file, each cut to fit a terminal, and a note if there is more.
pub(crate) fn head(path: &Path, lines: usize) -> String {
    let text = part(path, 0, 1 << 16);
    let mut shown: Vec<String> = text.lines().take(lines).map(|line| cut(line, 100)).collect();
    if text.lines().nth(lines).is_some() || size(path) > 1 << 16 {
        shown.push(format!("... ({} bytes in all)", size(path)));
    }
    shown.join("\n")
}

/// A file's text, trimmed, or `length` bytes from each end of a longer one.
pub(crate) fn head_and_tail(path: &Path, length: u64) -> String {
    let text = match size(path) {
        size if size <= 2 * length => part(path, 0, size),
        size => format!("{}\n...\n{}", part(path, 0, length), part(path, size - length, length)),
    };
    text.trim().to_owned()
}

/// `text`, or its first `length` characters and an ellipsis.
pub(crate) fn cut(text: &str, length: usize) -> String {
    text.char_indices()
        .nth(length)
        .map_or(text.to_owned(), |(end, _)| format!("{}...", &text[..end]))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn normalises_marks_and_line_ends_and_keeps_spaces() {
        let utf16: Vec<u8> = "\u{feff}가 \r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let folder = tempfile::tempdir().unwrap();
        let (file, copy) = (folder.path().join("file"), folder.path().join("copy"));
        for (saved, text) in [
            (&b""[..], ""),
            (b"\xef\xbb\xbf", ""),
            (b" a  b \n\n", " a  b \n\n"),
            (b"\xef\xbb\xbf a \r\n\r\nb", " a \n\nb\n"),
            (b"a\rb\r", "a\nb\n"),
            (b"a", "a\n"),
            (&utf16, "가 \n"),
        ] {
            assert_eq!(read_text_from(saved).unwrap(), text);
            fs::write(&file, saved).unwrap();
            assert_eq!(fs::read_to_string(normalised_file(&file, &copy).unwrap()).unwrap(), text);
        }
    }
}
