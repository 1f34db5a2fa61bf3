//! `pasteup listen`.

use std::net::{Ipv4Addr, Ipv6Addr, TcpListener, TcpStream};
use std::path::Path;
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, PoisonError};
use std::thread;

use anyhow::{Context, Result};

use super::new::announce;
use crate::config::Config;
use crate::import::http::{self, Reply};
use crate::import::{Draft, companion};
use crate::problem::Workspace;
use crate::problem::url::{Address, folder_name};
use crate::status::Status;
use crate::target::workspace_root;
use crate::terminal::{harmless, tell, warn};

/// Connections past this many are dropped.
const MAX_CONNECTIONS: usize = 64;

pub(super) fn run(port: Option<u16>, here: &Path) -> Result<Status> {
    let root = workspace_root(here)?;
    Workspace::open(root)?;
    let bind = |port| TcpListener::bind((Ipv4Addr::LOCALHOST, port));
    let listener = match port {
        Some(port) => bind(port).map_err(|cause| anyhow::anyhow!("cannot listen on port {port}: {cause}\nhelp: give another --port"))?,
        None => companion::PORTS.into_iter().find_map(|port| bind(port).ok()).context(
            "all of Competitive Companion's ports are in use\nhelp: add one in its settings, and give it as --port",
        )?,
    };
    let address = listener.local_addr()?;
    // A browser may try `localhost` by IPv6 first.
    let second = TcpListener::bind((Ipv6Addr::LOCALHOST, address.port())).ok();
    tell(format_args!(
        "listening on {address}; press Competitive Companion's button on a problem or a contest"
    ));
    let (open, turn) = (&AtomicUsize::new(0), &Mutex::new(()));
    thread::scope(|scope| {
        for listener in [listener].into_iter().chain(second) {
            scope.spawn(move || {
                for stream in
                    listener.incoming().flatten().filter(|_| open.load(Relaxed) < MAX_CONNECTIONS)
                {
                    open.fetch_add(1, Relaxed);
                    scope.spawn(move || {
                        serve(&stream, root, turn);
                        open.fetch_sub(1, Relaxed);
                    });
                }
            });
        }
    });
    Ok(Status::Fine)
}

fn serve(stream: &TcpStream, root: &Path, turn: &Mutex<()>) {
    let outcome = http::receive(stream).and_then(|body| {
        let refusal = |status, error: anyhow::Error| Reply { status, text: format!("{error:#}") };
        let draft = companion::read(&body).map_err(|error| refusal(http::BAD_REQUEST, error))?;
        let _turn = turn.lock().unwrap_or_else(PoisonError::into_inner);
        take(&draft, root).map_err(|error| refusal(http::SERVER_ERROR, error))
    });
    if let Err(refusal) = &outcome {
        warn(format_args!("a request was not taken: {}", harmless(&refusal.text)));
    }
    http::send(
        stream,
        &outcome.map_or_else(|refusal| refusal, |text| Reply { status: http::OK, text }),
    );
}

/// Saves the problem, and returns its name.
fn take(draft: &Draft, root: &Path) -> Result<String> {
    let config = Config::load(root)?;
    let address = draft.url.as_deref().and_then(|url| Address::parse(url, config));
    let (judge, id) = match address {
        Some(Address { site, id: Some(id), .. }) => (config.of_folder(site), id),
        _ => (config.other(), folder_name(draft.title.as_deref().unwrap_or(""))),
    };
    let saved = draft.save(root, judge, &id)?;
    // The problem is safe by now, even if nobody reads our output any more.
    let _ = announce(draft, &saved);
    Ok(format!("{}/{id}", judge.name))
}
