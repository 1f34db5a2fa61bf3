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
    doubled(a, b, 32, |a, b| doubled(a, b, 16, |a, b| tables.product(a as u16, b as u16)))
}

/// The nimbers below 2^16 are a field, all of whose units are powers of this one.
const GENERATOR: u64 = 258;
const UNITS: usize = (1 << 16) - 1;

struct Logarithms {
    logs: Box<[u16; 1 << 16]>,
    /// Twice round, so that any sum of two logarithms is an index.
    powers: Box<[u16; 2 << 16]>,
}

impl Logarithms {
    fn new() -> Self {
        let on_4 = |a, b| doubled(a, b, 2, |a, b| doubled(a, b, 1, |a, b| a & b));
        let step = |x| doubled(x, GENERATOR, 8, |a, b| doubled(a, b, 4, on_4)) as u16;
        // A product is the xor of those of the two bytes.
        let steps: Vec<_> = (0..256).map(|byte| [step(byte), step(byte << 8)]).collect();
        let (mut logs, mut powers) = (vec![0; 1 << 16], vec![1u16; 2 << 16]);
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

    #[inline(always)]
    fn product(&self, a: u16, b: u16) -> u64 {
        let log = |x: u16| usize::from(self.logs[usize::from(x)]);
        if a == 0 || b == 0 { 0 } else { self.powers[log(a) + log(b)].into() }
    }
}

/// The product on twice `bits` bits from that on `bits`. With F = 2^bits, F · F is F + F / 2.
#[inline(always)]
fn doubled(a: u64, b: u64, bits: u32, times: impl Fn(u64, u64) -> u64) -> u64 {
    let [(a1, a0), (b1, b0)] = [a, b].map(|x| (x >> bits, x & ((1 << bits) - 1)));
    let low = times(a0, b0);
    ((times(a0 ^ a1, b0 ^ b1) ^ low) << bits) ^ low ^ times(times(a1, b1), 1 << (bits - 1))
}
