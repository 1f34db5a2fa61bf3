//! Naming the growth that counted steps show.
//!
//! Counts are exact, so they tell what times cannot: a factor of log n, and the growth of a method
//! that ends in microseconds. They are fitted to `a + b * n^k`, where `k = 0` stands for log n. Each
//! usual growth has its own `k` on the same sizes, and the counts are named for the nearest.

use std::fmt;

use super::fit::{WIDEST_SPAN, spelled};

/// A growth's name, and its `p` and `q` as n^p log^q n.
const ORDERS: [(&str, f64, i32); 10] = [
    ("log n", 0.0, 1),
    ("sqrt n", 0.5, 0),
    ("n", 1.0, 0),
    ("n log n", 1.0, 1),
    ("n log^2 n", 1.0, 2),
    ("n sqrt n", 1.5, 0),
    ("n^2", 2.0, 0),
    ("n^2 log n", 2.0, 1),
    ("n^3", 3.0, 0),
    ("n^4", 4.0, 0),
];

/// Fewer counts than this fit too many curves.
const FEWEST_COUNTS: usize = 5;

/// Counts that miss their best curve by more than this share of their rise show no growth.
const WORST_MISS: f64 = 0.15;

/// Counts that fit exponents further apart than this are not worth a guess.
const WIDEST_DOUBT: f64 = 0.6;

/// What a method's steps are seen to do.
pub(super) struct StepGrowth {
    /// The growths that the counts allow, the slowest growing first.
    names: Vec<&'static str>,
    pub exponent: f64,
}

impl StepGrowth {
    /// Fits `(size, steps)` pairs of rising size. `None` if they follow no curve closely.
    pub(super) fn of(counts: &[(f64, f64)]) -> Option<Self> {
        let largest = counts.last()?.0;
        let top = &counts[counts.partition_point(|(size, _)| size * WIDEST_SPAN < largest)..];
        let growth = Self::fitting(top)?;
        // A logarithm rises in so few stairs that it may take every size to show it.
        let may_be_log = growth.names.len() > 1 && growth.exponent < 0.5;
        let overall = may_be_log.then(|| Self::fitting(counts)).flatten();
        Some(overall.filter(|it| it.names.len() == 1).unwrap_or(growth))
    }

    fn fitting(counts: &[(f64, f64)]) -> Option<Self> {
        let rise = counts.get(FEWEST_COUNTS - 1).and(counts.last())?.1 - counts[0].1;
        let (exponent, least) = best_fit(counts);
        let mut fitting = exponents().filter(|&k| miss(counts, k) <= 1.25 * least);
        let lowest = fitting.next()?;
        let highest = fitting.last().unwrap_or(lowest);
        let own = ORDERS.map(|(_, power, logs)| {
            let ideal = |&(n, _): &(f64, f64)| (n, n.powf(power) * n.ln().powi(logs));
            best_fit(&Vec::from_iter(counts.iter().map(ideal))).0
        });
        // The exponents between one growth and the next that are taken for either.
        let border = |index: usize| {
            // Beside n log n stands the n of reading the input, so a third of its bend is enough.
            let adds_log = ORDERS[index].2 == 0 && ORDERS[index].1 == ORDERS[index + 1].1;
            let shares = if adds_log { [0.15, 0.3] } else { [0.4, 0.6] };
            shares.map(|share| own[index] + share * (own[index + 1] - own[index]))
        };
        let borders = || (0..ORDERS.len() - 1).map(border);
        let first = borders().take_while(|[_, end]| *end < lowest).count();
        let last = borders().take_while(|[start, _]| *start < highest).count();
        let names = Vec::from_iter(ORDERS.get(first..=last)?.iter().map(|order| order.0));
        let is_clear = rise > 0.0 && least < WORST_MISS * rise && exponent < 4.3;
        (is_clear && (names.len() <= 2 || highest - lowest <= WIDEST_DOUBT))
            .then_some(Self { names, exponent })
    }
}

impl fmt::Display for StepGrowth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spelled(&self.names, self.exponent))
    }
}

fn exponents() -> impl Iterator<Item = f64> {
    (0..1000).map(|step| f64::from(step) / 200.0)
}

/// The exponent that fits best, and by how much it misses.
fn best_fit(counts: &[(f64, f64)]) -> (f64, f64) {
    let fits = exponents().map(|k| (k, miss(counts, k)));
    fits.min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// The root mean square of what the best `a + b * n^k` leaves of the counts.
fn miss(counts: &[(f64, f64)], k: f64) -> f64 {
    let term = |size: f64| if k == 0.0 { size.ln() } else { size.powf(k) };
    let points = Vec::from_iter(counts.iter().map(|&(size, steps)| (term(size), steps)));
    let mean = |of: &dyn Fn(f64, f64) -> f64| {
        points.iter().map(|&(x, y)| of(x, y)).sum::<f64>() / points.len() as f64
    };
    let (mid_x, mid_y) = (mean(&|x, _| x), mean(&|_, y| y));
    let slope = mean(&|x, y| (x - mid_x) * (y - mid_y)) / mean(&|x, _| (x - mid_x).powi(2));
    mean(&|x, y| (y - mid_y - slope * (x - mid_x)).powi(2)).sqrt()
}

#[cfg(test)]
mod tests {
    use super::*;

    type Steps = fn(f64) -> f64;

    fn named(steps: Steps, full: u64) -> Option<String> {
        let sizes = crate::testing::growth::sizes::rungs(full).into_iter().map(|size| size as f64);
        StepGrowth::of(&Vec::from_iter(sizes.map(|n| (n, 5000.0 + steps(n)))))
            .map(|it| it.to_string())
    }

    #[test]
    fn lower_terms_hide_no_growth() {
        let rows: [(Steps, u64, &str); 8] = [
            (|n| n, 90, "O(n)"),
            (|n| 40.0 * n + 500.0 * n.ln(), 200_000, "O(n)"),
            (|n| 40.0 * n + 2.0 * n * n.log2(), 200_000, "O(n log n)"),
            (|n| 40.0 * n + n * n.log2().powi(2), 200_000, "O(n log^2 n)"),
            (|n| 40.0 * n + n * (n - 1.0) / 2.0, 5000, "O(n^2)"),
            (|n| n * n * n + 20.0 * n * n, 500, "O(n^3)"),
            (|n| n.sqrt().floor(), 1_000_000_000, "O(sqrt n)"),
            (|n| n.log2().ceil(), 1_000_000_000, "O(log n)"),
        ];
        for (steps, full, name) in rows {
            assert_eq!(named(steps, full).as_deref(), Some(name));
        }
    }

    #[test]
    fn ragged_counts_still_tell_linear_from_logarithmic() {
        let table = |n: f64| 25.0 * n + 15.0 * n.log2().ceil().exp2();
        let name = named(table, 90).unwrap();
        assert!(["about n^0.9", "about n^1.0", "about n^1.1"].contains(&name.as_str()), "{name}");
        let power = |n: f64| f64::from((n as u32 - 1).ilog2() + (n as u32 - 1).count_ones());
        assert!(named(power, 90).unwrap().starts_with("O(log n)"));
    }

    #[test]
    fn flat_ragged_exponential_and_few_counts_get_no_name() {
        assert_eq!(named(|_| 0.0, 1000), None);
        assert_eq!(named(|n| n * n % 97.0, 1000), None);
        assert_eq!(named(f64::exp2, 24), None);
        assert_eq!(named(|n| n, 4), None);
    }
}
