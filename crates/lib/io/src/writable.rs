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

use crate::{Output, Writable};

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        T::write_slice(self, out);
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

macro_rules! write_unsigned {
    ($print:ident: $($Unsigned:ty)*) => {$(
        impl Writable for $Unsigned {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                out.$print(*self as _);
            }
        }
    )*};
}
write_unsigned!(integer: u16 u32 u64 usize);
write_unsigned!(wide_integer: u128);

macro_rules! write_signed {
    ($print:ident: $($Signed:ty)*) => {$(
        impl Writable for $Signed {
            #[inline(always)]
            fn write(&self, out: &mut Output) {
                out.minus_if(*self < 0);
                out.$print(self.unsigned_abs() as _);
            }
        }
    )*};
}
write_signed!(integer: i8 i16 i32 i64 isize);
write_signed!(wide_integer: i128);

macro_rules! write_by_display {
    ($($Type:ty),*) => {$(
        impl Writable for $Type {
            fn write(&self, out: &mut Output) {
                out.bytes(self.to_string().as_bytes());
            }
        }
    )*};
}
write_by_display!(bool, f32, f64, std::fmt::Arguments<'_>);

impl Writable for str {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

impl Writable for String {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.as_bytes());
    }
}

impl Writable for char {
    #[inline]
    fn write(&self, out: &mut Output) {
        out.bytes(self.encode_utf8(&mut [0; 4]).as_bytes());
    }

    fn write_slice(word: &[char], out: &mut Output) {
        String::from_iter(word).write(out);
    }
}

impl Writable for u8 {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        out.integer((*self).into());
    }

    fn write_slice(word: &[u8], out: &mut Output) {
        let is_text = |&byte: &u8| byte >= b' ' || byte == b'\n';
        assert!(word.iter().all(is_text), "bytes print as text: for numbers, use `out.words(..)`");
        out.bytes(word);
    }
}

macro_rules! write_tuple {
    ($($Part:ident $index:tt),+) => {
        impl<$($Part: Writable),+> Writable for ($($Part),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$index);)+
            }
        }
    };
}
write_tuple!(A 0, B 1);
write_tuple!(A 0, B 1, C 2);
write_tuple!(A 0, B 1, C 2, D 3);
write_tuple!(A 0, B 1, C 2, D 3, E 4);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6);
write_tuple!(A 0, B 1, C 2, D 3, E 4, F 5, G 6, H 7);
