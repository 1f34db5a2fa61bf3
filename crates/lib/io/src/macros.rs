//! Reading by declaration, in proconio's grammar.
//!
//! ```
//! use algo_io::{Input, input, read_value};
//!
//! let mut text = Input::new("2  1 2 7  2 3 -1  ab  3 4 5 6  9".as_bytes());
//! input! {
//!     from text, // A solution leaves this out, and reads standard input.
//!     m: usize,
//!     edges: [(Usize1, Usize1, i64); m],
//!     mut word: Chars,
//!     counted: [u32],
//! }
//! word.reverse();
//! assert_eq!((edges, word, counted), (vec![(0, 1, 7), (1, 2, -1)], vec!['b', 'a'], vec![4, 5, 6]));
//! assert_eq!(read_value!(from text, Usize1), 8);
//! ```

/// Declares variables and reads them, in O(their text): `input! { n: usize, mut a: [i64; n] }`.
///
/// | Kind | Reads |
/// |---|---|
/// | a type | any [`Readable`](crate::Readable) |
/// | `Usize1`, `Isize1` | an integer, less one |
/// | `Chars`, `Bytes` | a word, as a `Vec<char>` or a `Vec<u8>` |
/// | `[kind; len]`, `[kind]` | a `Vec`; `len` is any integer, and the second reads it first |
/// | `(kind, kind)` | a tuple |
///
/// Those four names are part of the grammar, and need no import. It panics if the input does not
/// hold the values.
#[macro_export]
#[doc(alias = "proconio", alias = "scanf", alias = "cin", alias = "입력")]
#[doc(alias = "input_interactive")]
#[doc(alias = "Usize1", alias = "Isize1", alias = "Chars", alias = "Bytes")]
#[doc(alias = "1-based", alias = "1-indexed", alias = "one_based", alias = "OneBased")]
macro_rules! input {
    (@$from:ident) => {};
    (@$from:ident mut $name:tt: $($rest:tt)*) => { $crate::input!(@$from [mut $name] = $($rest)*); };
    (@$from:ident $name:tt: $($rest:tt)*) => { $crate::input!(@$from [$name] = $($rest)*); };
    (@$from:ident [$($name:tt)*] = $kind:tt $(, $($rest:tt)*)?) => {
        let $($name)* = $crate::read_value!(@$from $kind);
        $crate::input!(@$from $($($rest)*)?);
    };
    (@$from:ident [$($name:tt)*] = $kind:ty $(, $($rest:tt)*)?) => {
        $crate::input!(@$from [$($name)*] = $kind, $($($rest)*)?);
    };
    (@$($rest:tt)*) => { ::std::compile_error!("write `name: type`, with commas between"); };
    (from $source:expr, $($rest:tt)*) => {
        let from = &mut $source;
        $crate::input!(@from $($rest)*);
    };
    ($($rest:tt)*) => { $crate::input!(from $crate::Input::stdin(), $($rest)*); };
}

/// Reads one value of a kind that [`input!`] takes, in O(its text): `read_value!([Usize1; n])`.
#[macro_export]
macro_rules! read_value {
    (@$from:ident Usize1) => { $from.read::<usize>().checked_sub(1).expect("expected an index from 1, found 0") };
    (@$from:ident Isize1) => { $from.read::<isize>() - 1 };
    (@$from:ident Chars) => { $from.chars() };
    (@$from:ident Bytes) => { $from.word() };
    (@$from:ident [$kind:tt; $len:expr]) => {{
        let len = $len;
        (0..len).map(|_| $crate::read_value!(@$from $kind)).collect::<::std::vec::Vec<_>>()
    }};
    (@$from:ident [$kind:tt]) => { $crate::read_value!(@$from [$kind; $from.read::<usize>()]) };
    (@$from:ident [$kind:ty; $len:expr]) => { $crate::read_value!(@$from [$kind; $len]) };
    (@$from:ident ($($kind:tt),* $(,)?)) => { ($($crate::read_value!(@$from $kind),)*) };
    (@$from:ident ($($rest:tt)*)) => { $crate::read_value!(@$from {} $($rest)*,) };
    // In a tuple, each type of several tokens is made one.
    (@$from:ident {$($kind:tt)*} $(,)?) => { $crate::read_value!(@$from ($($kind),*)) };
    (@$from:ident {$($kind:tt)*} $next:tt, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident {$($kind:tt)*} $next:ty, $($rest:tt)*) => { $crate::read_value!(@$from {$($kind)* $next} $($rest)*) };
    (@$from:ident $kind:ty) => { $from.read::<$kind>() };
    (from $source:expr, $($kind:tt)*) => {{
        let from = &mut $source;
        $crate::read_value!(@from $($kind)*)
    }};
    ($($kind:tt)*) => { $crate::read_value!(from $crate::Input::stdin(), $($kind)*) };
}
