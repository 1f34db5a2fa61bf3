//! All that pasteup knows of LeetCode, where the judge calls the solution.
//!
//! `declarations` is what the judge puts around a solution, `signatures` reads what the solution
//! offers, and `driver` joins the two into a program. `answers` compares its results, and `page`
//! reads a copied problem.

pub(crate) mod answers;
pub(crate) mod declarations;
pub(crate) mod driver;
pub(crate) mod page;
mod signatures;
pub(crate) mod starter_code;
mod types;
