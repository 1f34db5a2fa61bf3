//! The texts that wait for the browser.
//!
//! An offer stands only while the connection of its `submit` is open: nothing is sent after a Ctrl-C.

use std::io::Read;
use std::net::TcpStream;
use std::sync::atomic::{AtomicU64, Ordering::Relaxed};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use serde::{Deserialize, Serialize};
use serde_json::json;

use super::http::{self, Reply};
use crate::common::config::Config;
use crate::workspace::url::Address;

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) struct Offer {
    /// The problem's page.
    pub url: String,
    pub text: String,
    pub taker: Taker,
}

#[derive(PartialEq, Serialize, Deserialize)]
pub(crate) enum Taker {
    /// It fills in the judge's form, and submits that.
    CphSubmit { problem: String, language: u64 },
    /// pasteup's own extension writes the text into the editor of the problem's tab.
    Tab,
}

/// What came of an offer.
#[derive(Serialize, Deserialize)]
pub(crate) enum Receipt {
    Taken,
    /// Nothing asked for it in time.
    Withdrawn,
    Refused(String),
}

/// What a tab says once it has tried to write an offer's text.
#[derive(Deserialize)]
pub(super) struct TabReport {
    id: u64,
    /// Empty if there was none.
    fault: String,
}

struct HeldOffer {
    id: u64,
    offer: Offer,
    offerer: Arc<TcpStream>,
}

#[derive(Default)]
pub(super) struct Offers {
    waiting: Mutex<Vec<HeldOffer>>,
    count: AtomicU64,
}

impl Offers {
    /// Keeps an offer until it is taken, or until its `submit` hangs up, and answers that.
    pub(super) fn hold(&self, offer: Offer, offerer: &Arc<TcpStream>) {
        let (id, mut waiting) = (self.count.fetch_add(1, Relaxed), self.waiting());
        if waiting.iter().any(|it| it.offer == offer) {
            return answer(offerer, &Receipt::Refused("another `submit` offers that text".into()));
        }
        waiting.push(HeldOffer { id, offer, offerer: Arc::clone(offerer) });
        drop(waiting);
        let _ = offerer.set_read_timeout(None).and_then(|()| (&**offerer).read(&mut [0]));
        self.settle(id, &Receipt::Withdrawn);
    }

    /// Answers cph-submit, which gets each text once.
    pub(super) fn give_to_cph_submit(&self, asker: &TcpStream) {
        let taken = self.waiting().extract_if(.., |it| it.offer.taker != Taker::Tab).next();
        let Some(HeldOffer {
            offer: Offer { url, text, taker: Taker::CphSubmit { problem, language } },
            offerer,
            ..
        }) = taken
        else {
            return http::send(asker, &Reply::json(&json!({"empty": true})));
        };
        let form = json!({
            "empty": false, "url": url, "problemName": problem, "sourceCode": text, "languageId": language,
        });
        http::send(asker, &Reply::json(&form));
        answer(&offerer, &Receipt::Taken);
    }

    /// The text for the tab that shows `url`. It waits on until the tab has reported.
    pub(super) fn show_to_tab(&self, url: &str) -> Reply {
        let address = |url: &str| Address::parse(url, Config::built_in());
        // The site records what happens in a contest's editor.
        let page = address(url).filter(|it| it.is_exact && it.contest.is_none());
        let is_its = |offer: &Offer| offer.taker == Taker::Tab && address(&offer.url) == page;
        let waiting = self.waiting();
        let found = waiting.iter().find(|it| page.is_some() && is_its(&it.offer));
        Reply::json(&found.map_or(json!({}), |it| json!({"id": it.id, "text": it.offer.text})))
    }

    pub(super) fn hear_from_tab(&self, TabReport { id, fault }: TabReport) {
        self.settle(id, &if fault.is_empty() { Receipt::Taken } else { Receipt::Refused(fault) });
    }

    fn settle(&self, id: u64, receipt: &Receipt) {
        self.waiting().extract_if(.., |it| it.id == id).for_each(|it| answer(&it.offerer, receipt));
    }

    fn waiting(&self) -> MutexGuard<'_, Vec<HeldOffer>> {
        self.waiting.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

fn answer(offerer: &TcpStream, receipt: &Receipt) {
    http::send(offerer, &Reply::json(&json!(receipt)));
}
