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
    static TABLES: OnceLock<Logarithms> = OnceLock::new();
    let tables = TABLES.get_or_init(Logarithms::new);
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> 32, x & 0xffff_ffff));
    let (low, middle) = (tables.wide_product(a0, b0, 0), tables.wide_product(a0 ^ a1, b0 ^ b1, 0));
    // As in `doubled`. There 2^31 is 2^15 · X, where X = 2^16, and X² = X + 2^15.
    let high = tables.wide_product(a1, b1, HALF_LOG);
    let high = ((high << 16 ^ high) & 0xffff_0000) ^ tables.product(high >> 16, 1, HALF_LOG);
    (middle ^ low) << 32 ^ low ^ high
}

/// The nimbers below 2^16 are a field, all of whose units are powers of this one.
const GENERATOR: u64 = 10_279;
/// The logarithm of 2^15. The generator was chosen to make it small.
const HALF_LOG: usize = 3;
const UNITS: usize = (1 << 16) - 1;

struct Logarithms {
    logs: Box<[u16; 1 << 16]>,
    /// Once round, and a little more for a sum whose carry was added back.
    powers: Box<[u16; UNITS + 3]>,
}

impl Logarithms {
    fn new() -> Self {
        let on_4 = |a, b| doubled(a, b, 2, |a, b| doubled(a, b, 1, |a, b| a & b));
        let step = |x| doubled(x, GENERATOR, 8, |a, b| doubled(a, b, 4, on_4)) as u16;
        // A product is the xor of those of the two bytes.
        let steps: Vec<_> = (0..256).map(|byte| [step(byte), step(byte << 8)]).collect();
        let (mut logs, mut powers) = (vec![0; 1 << 16], vec![1u16; UNITS + 3]);
        for log in 1..powers.len() {
            let [low, high] = powers[log - 1].to_le_bytes().map(usize::from);
            powers[log] = steps[low][0] ^ steps[high][1];
            logs[usize::from(powers[log])] = (log % UNITS) as u16;
        }
        Self {
            logs: logs.into_boxed_slice().try_into().unwrap(),
            powers: powers.into_boxed_slice().try_into().unwrap(),
        }
    }

    /// The product of the low 16 bits of each, and of the generator to the power `extra`.
    #[inline(always)]
    fn product(&self, a: u64, b: u64, extra: usize) -> u64 {
        let (a, b) = (usize::from(a as u16), usize::from(b as u16));
        let log = usize::from(self.logs[a]) + usize::from(self.logs[b]) + extra;
        // Modulo 2^16 - 1, a carry counts as 1. With half the powers, both tables stay in the cache.
        let log = (log & UNITS) + (log >> 16);
        if a == 0 || b == 0 { 0 } else { self.powers[log].into() }
    }

    /// The same on 32 bits.
    #[inline(always)]
    fn wide_product(&self, a: u64, b: u64, extra: usize) -> u64 {
        let (low, middle) =
            (self.product(a, b, extra), self.product(a ^ a >> 16, b ^ b >> 16, extra));
        (middle ^ low) << 16 ^ low ^ self.product(a >> 16, b >> 16, extra + HALF_LOG)
    }
}

/// The product on twice `bits` bits from that on `bits`. With F = 2^bits, F · F is F + F / 2.
#[inline(always)]
fn doubled(a: u64, b: u64, bits: u32, times: impl Fn(u64, u64) -> u64) -> u64 {
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> bits, x & ((1 << bits) - 1)));
    let low = times(a0, b0);
    ((times(a0 ^ a1, b0 ^ b1) ^ low) << bits) ^ low ^ times(times(a1, b1), 1 << (bits - 1))
}
