//! Just enough HTTP to talk to a browser extension, and to nothing else on the web.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 8 << 20;
const PATIENCE: Duration = Duration::from_secs(5);

const OK: &str = "200 OK";
const BAD_REQUEST: &str = "400 Bad Request";
const FORBIDDEN: &str = "403 Forbidden";

/// A request that is one to take.
pub(super) enum Request {
    /// Competitive Companion posts a problem.
    Problem(Vec<u8>),
    /// cph-submit asks for a text.
    Poll,
    /// Another pasteup asks who has the port.
    Identity,
    /// Another pasteup has a text for cph-submit.
    Offer(String),
}

/// An answer to a request.
pub(crate) struct Reply {
    status: &'static str,
    kind: &'static str,
    pub(super) text: String,
}

impl Reply {
    fn plain(status: &'static str, text: impl Into<String>) -> Self {
        Self { status, kind: "text/plain", text: text.into() }
    }

    pub(crate) fn ok(text: impl Into<String>) -> Self {
        Self::plain(OK, text)
    }

    pub(super) fn json(text: impl Into<String>) -> Self {
        Self { kind: "application/json", ..Self::ok(text) }
    }

    pub(crate) fn bad_request(text: impl Into<String>) -> Self {
        Self::plain(BAD_REQUEST, text)
    }

    pub(crate) fn failure(text: impl Into<String>) -> Self {
        Self::plain("500 Internal Server Error", text)
    }

    pub(super) fn is_ok(&self) -> bool {
        self.status == OK
    }
}

fn refuse<T>(status: &'static str, text: impl Into<String>) -> Result<T, Reply> {
    Err(Reply::plain(status, text))
}

/// The request on `stream`.
pub(super) fn receive(mut stream: &TcpStream) -> Result<Request, Reply> {
    let start = Instant::now();
    let mut bytes = Vec::new();
    let (head_length, body_length, is_offer) = loop {
        read_more(stream, &mut bytes, start)?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(length)) => {
                check_sender(&request)?;
                let is_ours = header(&request, "origin").is_none();
                match (request.method, request.path.and_then(|path| path.split('?').next())) {
                    // A page cannot send this header without asking first, and it is never told yes.
                    (Some("GET"), Some("/getSubmit"))
                        if header(&request, "cph-submit").as_deref() == Some("true") =>
                    {
                        return Ok(Request::Poll);
                    }
                    (Some("GET"), Some("/pasteup")) => return Ok(Request::Identity),
                    _ => {}
                }
                let body_length = body_length(&request)?;
                if header(&request, "expect").is_some() {
                    let _ = stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
                }
                break (length, body_length, is_ours && request.path == Some("/offer"));
            }
            Ok(httparse::Status::Partial) if bytes.len() <= MAX_HEAD_BYTES => {}
            _ => return refuse(BAD_REQUEST, "this is not an HTTP request of a usual size"),
        }
    };
    while bytes.len() < head_length + body_length {
        read_more(stream, &mut bytes, start)?;
    }
    let body = &bytes[head_length..][..body_length];
    Ok(if is_offer {
        Request::Offer(String::from_utf8_lossy(body).into_owned())
    } else {
        Request::Problem(body.to_vec())
    })
}

fn read_more(mut stream: &TcpStream, bytes: &mut Vec<u8>, start: Instant) -> Result<(), Reply> {
    let mut block = [0; 1 << 14];
    let left = PATIENCE.saturating_sub(start.elapsed());
    match stream.set_read_timeout(Some(left)).and_then(|()| stream.read(&mut block)) {
        Ok(length @ 1..) => bytes.extend(&block[..length]),
        _ => return refuse(BAD_REQUEST, "the request broke off"),
    }
    Ok(())
}

fn header(request: &httparse::Request, name: &str) -> Option<String> {
    let found = request.headers.iter().find(|header| header.name.eq_ignore_ascii_case(name))?;
    Some(String::from_utf8_lossy(found.value).trim().to_lowercase())
}

/// Refuses what a web page has sent.
fn check_sender(request: &httparse::Request) -> Result<(), Reply> {
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    if header(request, "origin").is_some_and(|origin| !is_extension(&origin)) {
        return refuse(FORBIDDEN, "requests from web pages are not taken");
    }
    // A page whose own name has been pointed at this machine still sends that name.
    let is_local = |host: &str| {
        let name =
            host.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix(':').unwrap_or(host);
        ["localhost", "127.0.0.1", "[::1]"].contains(&name)
    };
    if header(request, "host").is_some_and(|host| !is_local(&host)) {
        return refuse(FORBIDDEN, "only requests to localhost are taken");
    }
    Ok(())
}

/// The length of the body, if the request is a post to take.
fn body_length(request: &httparse::Request) -> Result<usize, Reply> {
    if request.method != Some("POST") {
        return refuse(
            "405 Method Not Allowed",
            "pasteup takes posts from Competitive Companion here, and polls from cph-submit",
        );
    }
    // A page cannot send this type without asking first, and it is never told yes.
    if !header(request, "content-type").is_some_and(|kind| kind.starts_with("application/json")) {
        return refuse("415 Unsupported Media Type", "the Content-Type must be application/json");
    }
    match header(request, "content-length").map(|length| length.parse()) {
        Some(Ok(length @ ..=MAX_BODY_BYTES)) => Ok(length),
        Some(_) => {
            refuse("413 Content Too Large", format!("a body may have {} MB", MAX_BODY_BYTES >> 20))
        }
        None => refuse("411 Length Required", "the request has no Content-Length"),
    }
}

/// Sends `reply`, and nothing after it.
pub(super) fn send(mut stream: &TcpStream, reply: &Reply) {
    let Reply { status, kind, text } = reply;
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: {kind}; charset=utf-8\r\nCache-Control: no-store\r\nConnection: close\r\n"
    );
    let whole = format!("{head}Content-Length: {}\r\n\r\n{text}\n", text.len() + 1);
    let _ = stream.write_all(whole.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
}

/// Waits for the other side to end: closing with unread bytes would reset the connection, and the
/// reply could be lost.
pub(super) fn linger(stream: &TcpStream) {
    let (start, mut unwanted) = (Instant::now(), Vec::new());
    while read_more(stream, &mut unwanted, start).is_ok() {
        unwanted.clear();
    }
}
