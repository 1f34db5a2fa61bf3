//! The two browser extensions, on loopback: Competitive Companion posts problems, and cph-submit
//! asks for a text to submit. No judge is ever contacted.

mod handover;
mod http;
mod server;

pub(crate) use handover::{Offer, hand_over};
pub(crate) use http::Reply;
pub(crate) use server::listen;
