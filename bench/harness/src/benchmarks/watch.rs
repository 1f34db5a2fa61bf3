//! From a save to the verdict in a running `watch`, against compiling the bundle and no more.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

const PROBLEM: &str = "boj/2193";
const ROUNDS: usize = 15;
const PATIENCE: Duration = Duration::from_secs(60);

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let watch = Watch::start(scratch)?;
    watch.verdict()?;
    watch.submission_written()?;
    let source = scratch.problem(PROBLEM).join("main.rs");
    let save = || {
        let start = Instant::now();
        files::edit(&source)?;
        let verdict = watch.verdict()?;
        // The bare compiler starts only when `watch` is idle again.
        watch.submission_written()?;
        Ok([(verdict - start).as_secs_f64()])
    };
    let bundle = scratch.path(&format!("submissions/{PROBLEM}/main.rs"));
    let [times] = take_turns(ROUNDS, save, || Ok([scratch.compile(&bundle)?.1.wall]))?;

    let title = "From a save to the verdict on all cases: wall time";
    let mut table = Table::new(title, ["watch", "rustc -O"], Ratio::Cost);
    table.add(PROBLEM, times, Unit::Seconds, Target::AtMost(1.3));
    Ok(vec![table])
}

/// A running `pasteup watch`, which is stopped on drop.
struct Watch {
    process: Child,
    /// What it prints, and when.
    lines: Receiver<(String, Instant)>,
}

impl Watch {
    fn start(scratch: &Scratch) -> Result<Self> {
        let mut watch = scratch.pasteup(&["watch", PROBLEM]);
        watch.stdout(Stdio::piped()).stderr(files::create(&scratch.path("watch.log"))?);
        let mut process = watch.spawn().context("cannot start `pasteup watch`")?;
        let printed = BufReader::new(process.stdout.take().context("no standard output")?);
        let (sender, lines) = mpsc::channel();
        thread::spawn(move || {
            printed
                .lines()
                .map_while(Result::ok)
                .try_for_each(|it| sender.send((it, Instant::now())))
        });
        Ok(Self { process, lines })
    }

    /// Waits for the line that sums up the cases, and returns when it came.
    fn verdict(&self) -> Result<Instant> {
        let (line, time) = self.line_with(&format!(" {PROBLEM}: "))?;
        ensure!(line.starts_with("AC"), "`pasteup watch` said: {line}");
        Ok(time)
    }

    fn submission_written(&self) -> Result<()> {
        self.line_with(&format!("{PROBLEM}/main.rs")).map(drop)
    }

    fn line_with(&self, text: &str) -> Result<(String, Instant)> {
        let mut lines = std::iter::from_fn(|| self.lines.recv_timeout(PATIENCE).ok());
        let found = lines.find(|(line, _)| line.contains(text));
        found.with_context(|| format!("`pasteup watch` never printed {text:?}; see its watch.log"))
    }
}

impl Drop for Watch {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
