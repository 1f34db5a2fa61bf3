//! Reading and printing, both in linear time.

use crate::BigNumber;
use crate::limbs::{digits, trimmed};
use algo_io::{Input, Output, Readable, Writable};
use std::{fmt, str::FromStr};

/// The text was not one or more digits after an optional `+` or `-`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct ParseBigIntError;

impl fmt::Display for ParseBigIntError {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        formatter.write_str("not a decimal integer")
    }
}

impl std::error::Error for ParseBigIntError {}

impl<const RADIX: u32> FromStr for BigNumber<RADIX> {
    type Err = ParseBigIntError;

    fn from_str(text: &str) -> Result<Self, ParseBigIntError> {
        Self::parse(text.as_bytes()).ok_or(ParseBigIntError)
    }
}

impl<const RADIX: u32> Readable for BigNumber<RADIX> {
    #[track_caller]
    fn read(input: &mut Input) -> Self {
        let word = input.word();
        Self::parse(&word).unwrap_or_else(|| {
            panic!("expected an integer, found {:?}", String::from_utf8_lossy(&word))
        })
    }
}

impl<const RADIX: u32> BigNumber<RADIX> {
    fn parse(text: &[u8]) -> Option<Self> {
        let unsigned = if let [b'+' | b'-', rest @ ..] = text { rest } else { text };
        // With no branch on a digit's kind, which would be as good as random.
        let value = |digit: u8| {
            u32::from((digit & 31) + if digit < b'A' { 0 } else { 25 }).wrapping_sub(16)
        };
        let is_valid = unsigned
            .iter()
            .fold(true, |all, &digit| all & digit.is_ascii_alphanumeric() & (value(digit) < RADIX));
        let limb = |part: &[u8]| part.iter().fold(0, |limb, &digit| limb * RADIX + value(digit));
        let limbs = unsigned.rchunks(digits(RADIX)).map(limb);
        (is_valid && !unsigned.is_empty())
            .then(|| Self::signed(text[0] == b'-', trimmed(limbs.collect())))
    }

    /// Hands over the digits of the magnitude, a few limbs at a time.
    fn spell(&self, mut take: impl FnMut(&[u8])) {
        let (limbs, width) =
            (if self.limbs.is_empty() { &[0] } else { &self.limbs[..] }, digits(RADIX));
        let mut zeros = width - 1 - limbs[limbs.len() - 1].max(1).ilog(RADIX) as usize;
        let mut buffer = [0; 8 * 30];
        for group in limbs.rchunks(8) {
            for (part, &limb) in buffer.chunks_exact_mut(width).zip(group.iter().rev()) {
                let mut rest = limb;
                for digit in part.iter_mut().rev() {
                    *digit = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ"[(rest % RADIX) as usize];
                    rest /= RADIX;
                }
            }
            take(&buffer[std::mem::take(&mut zeros)..group.len() * width]);
        }
    }
}

impl<const RADIX: u32> Writable for BigNumber<RADIX> {
    fn write(&self, out: &mut Output) {
        if self.negative {
            out.bytes(b"-");
        }
        self.spell(|digits| out.bytes(digits));
    }
}

impl<const RADIX: u32> fmt::Display for BigNumber<RADIX> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let mut text = Vec::new();
        self.spell(|digits| text.extend_from_slice(digits));
        formatter.pad_integral(!self.negative, "", &String::from_utf8_lossy(&text))
    }
}

impl<const RADIX: u32> fmt::Debug for BigNumber<RADIX> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
