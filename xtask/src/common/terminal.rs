//! Results on standard output; messages and progress on standard error.

use std::fmt::Display;
use std::io::{self, IsTerminal, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, AtomicUsize, Ordering::Relaxed};
use std::sync::mpsc::{self, RecvTimeoutError, Sender};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use anyhow::{Context, Result};
use clap::builder::styling::{AnsiColor, Style};

pub(crate) const GOOD: Style = AnsiColor::Green.on_default().bold();
pub(crate) const BAD: Style = AnsiColor::Red.on_default().bold();
pub(crate) const DOUBTFUL: Style = AnsiColor::Yellow.on_default().bold();
pub(crate) const FAINT: Style = Style::new().dimmed();

/// Whether a progress bar is on the last line, and must go before anything else is printed.
static BAR_SHOWN: AtomicBool = AtomicBool::new(false);

/// How many bars there are. One without steps gives way to a later one, which knows more.
static BARS: AtomicUsize = AtomicUsize::new(0);

/// `text` in `style`. Printing takes the style out again where colour is not wanted.
pub(crate) fn paint(style: Style, text: impl Display) -> String {
    format!("{style}{text}{style:#}")
}

/// Someone else's text, with the characters that would steer a terminal spelt out.
pub(crate) fn harmless(text: &str) -> String {
    let mut spelt = String::with_capacity(text.len());
    for letter in text.chars() {
        match letter.is_control() && !matches!(letter, '\n' | '\t') {
            true => spelt.extend(letter.escape_default()),
            false => spelt.push(letter),
        }
    }
    spelt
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
    done: Arc<AtomicUsize>,
    /// The thread that draws it, which ends when its channel closes.
    painter: Option<(Sender<()>, JoinHandle<()>)>,
}

impl Progress {
    pub(crate) fn new(label: impl Display + Send + 'static, total: usize) -> Self {
        const TICK: Duration = Duration::from_millis(500);
        const WIDTH: usize = 30;
        let (done, start, (alive, ended)) =
            (Arc::<AtomicUsize>::default(), Instant::now(), mpsc::channel());
        let (steps, depth) = (done.clone(), BARS.fetch_add(1, Relaxed) + 1);
        let draw = move || {
            while ended.recv_timeout(TICK) == Err(RecvTimeoutError::Timeout)
                && let done = steps.load(Relaxed)
                && done < total
            {
                if BARS.load(Relaxed) > depth && total == 1 {
                    continue;
                }
                let (bar, seconds) = ("=".repeat(WIDTH * done / total), start.elapsed().as_secs());
                let count = if total > 1 {
                    format!(" [{bar:WIDTH$}] {done}/{total},")
                } else {
                    String::new()
                };
                let line = format!("{label}{count} {seconds} s");
                let _ = io::stderr().write_all(format!("\r{line:64}").as_bytes());
                BAR_SHOWN.store(true, Relaxed);
            }
        };
        let painter = io::stderr().is_terminal().then(|| thread::Builder::new().spawn(draw).ok());
        Self { done, painter: Some(alive).zip(painter.flatten()) }
    }

    /// Counts one piece of work as done.
    pub(crate) fn step(&self) {
        self.done.fetch_add(1, Relaxed);
    }
}

impl Drop for Progress {
    fn drop(&mut self) {
        BARS.fetch_sub(1, Relaxed);
        if let Some((alive, painter)) = self.painter.take() {
            drop(alive);
            _ = painter.join();
        }
        clear_bar();
    }
}
