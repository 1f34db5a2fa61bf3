//! Text as people save it: with a byte order mark, CRLF, no last newline, or in UTF-16.

use std::fs::{self, File};
use std::io::{self, BufRead, BufReader, BufWriter, Cursor, Read, Seek, SeekFrom, Write};
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, anyhow, ensure};

use crate::files::shown;

/// The most that is read of a settings file or a copied page.
const MAX_TEXT_BYTES: u64 = 16 << 20;

const BOM: &[u8] = "\u{feff}".as_bytes();

/// The mended text of a small file.
pub(crate) fn read_text(path: &Path) -> Result<String> {
    let text = File::open(path).map_err(Into::into).and_then(read_text_from);
    text.with_context(|| format!("cannot read {}", shown(path)))
}

/// The mended text of a small stream.
pub(crate) fn read_text_from(source: impl Read) -> Result<String> {
    let (mut bytes, mut mended) = (Vec::new(), Vec::new());
    source.take(MAX_TEXT_BYTES + 1).read_to_end(&mut bytes)?;
    ensure!(bytes.len() as u64 <= MAX_TEXT_BYTES, "it is over {} MB", MAX_TEXT_BYTES >> 20);
    mend(&mut bytes.as_slice(), &mut mended)?;
    String::from_utf8(mended).map_err(|_| anyhow!("it is not UTF-8\nhelp: save it as UTF-8"))
}

/// `path` if that file needs no mending, else `copy`, now written. Memory use is flat.
pub(crate) fn mended_file(path: &Path, copy: &Path) -> Result<PathBuf> {
    let mend_file = || -> io::Result<PathBuf> {
        let mut source = BufReader::with_capacity(1 << 16, File::open(path)?);
        if is_clean(&mut source)? {
            return std::path::absolute(path);
        }
        source.rewind()?;
        let mut sink = BufWriter::new(File::create(copy)?);
        mend(&mut source, &mut sink)?;
        sink.flush().map(|()| copy.to_owned())
    };
    mend_file().with_context(|| format!("cannot read {}", shown(path)))
}

fn is_clean(source: &mut impl BufRead) -> io::Result<bool> {
    let start = source.fill_buf()?;
    if start.starts_with(BOM) || utf16_decoder(start).is_some() {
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

fn utf16_decoder(start: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    match start {
        [0xff, 0xfe, ..] => Some(u16::from_le_bytes),
        [0xfe, 0xff, ..] => Some(u16::from_be_bytes),
        _ => None,
    }
}

fn mend(source: &mut dyn BufRead, sink: &mut impl Write) -> io::Result<()> {
    if let Some(decode) = utf16_decoder(source.fill_buf()?) {
        let mut bytes = Vec::new();
        source.read_to_end(&mut bytes)?;
        let units: Vec<u16> = bytes.as_chunks().0.iter().copied().map(decode).collect();
        return mend(&mut Cursor::new(String::from_utf16_lossy(&units)), sink);
    }
    if source.fill_buf()?.starts_with(BOM) {
        source.consume(BOM.len());
    }
    let mut last = b'\n';
    let mut mended = Vec::new();
    while let block @ [_, ..] = source.fill_buf()? {
        mended.clear();
        for &byte in block {
            match (std::mem::replace(&mut last, byte), byte) {
                (b'\r', b'\n') => {}
                (_, b'\r') => mended.push(b'\n'),
                _ => mended.push(byte),
            }
        }
        let length = block.len();
        source.consume(length);
        sink.write_all(&mended)?;
    }
    sink.write_all(if matches!(last, b'\r' | b'\n') { b"" } else { b"\n" })
}

/// The size of a file, or 0 if there is none.
pub(crate) fn size(path: &Path) -> u64 {
    fs::metadata(path).map_or(0, |about| about.len())
}

/// At most `length` bytes of a file from `start`, to show to someone. No file gives no text.
pub(crate) fn part(path: &Path, start: u64, length: u64) -> String {
    let mut bytes = Vec::new();
    let _ = File::open(path).and_then(|mut file| {
        file.seek(SeekFrom::Start(start))?;
        file.take(length).read_to_end(&mut bytes)
    });
    String::from_utf8_lossy(&bytes).into_owned()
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
    fn mends_marks_and_line_ends_and_keeps_spaces() {
        let utf16: Vec<u8> = "\u{feff}가 \r\n".encode_utf16().flat_map(u16::to_le_bytes).collect();
        let folder = tempfile::tempdir().unwrap();
        let (file, copy) = (folder.path().join("file"), folder.path().join("copy"));
        for (saved, mended) in [
            (&b""[..], ""),
            (BOM, ""),
            (b" a  b \n\n", " a  b \n\n"),
            (b"\xef\xbb\xbf a \r\n\r\nb", " a \n\nb\n"),
            (b"a\rb\r", "a\nb\n"),
            (b"a", "a\n"),
            (&utf16, "가 \n"),
        ] {
            assert_eq!(read_text_from(saved).unwrap(), mended);
            fs::write(&file, saved).unwrap();
            assert_eq!(fs::read_to_string(mended_file(&file, &copy).unwrap()).unwrap(), mended);
        }
    }
}
