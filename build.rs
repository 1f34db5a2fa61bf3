//! Finds the problems and writes their tests, by the same script that `pasteup init` hands out.

include!("xtask/templates/workspace/build.rs");
