//! Moduli that are chosen while the program runs.
//!
//! ```
//! use algo_modint::{Modular, Runtime, RuntimeModInt};
//!
//! type Second = Modular<Runtime<1>>;
//!
//! RuntimeModInt::set_modulus(10);
//! Second::set_modulus(7);
//! assert_eq!((RuntimeModInt::new(23).val(), Second::new(23).val()), (3, 2));
//! ```

use crate::{Modular, Modulus};
use std::sync::atomic::{AtomicU32, AtomicU64, Ordering::Relaxed};

/// An integer modulo the number last given to [`set_modulus`](Modular::set_modulus).
///
/// `+`, `-` and `*` take O(1), and `/` takes O(log m).
pub type RuntimeModInt = Modular<Runtime>;

/// A modulus that is set at run time, and that all threads share. Using it before that panics.
///
/// Each `ID` from 0 to 3 is a modulus of its own, so a second one is `Modular<Runtime<1>>`.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Runtime<const ID: usize = 0>;

struct Divisor {
    modulus: AtomicU32,
    reciprocal: AtomicU64,
}

impl Divisor {
    const fn unset() -> Self {
        Self { modulus: AtomicU32::new(0), reciprocal: AtomicU64::new(0) }
    }
}

static DIVISORS: [Divisor; 4] =
    [Divisor::unset(), Divisor::unset(), Divisor::unset(), Divisor::unset()];

impl<const ID: usize> Modulus for Runtime<ID> {
    #[inline]
    #[track_caller]
    fn get() -> u32 {
        let modulus = DIVISORS[ID].modulus.load(Relaxed);
        assert!(modulus != 0, "call set_modulus first");
        modulus
    }

    #[inline]
    fn reduce(value: u64) -> u32 {
        // Barrett's reduction: this quotient is right, or too small by one.
        let quotient =
            (u128::from(value) * u128::from(DIVISORS[ID].reciprocal.load(Relaxed))) >> 64;
        let modulus = u64::from(Self::get());
        let rest = value - quotient as u64 * modulus;
        rest.min(rest.wrapping_sub(modulus)) as u32
    }
}

impl<const ID: usize> Modular<Runtime<ID>> {
    /// Sets the modulus of this type, in O(1). Values made before lose their meaning, and no other
    /// thread may be using the type.
    ///
    /// # Panics
    /// If `modulus` is 0.
    #[track_caller]
    pub fn set_modulus(modulus: u32) {
        assert!(modulus != 0, "the modulus must be positive");
        DIVISORS[ID].modulus.store(modulus, Relaxed);
        DIVISORS[ID].reciprocal.store(u64::MAX / u64::from(modulus), Relaxed);
    }
}
