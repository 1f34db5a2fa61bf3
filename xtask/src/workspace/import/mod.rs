//! From a name, a copied page or a browser's post to a problem's folder.

pub(crate) mod additions;
mod copied;
mod draft;
mod limits;
mod many_tests;
mod naming;
pub(super) mod samples;
mod tolerance;

pub(crate) use copied::{shape_of_page, visible};
pub(crate) use draft::{Draft, Joined, PartialPage, Saved};
pub(crate) use many_tests::has_many_tests;
pub(crate) use naming::Wanted;
