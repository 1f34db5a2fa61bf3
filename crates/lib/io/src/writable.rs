//! How values are printed.
//!
//! ```
//! use algo_io::{Output, Writable};
//!
//! struct Fraction(i32, i32);
//!
//! impl Writable for Fraction {
//!     fn write(&self, out: &mut Output) {
//!         out.print(format_args!("{}/{}", self.0, self.1));
//!     }
//! }
//!
//! let mut printed = Vec::new();
//! Output::new(&mut printed).words([Fraction(1, 2), Fraction(-2, 3)]);
//! assert_eq!(printed, b"1/2 -2/3\n");
//! ```

use crate::Output;

/// A type that [`Output`] can print.
///
/// Numbers, characters, strings and `format_args!` print as `Display` has them; a `u8` is a number.
/// Tuples, slices, arrays and vectors print their parts with one space between them, and a part
/// that prints nothing takes no space.
pub trait Writable {
    /// Prints the value, with nothing before or after it.
    fn write(&self, out: &mut Output);
}

macro_rules! writable {
    ($($T:ty),* => |$value:ident, $out:ident| $print:expr) => {$(
        impl Writable for $T {
            #[inline(always)]
            fn write(&self, $out: &mut Output) {
                let $value = self;
                $print
            }
        }
    )*};
}
writable!(u8, u16, u32, u64, u128, usize => |n, out| out.integer(*n as _));
writable!(i8, i16, i32, i64, i128, isize => |n, out| {
    if *n < 0 {
        out.byte(b'-');
    }
    out.integer(n.unsigned_abs() as _);
});
writable!(str, String => |text, out| out.bytes(text.as_bytes()));
writable!(char => |letter, out| letter.encode_utf8(&mut [0; 4]).write(out));
writable!(f32, f64, std::fmt::Arguments<'_> => |value, out| value.to_string().write(out));

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        let start = out.printed();
        self.iter().for_each(|value| out.spaced(start, value));
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

macro_rules! tuples {
    ($($($T:ident $i:tt)+),*) => {$(
        impl<$($T: Writable),+> Writable for ($($T),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$i);)+
            }
        }
    )*};
}
tuples!(A 0 B 1, A 0 B 1 C 2, A 0 B 1 C 2 D 3, A 0 B 1 C 2 D 3 E 4, A 0 B 1 C 2 D 3 E 4 F 5);
