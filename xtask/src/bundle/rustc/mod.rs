//! The one place that runs the compiler: finding it, calling it, and reading what it says.

mod compile;
pub(crate) mod diagnostics;
mod inputs;
mod toolchain;

pub(crate) use self::compile::{Answer, Compilation, Rejected, SOURCE_NAME};
pub(crate) use self::inputs::InputFiles;
pub(crate) use self::toolchain::Rustc;
