//! What pasteup adds to a round: between the browser's post and the editor, and between `submit`
//! and the hand-over.

use std::io::{BufRead, BufReader, Lines, Read, Write};
use std::net::TcpStream;
use std::path::Path;
use std::process::{Child, ChildStderr, Stdio};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};

use crate::files;
use crate::process::{command, measure};
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

const ROUNDS: usize = 15;
const BUDGET_SECONDS: f64 = 0.2;
const PATIENCE: Duration = Duration::from_secs(60);
const POLL: &str = "GET /getSubmit HTTP/1.1\r\nHost: localhost\r\ncph-submit: true\r\n\r\n";

/// The stand-in for an editor leaves this file beside the one that it opens.
const EDITOR: [&str; 3] = ["sh", "-c", ": > $0.open"];

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    files::write(&scratch.path("pasteup.toml"), &format!("editor = {EDITOR:?}"))?;
    let listener = Listener::start(scratch)?;
    let mut contest = 0;
    let post = || {
        contest += 1;
        let opened = scratch.problem(&format!("codeforces/{contest}A")).join("main.rs.open");
        timed(|| listener.post(contest).and_then(|()| wait_until(|| Ok(opened.exists()))))
    };
    let bare = scratch.path("bare/main.rs");
    let [arrival] = take_turns(ROUNDS, post, || timed(|| write_and_open(&bare)))?;

    let solution = files::read(&scratch.problem("boj/1717").join("main.rs"))?;
    files::write(&scratch.problem("codeforces/1A").join("main.rs"), &solution)?;
    measure(&mut scratch.pasteup(&["test", "1A"]))?;
    let text = scratch.path("submissions/codeforces/1A/main.rs");
    let [handover] =
        take_turns(ROUNDS, || listener.submit(scratch), || Ok([scratch.compile(&text)?.1.wall]))?;

    let mut times = Table::new("Wall time", ["pasteup", "bare"], Ratio::Cost);
    times.add("post to an open main.rs, against a write", arrival, Unit::Seconds, Target::Any);
    times.add("submit to hand-over, against rustc -O", handover, Unit::Seconds, Target::Any);
    let mut added = Table::new("What pasteup adds", ["added", "budget"], Ratio::Cost);
    for (name, seconds) in
        [("post to an open main.rs", arrival.0 - arrival.1), ("submit to hand-over", handover.0)]
    {
        added.add(name, (seconds, BUDGET_SECONDS), Unit::Seconds, Target::AtMost(1.0));
    }
    Ok(vec![times, added])
}

fn write_and_open(file: &Path) -> Result<()> {
    files::write(file, "fn main() {}\n")?;
    measure(command(EDITOR[0]).args(&EDITOR[1..]).arg(file)).map(drop)
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<[f64; 1]> {
    let start = Instant::now();
    work().map(|()| [start.elapsed().as_secs_f64()])
}

fn wait_until(mut holds: impl FnMut() -> Result<bool>) -> Result<()> {
    let start = Instant::now();
    while !holds()? {
        ensure!(start.elapsed() < PATIENCE, "pasteup never answered");
        thread::sleep(Duration::from_millis(1));
    }
    Ok(())
}

/// A running `pasteup listen`, which is stopped on drop.
struct Listener {
    process: Child,
    port: String,
    /// Kept open, so that it can go on talking.
    _messages: Lines<BufReader<ChildStderr>>,
}

impl Listener {
    fn start(scratch: &Scratch) -> Result<Self> {
        let mut process =
            scratch.pasteup(&["listen", "--open", "--port", "0"]).stderr(Stdio::piped()).spawn()?;
        let mut messages =
            BufReader::new(process.stderr.take().context("no standard error")?).lines();
        let first = messages.next().context("`pasteup listen` said nothing")??;
        let port = first.split([':', ';']).nth(1).with_context(|| first.clone())?.to_owned();
        Ok(Self { process, port, _messages: messages })
    }

    fn ask(&self, request: &str) -> Result<String> {
        let (mut stream, mut reply) =
            (TcpStream::connect(format!("127.0.0.1:{}", self.port))?, String::new());
        stream.write_all(request.as_bytes()).and_then(|()| stream.read_to_string(&mut reply))?;
        ensure!(reply.starts_with("HTTP/1.1 200"), "`pasteup listen` replied: {reply}");
        Ok(reply)
    }

    fn post(&self, contest: usize) -> Result<()> {
        let url = format!("https://codeforces.com/contest/{contest}/problem/A");
        let tests = r#"[{"input":"1 1\n1 0 1\n","output":"NO\n"}]"#;
        let body = format!(
            r#"{{"name":"A. Sets","url":"{url}","timeLimit":2000,"memoryLimit":256,"tests":{tests}}}"#
        );
        let head = "POST / HTTP/1.1\r\nHost: localhost\r\nContent-Type: application/json";
        self.ask(&format!("{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())).map(drop)
    }

    /// The time from starting `submit` until a stand-in for cph-submit has the text.
    fn submit(&self, scratch: &Scratch) -> Result<[f64; 1]> {
        let start = Instant::now();
        let mut submit = scratch
            .pasteup(&["submit", "1A", "--force", "--port", &self.port])
            .stderr(Stdio::null())
            .spawn()?;
        let taken = wait_until(|| Ok(self.ask(POLL)?.contains("sourceCode")));
        let seconds = start.elapsed().as_secs_f64();
        ensure!(submit.wait()?.success(), "`pasteup submit` failed");
        taken.map(|()| [seconds])
    }
}

impl Drop for Listener {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}
