//! Giving one text to cph-submit, once.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use serde_json::json;

use super::server::{self, LISTENING, SUBMITTING};
use crate::common::terminal::tell;

/// How long a server of ours may take to answer.
const PATIENCE: Duration = Duration::from_secs(2);

/// What cph-submit fills a judge's form with.
pub(crate) struct Offer<'a> {
    pub url: &'a str,
    pub problem: &'a str,
    pub text: &'a str,
    pub language: u64,
}

/// Offers a text on `port` for as long as `wait`, and returns whether the extension took it.
pub(crate) fn hand_over(offer: &Offer, port: u16, wait: Duration) -> Result<bool> {
    let deadline = Instant::now() + wait;
    let Some(port) = find_server(port, deadline)? else { return Ok(false) };
    let body = json!({
        "empty": false,
        "url": offer.url,
        "problemName": offer.problem,
        "sourceCode": offer.text,
        "languageId": offer.language,
    });
    let mut stream =
        request(port, "POST /offer", &body.to_string()).context("cannot offer the text")?;
    tell(format_args!("waiting for the cph-submit extension on port {port}"));
    let mut reply = String::new();
    stream.set_read_timeout(Some(
        deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(1)),
    ))?;
    if stream.read_to_string(&mut reply).is_err() {
        // Only the server knows whether the text went out in the last moment.
        let _ =
            stream.shutdown(Shutdown::Write).and_then(|()| stream.set_read_timeout(Some(PATIENCE)));
        let _ = stream.read_to_string(&mut reply);
    }
    match reply.lines().last() {
        Some("taken") => Ok(true),
        Some("withdrawn") => Ok(false),
        _ => bail!(
            "the pasteup that listens on port {port} broke off\nhelp: see in the browser whether the text was submitted"
        ),
    }
}

/// Starts a server on `port` unless a listening pasteup has it, and returns the port. Another
/// `submit` is waited for.
fn find_server(port: u16, deadline: Instant) -> Result<Option<u16>> {
    while Instant::now() < deadline {
        match server::bind(port) {
            Ok(listener) => return Ok(Some(server::start(listener, None)?.port())),
            Err(cause) if cause.kind() == ErrorKind::AddrInUse => {}
            Err(cause) => bail!("cannot listen on port {port}: {cause}\nhelp: use --copy"),
        }
        let mut reply = String::new();
        let asked = request(port, "GET /pasteup", "")
            .and_then(|it| it.take(1000).read_to_string(&mut reply));
        let is_gone = asked.is_err_and(|it| {
            matches!(it.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset)
        });
        match reply.lines().last() {
            Some(LISTENING) => return Ok(Some(port)),
            Some(SUBMITTING) => {}
            None if is_gone || server::bind(port).is_ok() => {}
            _ => bail!(
                "another program has port {port}, where cph-submit asks\n\
                 help: close it (it may be your editor's CPH extension), or use --copy"
            ),
        }
        thread::sleep(Duration::from_millis(20));
    }
    Ok(None)
}

fn request(port: u16, line: &str, body: &str) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let head = "Host: localhost\r\nConnection: close\r\nContent-Type: application/json";
    stream.write_all(
        format!("{line} HTTP/1.1\r\n{head}\r\nContent-Length: {}\r\n\r\n{body}", body.len())
            .as_bytes(),
    )?;
    Ok(stream)
}
