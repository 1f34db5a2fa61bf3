//! Conway's multiplication, which makes the 64-bit integers a field with xor as its sum.

use std::sync::OnceLock;

/// Returns the nim product of `a` and `b`, in O(1).
///
/// ```
/// assert_eq!(algo_number::nim_product(2, 2), 3);
/// assert_eq!(algo_number::nim_product(8, 8), 13);
/// ```
#[doc(alias = "nimber")]
#[doc(alias = "nim multiplication")]
#[doc(alias = "님버")]
pub fn nim_product(a: u64, b: u64) -> u64 {
    static BYTES: OnceLock<Vec<u8>> = OnceLock::new();
    let table = BYTES.get_or_init(|| {
        let on_2 = |a, b| doubled(a, b, 1, |a, b| a & b);
        let on_4 = |a, b| doubled(a, b, 2, on_2);
        (0..1 << 16).map(|both| doubled(both >> 8, both & 255, 4, on_4) as u8).collect()
    });
    let on_16 = |a, b| doubled(a, b, 8, |a, b| table[usize::from((a << 8 | b) as u16)].into());
    doubled(a, b, 32, |a, b| doubled(a, b, 16, on_16))
}

/// The product on twice `bits` bits from that on `bits`. With F = 2^bits, F · F is F + F / 2.
#[inline(always)]
fn doubled(a: u64, b: u64, bits: u32, times: impl Fn(u64, u64) -> u64) -> u64 {
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> bits, x & ((1 << bits) - 1)));
    let low = times(a0, b0);
    ((times(a0 ^ a1, b0 ^ b1) ^ low) << bits) ^ low ^ times(times(a1, b1), 1 << (bits - 1))
}
