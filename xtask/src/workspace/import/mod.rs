//! From a name, a copied page or a browser's post to a problem's folder.

pub(crate) mod additions;
mod copied;
mod draft;
mod naming;
mod samples;
mod tolerance;

pub(crate) use copied::shape_of_page;
pub(crate) use draft::Draft;
pub(crate) use naming::Wanted;
