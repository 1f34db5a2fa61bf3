//! The server that the extensions talk to.
//!
//! A `submit` in another terminal finds the port taken, and so posts its text to `/offer`.

use std::io;
use std::net::{Ipv4Addr, Ipv6Addr, SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::thread;

use anyhow::{Context, Result, anyhow};
use serde::de::DeserializeOwned;

use super::http::{self, Reply, Request, Route};
use super::offers::Offers;
use super::user_files::{self, Secrets};
use crate::common::terminal::{harmless, warn};

/// The ports that Competitive Companion posts to without being told. cph-submit asks at the first.
const PORTS: [u16; 7] = [27121, 10043, 10045, 10042, 6174, 4244, 1327];

/// Connections past this many are dropped.
const MAX_CONNECTIONS: usize = 64;

/// What `GET /pasteup` answers: the server stays, or it ends with its own `submit`.
pub(super) const LISTENING: &str = "pasteup is listening";
pub(super) const SUBMITTING: &str = "pasteup is submitting";

/// Takes a post that holds a problem.
type OnPost = Box<dyn Fn(&Request) -> Reply + Send + Sync>;

struct Server {
    on_post: Option<OnPost>,
    secrets: Secrets,
    offers: Offers,
    open: AtomicUsize,
}

/// Serves the extensions in the background, on `port` or else the first free one of theirs.
pub(crate) fn listen(
    port: Option<u16>,
    on_post: impl Fn(&Request) -> Reply + Send + Sync + 'static,
) -> Result<SocketAddr> {
    let listener = match port {
        Some(port) => bind(port).map_err(|cause| anyhow!("cannot listen on port {port}: {cause}\nhelp: give another --port"))?,
        None => PORTS.into_iter().find_map(|port| bind(port).ok()).context(
            "all of Competitive Companion's ports are in use\nhelp: add one in its settings, and give it as --port",
        )?,
    };
    let secrets = Secrets::new();
    if let Err(cause) = secrets.save(listener.local_addr()?.port()) {
        warn(format_args!("cannot save this server's password, so `submit` needs --copy: {cause}"));
    }
    Ok(start(listener, secrets, Some(Box::new(on_post)))?)
}

pub(super) fn bind(port: u16) -> io::Result<TcpListener> {
    TcpListener::bind((Ipv4Addr::LOCALHOST, port))
}

/// Serves in the background for as long as the process lasts.
pub(super) fn start(
    listener: TcpListener,
    secrets: Secrets,
    on_post: Option<OnPost>,
) -> io::Result<SocketAddr> {
    let address = listener.local_addr()?;
    // A browser may try `localhost` by IPv6 first.
    let second = TcpListener::bind((Ipv6Addr::LOCALHOST, address.port())).ok();
    let server = Arc::new(Server { on_post, secrets, offers: Offers::default(), open: 0.into() });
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
                    if let Some(reply) = http::receive(&stream)
                        .and_then(|it| self.answer(&it, &stream))
                        .unwrap_or_else(Some)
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
    fn answer(&self, request: &Request, stream: &Arc<TcpStream>) -> Result<Option<Reply>, Reply> {
        let is_from_user = request.password.as_ref() == Some(&self.secrets.password);
        if request.route == Route::TabPoll && !user_files::has_extension() {
            let _ = user_files::note_extension();
        }
        Ok(Some(match (request.route, &self.on_post) {
            (Route::Problem | Route::Record, Some(on_post)) => on_post(request),
            (Route::Problem | Route::Record, None) => {
                Reply::failure("`pasteup submit` takes no problems")
            }
            (Route::Identity, None) => Reply::ok(SUBMITTING),
            (Route::Identity, _) if is_from_user => Reply::ok(&self.secrets.countersign),
            (Route::Identity, _) => Reply::ok(LISTENING),
            (Route::Offer, _) if is_from_user => {
                self.offers.hold(parse(request)?, stream);
                return Ok(None);
            }
            (Route::Offer, _) => {
                Reply::forbidden("only your own `pasteup submit` may offer a text")
            }
            (Route::CphPoll, _) => {
                self.offers.give_to_cph_submit(stream);
                return Ok(None);
            }
            (Route::TabPoll, _) => self.offers.show_to_tab(&request.query),
            (Route::TabReport, _) => {
                self.offers.hear_from_tab(parse(request)?);
                Reply::ok("noted")
            }
        }))
    }
}

fn parse<T: DeserializeOwned>(request: &Request) -> Result<T, Reply> {
    serde_json::from_slice(&request.body).map_err(|cause| Reply::bad_request(cause.to_string()))
}
