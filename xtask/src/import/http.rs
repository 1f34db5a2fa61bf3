//! Just enough HTTP to take a post from a browser extension, and from nothing else on the web.

use std::io::{Read, Write};
use std::net::{Shutdown, TcpStream};
use std::time::{Duration, Instant};

const MAX_HEAD_BYTES: usize = 16 << 10;
const MAX_BODY_BYTES: usize = 8 << 20;
const PATIENCE: Duration = Duration::from_secs(5);

/// An answer to a request.
pub(crate) struct Reply {
    pub status: &'static str,
    pub text: String,
}

pub(crate) const OK: &str = "200 OK";
pub(crate) const BAD_REQUEST: &str = "400 Bad Request";
pub(crate) const SERVER_ERROR: &str = "500 Internal Server Error";
const FORBIDDEN: &str = "403 Forbidden";

fn refuse<T>(status: &'static str, text: impl Into<String>) -> Result<T, Reply> {
    Err(Reply { status, text: text.into() })
}

/// The body of the request on `stream`.
pub(crate) fn receive(mut stream: &TcpStream) -> Result<Vec<u8>, Reply> {
    let start = Instant::now();
    let mut bytes = Vec::new();
    let (head_length, body_length) = loop {
        read_more(stream, &mut bytes, start)?;
        let mut headers = [httparse::EMPTY_HEADER; 64];
        let mut request = httparse::Request::new(&mut headers);
        match request.parse(&bytes) {
            Ok(httparse::Status::Complete(length)) => {
                let body_length = admit(&request)?;
                if header(&request, "expect").is_some() {
                    let _ = stream.write_all(b"HTTP/1.1 100 Continue\r\n\r\n");
                }
                break (length, body_length);
            }
            Ok(httparse::Status::Partial) if bytes.len() <= MAX_HEAD_BYTES => {}
            _ => return refuse(BAD_REQUEST, "this is not an HTTP request of a usual size"),
        }
    };
    while bytes.len() < head_length + body_length {
        read_more(stream, &mut bytes, start)?;
    }
    Ok(bytes[head_length..][..body_length].to_vec())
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

/// The length of the body, if the request is one to take.
fn admit(request: &httparse::Request) -> Result<usize, Reply> {
    let is_extension = |origin: &str| {
        origin.split_once("://").is_some_and(|(scheme, _)| scheme.ends_with("-extension"))
    };
    if header(request, "origin").is_some_and(|origin| !is_extension(&origin)) {
        return refuse(FORBIDDEN, "posts from web pages are not taken");
    }
    // A page whose own name has been pointed at this machine still sends that name.
    let is_local = |host: &str| {
        let name =
            host.trim_end_matches(|it: char| it.is_ascii_digit()).strip_suffix(':').unwrap_or(host);
        ["localhost", "127.0.0.1", "[::1]"].contains(&name)
    };
    if header(request, "host").is_some_and(|host| !is_local(&host)) {
        return refuse(FORBIDDEN, "only posts to localhost are taken");
    }
    if request.method != Some("POST") {
        return refuse(
            "405 Method Not Allowed",
            "pasteup takes posts from Competitive Companion here",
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

/// Sends `reply`, and ends the exchange.
pub(crate) fn send(mut stream: &TcpStream, reply: &Reply) {
    let Reply { status, text } = reply;
    let head = format!(
        "HTTP/1.1 {status}\r\nContent-Type: text/plain; charset=utf-8\r\nConnection: close\r\n"
    );
    let whole = format!("{head}Content-Length: {}\r\n\r\n{text}\n", text.len() + 1);
    let _ = stream.write_all(whole.as_bytes()).and_then(|()| stream.shutdown(Shutdown::Write));
    // Closing with unread bytes would reset the connection, and the reply could be lost.
    let (start, mut unwanted) = (Instant::now(), Vec::new());
    while read_more(stream, &mut unwanted, start).is_ok() {
        unwanted.clear();
    }
}
