//! Division of magnitudes.

use crate::limbs::{Limb, compare, difference, product, sum, trimmed};

/// Up to this many limbs in the divisor or the quotient, long division is the faster.
const SHORT: usize = 48;

/// The quotient and the remainder. `b` is not zero.
pub(crate) fn divide<const RADIX: u32>(a: &[u32], b: &[u32]) -> (Vec<u32>, Vec<u32>) {
    if compare(a, b).is_lt() {
        return (Vec::new(), a.to_vec());
    }
    let quotient_len = a.len() - b.len() + 1;
    if quotient_len.min(b.len()) <= SHORT {
        return long_division::<RADIX>(a, b);
    }
    // Barrett's method: long division whose digits are `step` limbs, each guessed to within one.
    let step = quotient_len / (quotient_len / b.len() + 2) + 1;
    let inverse = reciprocal::<RADIX>(b, step + 1);
    let (mut quotient, mut rest) = (vec![0; quotient_len], a[quotient_len..].to_vec());
    for (place, low) in quotient.rchunks_mut(step).zip(a[..quotient_len].rchunks(step)) {
        rest = joined(low, &rest);
        let guess = product::<RADIX>(above(&rest, b.len() - 2), &inverse);
        let mut digit = trimmed(above(&guess, step + 3).to_vec());
        if !digit.is_empty() {
            digit = difference::<RADIX>(&digit, &[1]);
        }
        rest = difference::<RADIX>(&rest, &product::<RADIX>(&digit, b));
        while compare(&rest, b).is_ge() {
            (digit, rest) = (sum::<RADIX>(&digit, &[1]), difference::<RADIX>(&rest, b));
        }
        place[..digit.len()].copy_from_slice(&digit);
    }
    (trimmed(quotient), rest)
}

/// BASE^(`b.len()` + `precision`) / b, to within 2, by Newton's step from x to 2x - bx².
fn reciprocal<const RADIX: u32>(b: &[u32], precision: usize) -> Vec<u32> {
    let b = above(b, b.len().saturating_sub(precision + 3));
    if precision <= SHORT {
        return long_division::<RADIX>(&joined(&vec![0; b.len() + precision], &[1]), b).0;
    }
    let half = precision / 2 + 2;
    let x = reciprocal::<RADIX>(b, half);
    let doubled = joined(&vec![0; precision - half], &sum::<RADIX>(&x, &x));
    let taken = product::<RADIX>(&product::<RADIX>(&x, &x), b);
    difference::<RADIX>(&doubled, above(&taken, b.len() + 2 * half - precision))
}

/// Drops the lowest `count` limbs.
fn above(limbs: &[u32], count: usize) -> &[u32] {
    &limbs[count.min(limbs.len())..]
}

fn joined(low: &[u32], high: &[u32]) -> Vec<u32> {
    trimmed([low, high].concat())
}

fn long_division<const RADIX: u32>(a: &[u32], b: &[u32]) -> (Vec<u32>, Vec<u32>) {
    let base = i64::from(Limb::<RADIX>::BASE);
    // Going by the divisor's top two limbs, a digit is right, or too large by one.
    let cut = b.len().saturating_sub(2);
    let top = |limbs: &[u32]| {
        limbs[cut..].iter().rev().fold(0, |value, &limb| value * base as u128 + u128::from(limb))
    };
    let (mut rest, divisor) = ([a, &[0]].concat(), top(b));
    let mut quotient = vec![0; a.len() - b.len() + 1];
    for (i, digit) in quotient.iter_mut().enumerate().rev() {
        let window = &mut rest[i..=i + b.len()];
        *digit = (top(window) / divisor) as u32;
        // Adds a multiple of b to the window, and returns the carry out of it.
        let mut add_multiple = |factor: i64| {
            window.iter_mut().zip(b.iter().chain(&[0])).fold(0, |carry, (limb, &other)| {
                let total = i64::from(*limb) + factor * i64::from(other) + carry;
                *limb = total.rem_euclid(base) as u32;
                total.div_euclid(base)
            })
        };
        if add_multiple(-i64::from(*digit)) < 0 {
            add_multiple(1);
            *digit -= 1;
        }
    }
    (trimmed(quotient), trimmed(rest))
}
