//! Power series of a Dirichlet series that has few terms, and no small ones.

use crate::floor_root;
use crate::quotients::{QuotientSums, divide};
use algo_algebra::Ring;

/// The values of a function, added up between neighbouring quotients of n.
pub(crate) struct Terms<T>(QuotientSums<T>);

impl<T: Ring> Terms<T> {
    /// No terms yet, for the same n as `table`.
    pub fn like(table: &QuotientSums<T>) -> Self {
        let zeros = |values: &[T]| vec![T::zero(); values.len()];
        Self(QuotientSums { n: table.n, small: zeros(&table.small), large: zeros(&table.large) })
    }

    /// Adds to the value at `number`, which is at most n.
    #[inline]
    pub fn add(&mut self, number: usize, amount: T) {
        match self.0.small.get_mut(number) {
            Some(term) => *term += amount,
            None => self.0.large[divide(self.0.n, number)] += amount,
        }
    }

    pub fn into_sums(self) -> QuotientSums<T> {
        let (Self(mut table), mut sum) = (self, T::zero());
        for term in table.small.iter_mut().chain(table.large[1..].iter_mut().rev()) {
            sum += *term;
            *term = sum;
        }
        table.large[0] = T::zero();
        table
    }
}

impl<T: Ring> QuotientSums<T> {
    /// Adds `factor` times the function of `other`.
    pub(crate) fn add_multiple(&mut self, other: &Self, factor: T) {
        for (sums, others) in [(&mut self.small, &other.small), (&mut self.large, &other.large)] {
            sums.iter_mut().zip(others).for_each(|(sum, &other)| *sum += factor * other);
        }
    }

    /// The sum of `coefficients[k - 1]` times the k-th Dirichlet power, for k from 1.
    pub(crate) fn series(self, coefficients: &[T]) -> Self {
        let mut sum = Terms::like(&self).0;
        sum.add_multiple(&self, coefficients[0]);
        let (base, mut power) = (Sparse::new(self), None);
        for &coefficient in &coefficients[1..] {
            let next = base.times(power.as_ref());
            sum.add_multiple(&next, coefficient);
            power = Some(Sparse::new(next));
        }
        sum
    }
}

/// A function's sums, with what lets a product skip its zeros.
struct Sparse<T> {
    sums: QuotientSums<T>,
    /// The numbers up to √n at which it is not 0, with its values.
    support: Vec<(usize, T)>,
    /// The sums at the quotients below this are 0.
    start: usize,
}

impl<T: Ring> Sparse<T> {
    fn new(sums: QuotientSums<T>) -> Self {
        let terms = (1..).zip(sums.small.windows(2).map(|pair| pair[1] - pair[0]));
        let support: Vec<_> = terms.filter(|&(_, term)| term != T::zero()).collect();
        let is_set = |sum: &T| *sum != T::zero();
        let above_root = || sums.large.iter().rposition(is_set).map(|i| divide(sums.n, i));
        let start = support.first().map(|&(x, _)| x).or_else(above_root);
        Self { start: start.unwrap_or(sums.n as usize), support, sums }
    }

    /// The Dirichlet product with `other`, or else the square. The sum at n / z has a term
    /// f(x) · g(y) for each x·y·z ≤ n, and the greatest of the three is taken as a range.
    fn times(&self, other: Option<&Self>) -> QuotientSums<T> {
        // Each way round is for x < y. In a square the two are the same.
        let ways = match other {
            Some(other) => vec![(self, other, T::one()), (other, self, T::one())],
            None => vec![(self, self, T::from_count(2))],
        };
        let (mut terms, sums) = (Terms::like(&self.sums), &other.unwrap_or(self).sums.small);
        for &(x, f) in &self.support {
            terms.add(x * x, f * (sums[x] - sums[x - 1]));
        }
        ways.iter().for_each(|&(f, g, weight)| f.add_ranges_of_z(g, weight, &mut terms));
        let mut product = terms.into_sums();
        ways.iter().for_each(|&(f, g, weight)| f.add_ranges_of_y(g, weight, &mut product.large));
        product
    }

    /// The terms with x < y < z, and the sums up to √n.
    fn add_ranges_of_z(&self, other: &Self, weight: T, terms: &mut Terms<T>) {
        let (n, last, ys) = (self.sums.n, self.sums.large.len() - 1, &other.support);
        for &(x, f) in self.support.iter().take_while(|&&(x, _)| x * x <= divide(n, x)) {
            let (most, f) = (divide(n, x), weight * f);
            let larger = &ys[ys.partition_point(|&(y, _)| y <= x)..];
            for &(y, g) in larger.iter().take_while(|&&(y, _)| y * y <= most) {
                terms.add(x * y, f * g);
                terms.0.large[y.min(last)] -= f * g;
            }
        }
    }

    /// The terms with x < y and z ≤ y.
    fn add_ranges_of_y(&self, other: &Self, weight: T, large: &mut [T]) {
        let (g, last) = (&other.sums, large.len() - 1);
        let range = |x: usize, z: usize| g.over(x * z) - g.small[x.max(z - 1)];
        let greatest_z = |x: usize| {
            let rest = divide(g.n, x) as u64;
            divide(rest, x.max(other.start)).min(floor_root(rest, 2) as usize).min(last)
        };
        // Two at a time share a reduction, as far as the second reaches.
        for pair in self.support.chunks(2) {
            let (x, f, mut shared) = (pair[0].0, weight * pair[0].1, 0);
            if let Some(&(next, at_next)) = pair.get(1) {
                let at_next = weight * at_next;
                shared = greatest_z(next);
                for (sum, z) in large[1..=shared].iter_mut().zip(1..) {
                    *sum = sum.plus_products((f, range(x, z)), (at_next, range(next, z)));
                }
            }
            (shared + 1..=greatest_z(x)).for_each(|z| large[z] += f * range(x, z));
        }
    }
}
