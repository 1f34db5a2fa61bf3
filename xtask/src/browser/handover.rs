//! Giving one text to the browser, once.

use std::io::{self, ErrorKind, Read, Write};
use std::net::{Ipv4Addr, Shutdown, TcpStream};
use std::thread;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};

use super::offers::{Offer, Receipt};
use super::server::{self, LISTENING, SUBMITTING};
use super::user_files::Secrets;

/// How long a server of ours may take to answer.
const PATIENCE: Duration = Duration::from_secs(2);

/// A server of this user's that the browser asks.
pub(crate) struct Handover {
    pub port: u16,
    password: String,
    deadline: Instant,
}

impl Handover {
    /// Starts a server on `port` unless a listening pasteup has it. Another `submit` is waited for.
    /// The handover must be done within `wait`.
    pub(crate) fn open(port: u16, wait: Duration) -> Result<Option<Self>> {
        let deadline = Instant::now() + wait;
        let at = |port, secrets: Secrets| Some(Self { port, password: secrets.password, deadline });
        while Instant::now() < deadline {
            match server::bind(port) {
                Ok(listener) => {
                    let secrets = Secrets::new();
                    return Ok(at(server::start(listener, secrets.clone(), None)?.port(), secrets));
                }
                Err(cause) if cause.kind() == ErrorKind::AddrInUse => {}
                Err(cause) => bail!("cannot listen on port {port}: {cause}\nhelp: use --copy"),
            }
            let (secrets, mut reply) =
                (Secrets::of_port(port).unwrap_or_else(Secrets::new), String::new());
            let asked = request(port, "GET /pasteup", &secrets.password, "")
                .and_then(|it| it.take(1000).read_to_string(&mut reply));
            let is_gone = asked.is_err_and(|it| {
                matches!(it.kind(), ErrorKind::ConnectionRefused | ErrorKind::ConnectionReset)
            });
            match reply.lines().last() {
                Some(word) if word == secrets.countersign => return Ok(at(port, secrets)),
                Some(SUBMITTING) => {}
                Some(LISTENING) => bail!(
                    "the pasteup that listens on port {port} is another user's, or an older one\n\
                     help: start yours again, or use --copy"
                ),
                None if is_gone || server::bind(port).is_ok() => {}
                _ => bail!(
                    "another program has port {port}, where the browser asks\n\
                     help: close it (it may be your editor's CPH extension), or use --copy"
                ),
            }
            thread::sleep(Duration::from_millis(20));
        }
        Ok(None)
    }

    /// Offers a text until the time is up.
    pub(crate) fn offer(&self, offer: &Offer) -> Result<Receipt> {
        let Self { port, password, deadline } = self;
        let mut stream = request(*port, "POST /offer", password, &serde_json::to_string(offer)?)
            .context("cannot offer the text")?;
        let mut reply = String::new();
        stream.set_read_timeout(Some(
            deadline.saturating_duration_since(Instant::now()).max(Duration::from_millis(1)),
        ))?;
        if stream.read_to_string(&mut reply).is_err() {
            // Only the server knows whether the text went out in the last moment.
            let _ = stream
                .shutdown(Shutdown::Write)
                .and_then(|()| stream.set_read_timeout(Some(PATIENCE)));
            let _ = stream.read_to_string(&mut reply);
        }
        serde_json::from_str(reply.lines().last().unwrap_or("")).ok().with_context(|| {
            format!("the pasteup that listens on port {port} broke off\nhelp: see in the browser whether the text was submitted")
        })
    }
}

fn request(port: u16, line: &str, password: &str, body: &str) -> io::Result<TcpStream> {
    let mut stream = TcpStream::connect_timeout(&(Ipv4Addr::LOCALHOST, port).into(), PATIENCE)?;
    stream.set_read_timeout(Some(PATIENCE))?;
    let head = "Host: localhost\r\nConnection: close\r\nContent-Type: application/json";
    let length = body.len();
    let whole = format!(
        "{line} HTTP/1.1\r\n{head}\r\npasteup-password: {password}\r\nContent-Length: {length}\r\n\r\n{body}"
    );
    stream.write_all(whole.as_bytes())?;
    Ok(stream)
}
