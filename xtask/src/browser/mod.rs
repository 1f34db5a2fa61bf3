//! The browser extensions, on loopback: Competitive Companion posts problems, cph-submit asks for a
//! text to submit, and pasteup's own does both. No judge is ever contacted.

mod companion;
mod extension;
mod handover;
mod http;
mod inbox;
mod offers;
mod server;
mod user_files;

pub(crate) use extension::write_extension;
pub(crate) use handover::Handover;
pub(crate) use inbox::listen;
pub(crate) use offers::{Offer, Receipt, Taker};
pub(crate) use user_files::has_extension;
