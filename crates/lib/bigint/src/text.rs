//! Reading and printing in decimal, both in linear time.

use crate::{BigInt, limbs::trimmed};
use algo_io::{Input, Output, Readable, Writable};
use std::{fmt, str::FromStr};

/// The text was not one or more decimal digits after an optional `+` or `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseBigIntError;

impl fmt::Display for ParseBigIntError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("not a decimal integer")
    }
}

impl std::error::Error for ParseBigIntError {}

impl FromStr for BigInt {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<Self, ParseBigIntError> {
        let digits = text.strip_prefix(['+', '-']).unwrap_or(text).as_bytes();
        if digits.is_empty() || !digits.iter().all(u8::is_ascii_digit) {
            return Err(ParseBigIntError);
        }
        let limb = |nine: &[u8]| nine.iter().fold(0, |limb, d| limb * 10 + u32::from(d - b'0'));
        Ok(Self::signed(text.starts_with('-'), trimmed(digits.rchunks(9).map(limb).collect())))
    }
}

impl Readable for BigInt {
    #[track_caller]
    fn read(input: &mut Input) -> Self {
        let word: String = input.read();
        word.parse().unwrap_or_else(|_| panic!("expected an integer, found {word:?}"))
    }
}

impl BigInt {
    /// The top limb, and the digits of all the others.
    fn top_and_digits(&self) -> (u32, Vec<u8>) {
        let (&top, lower) = self.limbs.split_last().unwrap_or((&0, &[]));
        let mut digits = Vec::with_capacity(9 * lower.len());
        for mut limb in lower.iter().rev().copied() {
            let mut nine = [b'0'; 9];
            for digit in nine.iter_mut().rev() {
                *digit += (limb % 10) as u8;
                limb /= 10;
            }
            digits.extend(nine);
        }
        (top, digits)
    }
}

impl Writable for BigInt {
    fn write(&self, out: &mut Output) {
        let (top, digits) = self.top_and_digits();
        out.print(if self.negative { -i64::from(top) } else { top.into() });
        out.bytes(&digits);
    }
}

impl fmt::Display for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let (top, digits) = self.top_and_digits();
        let text = top.to_string() + &String::from_utf8_lossy(&digits);
        formatter.pad_integral(!self.negative, "", &text)
    }
}

impl fmt::Debug for BigInt {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
