//! What all the versions of one bundle share, on the way to its final text.

use anyhow::Result;

use super::emit::{self, Adjustments, Emitted, Layout, Style};
use super::model::Crate;
use super::reach::Plan;
use super::verify::Checker;

pub(super) struct Analysis<'a> {
    pub solution: &'a Crate,
    /// It stays the same however much is pruned, so that compiled versions can be compared.
    pub layout: Layout,
    pub style: Style<'a>,
    pub checker: Checker<'a>,
}

impl Analysis<'_> {
    pub fn emit(&self, plan: &Plan, style: Style, adjustments: &Adjustments) -> Result<Emitted> {
        emit::emit(self.solution, plan, &self.layout, style, adjustments)
            .map_err(|refusal| self.solution.refuse(&refusal))
    }
}
