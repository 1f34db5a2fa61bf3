//! Debug prints that cost nothing on the judge.

/// Whether [`debug!`] prints.
#[doc(hidden)]
pub const IS_LOCAL: bool = cfg!(any(pasteup_local, debug_assertions));

/// Prints `file:line a = .., b = ..` to standard error in a local run, in O(printed length).
///
/// It prints only under `cfg(any(pasteup_local, debug_assertions))`. Otherwise its arguments are
/// not evaluated, and a paste leaves its calls out. It borrows its arguments, which are `Debug`.
///
/// ```
/// let (n, path) = (3, vec![0, 2]);
/// algo_io::debug!(n, path, n + 1); // main.rs:2 n = 3, path = [0, 2], n + 1 = 4
/// ```
#[macro_export]
#[doc(alias = "pasteup:local")]
#[doc(alias = "dbg", alias = "디버그")]
macro_rules! debug {
    ($($value:expr),* $(,)?) => {
        if $crate::IS_LOCAL {
            let parts: &[::std::string::String] =
                &[$(::std::format!("{} = {:?}", ::std::stringify!($value), &$value)),*];
            ::std::eprintln!("{}:{} {}", ::std::file!(), ::std::line!(), parts.join(", "));
        }
    };
}
