//! Reading and printing, both in linear time.

use crate::BigNumber;
use crate::limbs::{digits, trimmed};
use algo_io::{Input, Output, Readable, Writable};
use std::{fmt, str::FromStr};

const SYMBOLS: &[u8] = b"0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZ";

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
        if let Some(value) = (RADIX == 10).then(|| input.quick_i64()).flatten() {
            return Self::from_short(value);
        }
        // SAFETY: nothing is read before this returns.
        let word = unsafe { input.lend_word() };
        assert!(!word.is_empty(), "expected an integer, found the end of input");
        Self::parse(word).unwrap_or_else(|| {
            panic!("expected an integer, found {:?}", String::from_utf8_lossy(word))
        })
    }
}

impl<const RADIX: u32> BigNumber<RADIX> {
    /// The value of each byte as a digit. What is no digit has a value past every limb.
    const VALUES: [u32; 256] = {
        let (mut values, mut digit) = ([1 << 31; 256], 0);
        while digit < RADIX {
            values[SYMBOLS[digit as usize] as usize] = digit;
            values[SYMBOLS[digit as usize].to_ascii_lowercase() as usize] = digit;
            digit += 1;
        }
        values
    };

    /// The text of each number of two digits.
    const PAIRS: [[u8; 2]; 36 * 36] = {
        let (mut pairs, mut n, radix) = ([[0; 2]; 36 * 36], 0, RADIX as usize);
        while n < radix * radix {
            pairs[n] = [SYMBOLS[n / radix], SYMBOLS[n % radix]];
            n += 1;
        }
        pairs
    };

    const WIDTH: usize = digits(RADIX);

    fn parse(text: &[u8]) -> Option<Self> {
        let unsigned = &text[usize::from(matches!(text.first()?, b'+' | b'-'))..];
        let (values, mut all) = (&Self::VALUES, 0);
        let mut limb = |part: &[u8]| {
            part.iter().map(|&digit| values[usize::from(digit)]).fold(0u32, |limb, value| {
                all |= value;
                limb.wrapping_mul(RADIX).wrapping_add(value)
            })
        };
        let (top, whole) = unsigned.split_at(unsigned.len() % Self::WIDTH);
        let mut limbs = Vec::with_capacity(whole.len() / Self::WIDTH + 1);
        for part in whole.rchunks_exact(Self::WIDTH) {
            limbs.push(limb(part));
        }
        limbs.push(limb(top));
        (all < 1 << 31 && !unsigned.is_empty())
            .then(|| Self::signed(text[0] == b'-', trimmed(limbs)))
    }

    /// Hands over the digits of the magnitude, a few limbs at a time.
    fn spell(&self, mut take: impl FnMut(&[u8])) {
        let limbs = if self.limbs.is_empty() { &[0] } else { &self.limbs[..] };
        let top = limbs[limbs.len() - 1];
        let mut zeros = (1..Self::WIDTH as u32).filter(|&place| top < RADIX.pow(place)).count();
        let (pairs, mut buffer) = (&Self::PAIRS, [0; 8 * 30]);
        for group in limbs.rchunks(8) {
            for (part, &limb) in buffer.chunks_exact_mut(Self::WIDTH).zip(group.iter().rev()) {
                let mut rest = limb;
                for pair in part.rchunks_mut(2) {
                    pair.copy_from_slice(&pairs[(rest % RADIX.pow(2)) as usize][2 - pair.len()..]);
                    rest /= RADIX.pow(2);
                }
            }
            take(&buffer[std::mem::take(&mut zeros)..group.len() * Self::WIDTH]);
        }
    }
}

impl<const RADIX: u32> Writable for BigNumber<RADIX> {
    fn write(&self, out: &mut Output) {
        if let (10, Some((&top, rest))) = (RADIX, self.limbs.split_last()) {
            (i64::from(top) * (1 - 2 * i64::from(self.negative))).write(out);
            return rest.iter().rev().for_each(|&limb| out.nine_digits(limb));
        }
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
