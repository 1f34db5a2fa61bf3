//! pasteup's library and your own code, behind one name. Your own goes in `crates/lib/mine`.

pub extern crate mine;
pub use pasteup_algo::*;

/// Every item that a solution may need, for one `use` line.
pub mod prelude {
    #[allow(unused_imports)]
    pub use mine::*;
    pub use pasteup_algo::prelude::*;
}
