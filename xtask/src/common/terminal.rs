//! Results on standard output; messages and progress on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::builder::styling::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// Whether a progress bar is on the last line, and must go before anything else is printed.
static BAR_SHOWN: AtomicBool = AtomicBool::new(false);

/// `text` in `style`. Printing takes the style out again where colour is not wanted.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Someone else's text, with the characters that would steer a terminal spelt out.
pub(crate) fn harmless(text: &str) -> String {
    let spell = |letter: char| match letter {
        '\n' | '\t' => letter.to_string(),
        _ if letter.is_control() => letter.escape_default().to_string(),
        _ => letter.to_string(),
    };
    text.chars().map(spell).collect()
}

/// Prints a line of results.
pub(crate) fn say(line: impl Display) -> Result<()> {
    clear_bar();
    writeln!(anstream::stdout(), "{line}").context("cannot write to standard output")
}

/// Prints results byte for byte.
pub(crate) fn emit(bytes: &[u8]) -> Result<()> {
    clear_bar();
    let mut out = io::stdout().lock();
    out.write_all(bytes).and_then(|()| out.flush()).context("cannot write to standard output")
}

/// Prints a message.
pub(crate) fn tell(message: impl Display) {
    clear_bar();
    let mut text = format!("{message}\n");
    // Cargo runs us as `cargo xtask`, and there may be no `pasteup` to type.
    if std::env::var_os("CARGO_PKG_NAME").is_some_and(|name| name == env!("CARGO_PKG_NAME")) {
        text = text.replace("`pasteup ", "`cargo xtask ");
    }
    let _ = anstream::stderr().write_all(text.as_bytes());
}

pub(crate) fn note(message: impl Display) {
    tell(format_args!("{} {message}", paint(Style::new().bold(), "note:")));
}

pub(crate) fn warn(message: impl Display) {
    tell(format_args!("{} {message}", paint(DOUBTFUL, "warning:")));
}

pub(crate) fn complain(error: &anyhow::Error) {
    let text = harmless(format!("{error:#}").trim_end());
    // A compiler's diagnosis has its own heading.
    match text.strip_prefix("error") {
        Some(rest) => tell(format_args!("{}{rest}", paint(BAD, "error"))),
        None => tell(format_args!("{} {text}", paint(BAD, "error:"))),
    }
}

fn clear_bar() {
    if BAR_SHOWN.swap(false, Relaxed) {
        let _ = write!(io::stderr(), "\r{:79}\r", "");
    }
}

/// A progress bar, which appears on a terminal once the work has taken a moment.
pub(crate) struct Progress {
    label: &'static str,
    total: usize,
    done: AtomicUsize,
    start: Instant,
}

impl Progress {
    pub(crate) fn new(label: &'static str, total: usize) -> Self {
        Self { label, total, done: AtomicUsize::new(0), start: Instant::now() }
    }

    /// Counts one piece of work as done.
    pub(crate) fn step(&self) {
        const WIDTH: usize = 30;
        let (label, total, done) = (self.label, self.total, self.done.fetch_add(1, Relaxed) + 1);
        if self.start.elapsed() > Duration::from_millis(500) && io::stderr().is_terminal() {
            let bar = "=".repeat(WIDTH * done.min(total) / total.max(1));
            let line = format!("\r{label} [{bar:WIDTH$}] {done}/{total}");
            let _ = io::stderr().write_all(line.as_bytes());
            BAR_SHOWN.store(true, Relaxed);
        }
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        clear_bar();
    }
}
