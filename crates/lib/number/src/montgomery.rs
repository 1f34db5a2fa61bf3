//! Multiplication under an odd 64-bit modulus without division.

/// An odd modulus n. A residue x is held in Montgomery's form, x · 2^64 mod n.
#[derive(Clone, Copy)]
pub(crate) struct Montgomery {
    n: u64,
    /// The inverse of n modulo 2^64.
    n_inverse: u64,
    /// The form of 1.
    pub one: u64,
    /// The form of 2^64.
    shift: u64,
}

impl Montgomery {
    pub fn new(n: u64) -> Self {
        // n is its own inverse modulo 8, and each of Newton's steps doubles the bits that are right.
        let step = |x: u64, _| x.wrapping_mul(2u64.wrapping_sub(n.wrapping_mul(x)));
        let one = n.wrapping_neg() % n;
        Self { n, n_inverse: (0..5).fold(n, step), one, shift: crate::mul_mod(one, one, n) }
    }

    pub fn encode(self, value: u64) -> u64 {
        self.multiply(value, self.shift)
    }

    pub fn decode(self, form: u64) -> u64 {
        self.multiply(form, 1)
    }

    /// One of the two must be less than n.
    #[inline]
    pub fn multiply(self, a: u64, b: u64) -> u64 {
        // Take away the multiple of n that has the same low half.
        let product = u128::from(a) * u128::from(b);
        let multiple = u128::from((product as u64).wrapping_mul(self.n_inverse)) * self.n as u128;
        self.subtract((product >> 64) as u64, (multiple >> 64) as u64)
    }

    #[inline]
    pub fn add(self, a: u64, b: u64) -> u64 {
        self.subtract(a, self.n - b)
    }

    #[inline]
    pub fn subtract(self, a: u64, b: u64) -> u64 {
        let (wrapped, borrowed) = a.overflowing_sub(b);
        wrapped.wrapping_add(if borrowed { self.n } else { 0 })
    }

    pub fn power(self, mut base: u64, mut exponent: u64) -> u64 {
        let mut power = self.one;
        while exponent > 0 {
            power = self.multiply(power, if exponent % 2 == 1 { base } else { self.one });
            base = self.multiply(base, base);
            exponent /= 2;
        }
        power
    }

    /// x^j + 1/x^j for j = k and k + 1, from `first` = x + 1/x, for k > 0.
    #[inline]
    pub fn lucas(self, first: u64, k: u64) -> [u64; 2] {
        let two = self.add(self.one, self.one);
        // The terms j and j + 1 in either order, where j is the leading bits of k.
        let (mut even, mut odd) = (two, first);
        for bit in (0..=k.ilog2()).rev() {
            let halfway = if (k ^ k >> 1) >> bit & 1 == 1 { odd } else { even };
            odd = self.subtract(self.multiply(even, odd), first);
            even = self.subtract(self.multiply(halfway, halfway), two);
        }
        if k % 2 == 1 { [odd, even] } else { [even, odd] }
    }
}
