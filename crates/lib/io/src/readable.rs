//! How values are read.
//!
//! ```
//! use algo_io::Input;
//!
//! let (u, v, cost): (usize, char, [u32; 2]) = Input::new(&b"1 x 7 9"[..]).read();
//! assert_eq!((u, v, cost), (1, 'x', [7, 9]));
//! ```

use crate::{Input, Readable, digits};

macro_rules! read_integers {
    ($parser:ident: $($Integer:ty)*) => {$(
        impl Readable for $Integer {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                match input.quick_integer(digits::$parser) {
                    Some(value) => value,
                    None => input.parse(stringify!($Integer)),
                }
            }
        }
    )*};
}
read_integers!(parse_u8: u8);
read_integers!(parse_u64: u16 u32 u64 usize);
read_integers!(parse_i64: i8 i16 i32 i64 isize);
read_integers!(parse_u128: u128);
read_integers!(parse_i128: i128);

macro_rules! read_by_parsing {
    ($($Type:ty)*) => {$(
        impl Readable for $Type {
            fn read(input: &mut Input) -> Self {
                input.parse(stringify!($Type))
            }
        }
    )*};
}
read_by_parsing!(bool f32 f64 char String);

/// A word, as its characters.
impl Readable for Vec<char> {
    fn read(input: &mut Input) -> Self {
        input.chars()
    }
}

impl<T: Readable, const N: usize> Readable for [T; N] {
    #[inline]
    fn read(input: &mut Input) -> Self {
        // A loop, not a closure, so that a failure names the caller's line.
        let mut values = [(); N].map(|()| None);
        for value in &mut values {
            *value = Some(input.read());
        }
        values.map(Option::unwrap)
    }
}

macro_rules! read_tuple {
    ($($Part:ident)+) => {
        impl<$($Part: Readable),+> Readable for ($($Part),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($Part::read(input)),+)
            }
        }
    };
}
read_tuple!(A B);
read_tuple!(A B C);
read_tuple!(A B C D);
read_tuple!(A B C D E);
read_tuple!(A B C D E F);
read_tuple!(A B C D E F G);
read_tuple!(A B C D E F G H);
