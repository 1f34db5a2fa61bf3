//! All that pasteup knows of LeetCode, where the judge calls the solution. The rest of the tool
//! reaches it through the `Convention` of a judge.
//!
//! | To | See |
//! |---|---|
//! | run a solution | `signatures` reads it, `starter_signature` is what the judge expects, `shapes` knows the special problems, `declarations` is what the judge adds, `driver` writes the `main`, and `call` runs it |
//! | judge its results | `answers`, and `chance` where they are random |
//! | import a problem | `page`, from a copy or the site's `record` and its `html`, through `examples`, `statement` and `starter_code`; `guess` stands in for the last |
//! | bundle one of a repository's modules | `extract` |
//! | stress it | `bounds` reads the constraints, and `inputs` draws cases within them |

mod answers;
mod bounds;
pub(crate) mod call;
mod chance;
mod declarations;
pub(crate) mod driver;
mod examples;
pub(crate) mod extract;
mod guess;
mod harness;
mod html;
mod inputs;
pub(crate) mod page;
mod record;
mod shapes;
mod signatures;
pub(crate) mod skeleton;
pub(crate) mod starter_code;
mod starter_signature;
mod statement;
mod text;
mod types;

pub(crate) use harness::LeetCode;
pub(crate) use inputs::Inputs;
