//! The two browser extensions, on loopback: Competitive Companion posts problems, and cph-submit
//! asks for a text to submit. No judge is ever contacted.

mod companion;
mod handover;
mod http;
mod inbox;
mod server;

pub(crate) use handover::{Offer, hand_over};
pub(crate) use inbox::listen;
