//! How the methods of one problem grow: measured on inputs of rising size, named, and drawn.

mod cells;
mod counter;
mod fit;
mod measure;
mod plot;
mod sizes;
mod steps;
mod table;

pub(crate) use counter::Counter;
pub(crate) use measure::{Measurements, Method};
pub(crate) use plot::{SVG_MARK, svg, terminal_plot};
pub(crate) use sizes::Ladder;
pub(crate) use table::{findings, json, table};
