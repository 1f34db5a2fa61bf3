//! From a save to the verdict in a running `watch`, in `test` and in `submit`, against compiling the bundle and no more.

use std::io::{BufRead, BufReader};
use std::process::{Child, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::process::{command, measure};
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

const PROBLEMS: [&str; 4] =
    ["boj/2193", "boj/10999", "boj/11408", "library-checker/exp_of_formal_power_series"];
/// Each verdict, the code at the start of `main` that brings it about, and its target.
const EDITS: [(&str, &str, f64); 4] = [
    ("AC", "", 1.2),
    ("WA", "println!(\"wrong\");", 0.5),
    ("RE", "assert!(std::env::args().count() == 0);", 0.5),
    ("CE", "missing();", 0.5),
];
const ROUNDS: usize = 5;
const PATIENCE: Duration = Duration::from_secs(60);

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let title = "From a save to the verdict: wall time";
    let mut table = Table::new(title, ["pasteup", "rustc -O"], Ratio::Cost);
    let path = path_with_clipboard(scratch)?;
    for problem in PROBLEMS {
        let watch = Watch::start(scratch, problem)?;
        watch.line_with("wrote ")?;
        let source = scratch.problem(problem).join("main.rs");
        let (right, paste) = (files::read(&source)?, scratch.path("paste/main.rs"));
        files::copy(&scratch.path(&format!("submissions/{problem}/main.rs")), &paste)?;
        for (verdict, code, target) in EDITS {
            let save = || {
                let edited = right.replace("fn main() {", &format!("fn main() {{{code}"));
                let start = Instant::now();
                files::write(&source, &(edited + &files::unseen_line()?))?;
                let (line, end) = watch.line_with(&format!(" {problem}"))?;
                ensure!(line.starts_with(verdict), "`pasteup watch` said: {line}");
                // The bare compiler starts only when `watch` is idle again.
                if verdict != "CE" {
                    watch.line_with("wrote ")?;
                }
                Ok([(end - start).as_secs_f64()])
            };
            let [times] = take_turns(ROUNDS, save, || Ok([scratch.compile(&paste)?.1.wall]))?;
            table.add(
                &format!("{problem}, {verdict}"),
                times,
                Unit::Seconds,
                Target::AtMost(target),
            );
        }
        drop(watch);
        for name in ["test", "submit"] {
            let mut pasteup = scratch.pasteup(&[name, problem]);
            pasteup
                .env("PATH", &path)
                .env("BROWSER", "true")
                .env_remove("SSH_CONNECTION")
                .env_remove("SSH_TTY");
            let edit_and_run = || {
                files::write(&source, &(right.clone() + &files::unseen_line()?))?;
                Ok([measure(&mut pasteup)?.wall])
            };
            let [times] =
                take_turns(ROUNDS, edit_and_run, || Ok([scratch.compile(&paste)?.1.wall]))?;
            table.add(
                &format!("{problem}, `{name}`"),
                times,
                Unit::Seconds,
                Target::AtMost(EDITS[0].2),
            );
        }
    }
    Ok(vec![table])
}

/// A `PATH` on which `submit` finds a stand-in for the clipboard.
fn path_with_clipboard(scratch: &Scratch) -> Result<String> {
    let program = scratch.path("stand-ins/pbcopy");
    files::write(&program, "#!/bin/sh\ncat > /dev/null\n")?;
    measure(command("chmod").arg("+x").arg(&program))?;
    Ok(format!("{}:{}", scratch.path("stand-ins").display(), std::env::var("PATH")?))
}

/// A running `pasteup watch`, which is stopped on drop.
struct Watch {
    process: Child,
    /// What it prints, and when.
    lines: Receiver<(String, Instant)>,
}

impl Watch {
    fn start(scratch: &Scratch, problem: &str) -> Result<Self> {
        let mut watch = scratch.pasteup(&["watch", problem]);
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
