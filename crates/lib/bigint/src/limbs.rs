//! Arithmetic on magnitudes: digits in base 10^9 from the lowest up, with no zeros at the top.

use std::cmp::Ordering;

pub(crate) const BASE: u32 = 1_000_000_000;

pub(crate) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

pub(crate) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

pub(crate) fn sum(a: &[u32], b: &[u32]) -> Vec<u32> {
    let limb = |limbs: &[u32], i: usize| limbs.get(i).copied().unwrap_or(0);
    let mut carry = 0;
    let limbs = (0..=a.len().max(b.len())).map(|i| {
        let total = limb(a, i) + limb(b, i) + carry;
        carry = u32::from(total >= BASE);
        total - carry * BASE
    });
    trimmed(limbs.collect())
}

/// `a` must be at least `b`.
pub(crate) fn difference(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut borrow = 0;
    let limbs = a.iter().enumerate().map(|(i, &limb)| {
        let taken = b.get(i).copied().unwrap_or(0) + borrow;
        borrow = u32::from(limb < taken);
        limb + borrow * BASE - taken
    });
    trimmed(limbs.collect())
}

pub(crate) fn product(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut carry = 0;
    let limbs = algo_convolution::convolve_u32(a, b).into_iter().chain([0]).map(|column| {
        let total = column + carry;
        carry = total / u128::from(BASE);
        (total - carry * u128::from(BASE)) as u32
    });
    trimmed(limbs.collect())
}
