//! Arithmetic on magnitudes: limbs of several digits each, from the lowest up, with no zeros at the top.

use std::cmp::Ordering;

/// How many digits of that radix make a limb.
pub(crate) const fn digits(radix: u32) -> usize {
    (1u32 << 30).ilog(radix) as usize
}

/// What a limb counts up to.
pub(crate) struct Limb<const RADIX: u32>;

impl<const RADIX: u32> Limb<RADIX> {
    pub const BASE: u32 = RADIX.pow(digits(RADIX) as u32);
}

pub(crate) fn trimmed(mut limbs: Vec<u32>) -> Vec<u32> {
    while limbs.last() == Some(&0) {
        limbs.pop();
    }
    limbs
}

pub(crate) fn compare(a: &[u32], b: &[u32]) -> Ordering {
    a.len().cmp(&b.len()).then_with(|| a.iter().rev().cmp(b.iter().rev()))
}

pub(crate) fn sum<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let limb = |limbs: &[u32], i: usize| limbs.get(i).copied().unwrap_or(0);
    let mut carry = 0;
    let limbs = (0..=a.len().max(b.len())).map(|i| {
        let total = limb(a, i) + limb(b, i) + carry;
        carry = u32::from(total >= Limb::<RADIX>::BASE);
        total - carry * Limb::<RADIX>::BASE
    });
    trimmed(limbs.collect())
}

/// `a` must be at least `b`.
pub(crate) fn difference<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut borrow = 0;
    let limbs = a.iter().enumerate().map(|(i, &limb)| {
        let taken = b.get(i).copied().unwrap_or(0) + borrow;
        borrow = u32::from(limb < taken);
        limb + borrow * Limb::<RADIX>::BASE - taken
    });
    trimmed(limbs.collect())
}

pub(crate) fn product<const RADIX: u32>(a: &[u32], b: &[u32]) -> Vec<u32> {
    let mut carry = 0u64;
    let mut limbs = algo_convolution::map_convolution_u32(a, b, |column| {
        // Long division in two steps, since the compiler makes products only of 64-bit divisions.
        let (total, base) = (column + u128::from(carry), u64::from(Limb::<RADIX>::BASE));
        let high = (total >> 32) as u64;
        let low = (high % base) << 32 | u64::from(total as u32);
        carry = (high / base) << 32 | (low / base);
        (low % base) as u32
    });
    limbs.extend((carry > 0).then_some(carry as u32));
    trimmed(limbs)
}
