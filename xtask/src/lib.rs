//! Bundles a Cargo binary into one file for an online judge, and judges it locally.

mod bundle;
mod cache;
mod files;
mod profile;
mod rustc;
