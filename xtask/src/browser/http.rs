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

/// A request that no web page has sent.
pub(super) struct Request {
    pub route: Route,
    /// What follows `?`.
    pub query: String,
    pub password: Option<String>,
    pub body: Vec<u8>,
}

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Route {
    /// Who has the port?
    Identity,
    /// Competitive Companion posts a problem.
    Problem,
    /// pasteup's extension posts a judge's record of a problem.
    Record,
    /// `submit` has a text.
    Offer,
    /// cph-submit asks for one.
    CphPoll,
    /// pasteup's extension asks for one, and then says what it did.
    TabPoll,
    TabReport,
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

    pub(super) fn json(value: &serde_json::Value) -> Self {
        Self { kind: "application/json", ..Self::ok(value.to_string()) }
    }

    pub(crate) fn bad_request(text: impl Into<String>) -> Self {
        Self::plain(BAD_REQUEST, text)
    }

    pub(super) fn forbidden(text: impl Into<String>) -> Self {
        Self::plain(FORBIDDEN, text)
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
    let (head_length, body_length, head) = loop {
        read_more(stream, &mut bytes, start)?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(length)) => {
                check_sender(&request)?;
                let path = request.path.unwrap_or("");
                let (path, query) = path.split_once('?').unwrap_or((path, ""));
                let (route, body_length) = route(&request, path)?;
                let password = header(&request, "pasteup-password");
                let head = Request { route, query: query.to_owned(), password, body: Vec::new() };
                if header(&request, "expect").is_some() {
                    let _ = stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
                }
                break (length, body_length, head);
            }
            Ok(httparse::Status::Partial) if bytes.len() <= MAX_HEAD_BYTES => {}
            _ => return refuse(BAD_REQUEST, "this is not an HTTP request of a usual size"),
        }
    };
    while bytes.len() < head_length + body_length {
        read_more(stream, &mut bytes, start)?;
    }
    Ok(Request { body: bytes[head_length..][..body_length].to_vec(), ..head })
}

/// What `request` is for, and the length of its body.
fn route(request: &httparse::Request, path: &str) -> Result<(Route, usize), Reply> {
    // A page cannot send such a header without asking first, and it is never told yes.
    let has = |name: &str| header(request, name).as_deref() == Some("true");
    let post = |route| Ok((route, body_length(request)?));
    match (request.method, path) {
        (Some("GET"), "/pasteup") => Ok((Route::Identity, 0)),
        (Some("GET"), "/getSubmit") if has("cph-submit") => Ok((Route::CphPoll, 0)),
        (Some("GET"), "/paste") if has("pasteup-extension") => Ok((Route::TabPoll, 0)),
        (_, "/pasted") => post(Route::TabReport),
        (_, "/question") => post(Route::Record),
        (_, "/offer") => post(Route::Offer),
        _ => post(Route::Problem),
    }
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
        return refuse("405 Method Not Allowed", "pasteup talks only to browser extensions here");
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
