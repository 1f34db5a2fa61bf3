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
    if b.len() <= quotient_len + 1 {
        // Find the upper half of the quotient, then the lower.
        let (low, high) = a.split_at(quotient_len / 2);
        let (upper, rest) = divide::<RADIX>(high, b);
        let (mut quotient, rest) = divide::<RADIX>(&joined(low, &rest), b);
        quotient.resize(low.len(), 0);
        return (joined(&quotient, &upper), rest);
    }
    // The divisor's top limbs alone give the quotient, or one more than it.
    let cut = b.len() - quotient_len - 1;
    let (quotient, rest) = divide::<RADIX>(&a[cut..], &b[cut..]);
    let (rest, owed) = (joined(&a[..cut], &rest), product::<RADIX>(&quotient, &b[..cut]));
    if compare(&rest, &owed).is_lt() {
        (difference::<RADIX>(&quotient, &[1]), difference::<RADIX>(&sum::<RADIX>(&rest, b), &owed))
    } else {
        (quotient, difference::<RADIX>(&rest, &owed))
    }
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
    let mut rest = [a, &[0]].concat();
    let mut quotient = vec![0; a.len() - b.len() + 1];
    for (i, digit) in quotient.iter_mut().enumerate().rev() {
        let window = &mut rest[i..=i + b.len()];
        *digit = (top(window) / top(b)) as u32;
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
