//! The server that both extensions talk to.
//!
//! A `submit` in another terminal finds cph-submit's port taken, and so posts its text to `/offer`.
//! The offer stands only while that connection is open: nothing is sent after a Ctrl-C.

use std::collections::VecDeque;
use std::io::{self, Read};
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};
use std::thread;

use anyhow::{Context, Result, anyhow};

use super::http::{self, Reply, Request};
use crate::common::terminal::{harmless, warn};

/// The ports that Competitive Companion posts to without being told. cph-submit asks at the first.
const PORTS: [u16; 7] = [27121, 10043, 10045, 10042, 6174, 4244, 1327];

/// Connections past this many are dropped.
const MAX_CONNECTIONS: usize = 64;

/// What `GET /pasteup` answers: the server stays, or it ends with its own `submit`.
pub(super) const LISTENING: &str = "pasteup is listening";
pub(super) const SUBMITTING: &str = "pasteup is submitting";

/// Takes the body of a post from Competitive Companion.
type OnPost = Box<dyn Fn(&[u8]) -> Reply + Send + Sync>;

struct Server {
    on_post: Option<OnPost>,
    /// The texts that wait for cph-submit, as JSON, each with the connection of its `submit`.
    offers: Mutex<VecDeque<(String, Arc<TcpStream>)>>,
    open: AtomicUsize,
}

/// Serves both extensions in the background, on `port` or else the first free one of theirs.
pub(crate) fn listen(
    port: Option<u16>,
    on_post: impl Fn(&[u8]) -> Reply + Send + Sync + 'static,
) -> Result<SocketAddr> {
    let listener = match port {
        Some(port) => bind(port).map_err(|cause| anyhow!("cannot listen on port {port}: {cause}\nhelp: give another --port"))?,
        None => PORTS.into_iter().find_map(|port| bind(port).ok()).context(
            "all of Competitive Companion's ports are in use\nhelp: add one in its settings, and give it as --port",
        )?,
    };
    Ok(start(listener, Some(Box::new(on_post)))?)
}

pub(super) fn bind(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves in the background for as long as the process lasts.
pub(super) fn start(listener: TcpListener, on_post: Option<OnPost>) -> io::Result<SocketAddr> {
    let address = listener.local_addr()?;
    // A browser may try `localhost` by IPv6 first.
    let second = TcpListener::bind((Ipv6Addr::LOCALHOST, address.port())).ok();
    let server = Arc::new(Server { on_post, offers: Mutex::default(), open: 0.into() });
    for listener in [listener].into_iter().chain(second) {
        let server = Arc::clone(&server);
        thread::Builder::new().spawn(move || server.accept(&listener))?;
    }
    Ok(address)
}

impl Server {
    fn accept(&self, listener: &TcpListener) {
        thread::scope(|scope| {
            for stream in
                listener.incoming().flatten().filter(|_| self.open.load(Relaxed) < MAX_CONNECTIONS)
            {
                self.open.fetch_add(1, Relaxed);
                scope.spawn(move || {
                    let stream = Arc::new(stream);
                    if let Some(reply) =
                        http::receive(&stream).map_or_else(Some, |it| self.answer(it, &stream))
                    {
                        if !reply.is_ok() && self.on_post.is_some() {
                            warn(format_args!(
                                "a request was not taken: {}",
                                harmless(&reply.text)
                            ));
                        }
                        http::send(&stream, &reply);
                    }
                    http::linger(&stream);
                    self.open.fetch_sub(1, Relaxed);
                });
            }
        });
    }

    /// The reply to `request`, unless one has been sent.
    fn answer(&self, request: Request, stream: &Arc<TcpStream>) -> Option<Reply> {
        match (request, &self.on_post) {
            (Request::Problem(body), Some(on_post)) => Some(on_post(&body)),
            (Request::Problem(_), None) => {
                Some(Reply::failure("`pasteup submit` takes no problems"))
            }
            (Request::Identity, on_post) => {
                Some(Reply::ok(if on_post.is_some() { LISTENING } else { SUBMITTING }))
            }
            (Request::Poll, _) => self.give_offer(stream),
            (Request::Offer(json), _) => self.hold_offer(json, stream),
        }
    }

    fn give_offer(&self, poller: &TcpStream) -> Option<Reply> {
        let Some((json, offerer)) = self.offers().pop_front() else {
            return Some(Reply::json(r#"{"empty":true}"#));
        };
        http::send(poller, &Reply::json(json));
        http::send(&offerer, &Reply::ok("taken"));
        None
    }

    /// Keeps an offer until it is taken, or until its `submit` hangs up.
    fn hold_offer(&self, json: String, stream: &Arc<TcpStream>) -> Option<Reply> {
        self.offers().push_back((json, Arc::clone(stream)));
        let _ = stream.set_read_timeout(None).and_then(|()| (&**stream).read(&mut [0]));
        let mut offers = self.offers();
        let place = offers.iter().position(|(_, offerer)| Arc::ptr_eq(offerer, stream))?;
        offers.remove(place).map(|_| Reply::ok("withdrawn"))
    }

    fn offers(&self) -> MutexGuard<'_, VecDeque<(String, Arc<TcpStream>)>> {
        self.offers.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
