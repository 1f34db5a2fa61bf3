//! Dirichlet products and quotients of functions that are known by their prefix sums.

use crate::floor_root;
use crate::quotients::{QuotientSums, divide};
use algo_algebra::Ring;
use std::ops::Div;

impl<T: Ring> QuotientSums<T> {
    /// Returns the sums of h(k) = the sum of f(i) · g(j) over i · j = k, in O(n^(2/3)).
    ///
    /// # Panics
    /// If the two are for different n.
    #[doc(alias = "Dirichlet convolution")]
    #[doc(alias = "디리클레 합성곱")]
    #[track_caller]
    pub fn product(&self, other: &Self) -> Self {
        assert_eq!(self.n, other.n, "the tables are for different limits");
        let (n, f, g, count) = (self.n, self.terms(), other.terms(), self.large.len());
        let mut small = vec![T::zero(); f.len()];
        for (i, &x) in f.iter().enumerate().skip(1) {
            small.iter_mut().step_by(i).zip(&g).for_each(|(sum, &y)| *sum += x * y);
        }
        // The sum at n / z has a term for each x·y·z ≤ n. Go through the two least of the three,
        // a ≤ b, and take the greatest as a range. `steps` holds the differences of ranges of z.
        let (mut large, mut steps) = (vec![T::zero(); count], vec![T::zero(); count + 1]);
        for a in (1..count).take_while(|&a| (a as u64).pow(3) <= n) {
            let (mut at_a, f_a, g_a) = (T::zero(), f[a], g[a]);
            for b in a..=floor_root(n / a as u64, 2) as usize {
                let (most, f_b, g_b) = (divide(n, a * b), f[b], g[b]);
                let up_to_most = |table: &Self| match a * b < count {
                    true => table.large[a * b],
                    false => table.small[most],
                };
                // Where x and y tie for the greatest, it is y; z is it only when alone.
                let ys = up_to_most(other) - other.small[b - 1];
                let xs = up_to_most(self) - self.small[b];
                at_a = at_a.plus_products((f_b, ys), (g_b, xs));
                if b >= count {
                    continue;
                }
                let pair = if a < b {
                    large[b] = large[b].plus_products((f_a, ys), (g_a, xs + f_b));
                    T::zero().plus_products((f_a, g_b), (f_b, g_a))
                } else {
                    f_a * g_b
                };
                steps[b + 1] += pair;
                steps[(most + 1).min(count)] -= pair;
            }
            large[a] += at_a;
        }
        accumulate(&mut steps);
        large.iter_mut().zip(steps).for_each(|(sum, step)| *sum += step);
        accumulate(&mut small);
        Self { n, small, large }
    }

    /// Returns the sums of the function whose Dirichlet product with `divisor` is `self`, in
    /// O(n^(2/3)). Over the integers, the divisor's first value must be 1 or -1.
    ///
    /// # Panics
    /// If the two are for different n, or the divisor's first value has no inverse.
    #[doc(alias = "Dirichlet inverse")]
    #[track_caller]
    pub fn quotient(&self, divisor: &Self) -> Self
    where
        T: Div<Output = T>,
    {
        let (mut terms, g) = (self.terms(), divisor.terms());
        let scale = T::one() / g[1];
        for i in 1..terms.len() {
            terms[i] *= scale;
            let x = terms[i];
            terms.iter_mut().step_by(i).zip(&g).skip(2).for_each(|(rest, &y)| *rest -= x * y);
        }
        accumulate(&mut terms);
        // Guess that the function is 0 above √n. The product then shows what the sums lack.
        let known = terms[terms.len() - 1];
        let mut result = Self { n: self.n, small: terms, large: vec![known; self.large.len()] };
        let mut lacks = result.product(divisor).large;
        for z in (1..lacks.len()).rev() {
            let later = lacks.iter().step_by(z).zip(&g).skip(2);
            let explained = later.fold(lacks[z], |sum, (&lack, &y)| sum + lack * y);
            lacks[z] = (self.large[z] - explained) * scale;
            result.large[z] += lacks[z];
        }
        result.large[0] = T::zero();
        result
    }

    /// The function's own values up to √n, after a 0.
    pub(crate) fn terms(&self) -> Vec<T> {
        [T::zero()].into_iter().chain(self.small.windows(2).map(|pair| pair[1] - pair[0])).collect()
    }
}

pub(crate) fn accumulate<T: Ring>(values: &mut [T]) {
    for i in 1..values.len() {
        values[i] = values[i - 1] + values[i];
    }
}
