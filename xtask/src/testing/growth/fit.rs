//! Naming the growth that measured time or memory shows.

use std::fmt;

/// A growth's name, and the logarithm of its cost at a size.
type Model = (&'static str, fn(f64) -> f64);

const MODELS: [Model; 9] = [
    ("log n", |n| (n + 1.0).ln().ln()),
    ("sqrt n", |n| n.ln() / 2.0),
    ("n", f64::ln),
    ("n log n", |n| n.ln() + (n + 1.0).ln().ln()),
    ("n sqrt n", |n| 1.5 * n.ln()),
    ("n^2", |n| 2.0 * n.ln()),
    ("n^3", |n| 3.0 * n.ln()),
    ("n^4", |n| 4.0 * n.ln()),
    ("2^n", |n| n * std::f64::consts::LN_2),
];

/// Only sizes within this factor of the largest count, for lower terms bend the curve at small ones.
pub(super) const WIDEST_SPAN: f64 = 24.0;

/// A model that misses the costs by more than this share does not name them.
const WORST_MISS: f64 = 0.35;

/// What a program's cost is seen to do beyond its cost of starting.
#[derive(Debug)]
pub(crate) struct Growth {
    /// The models that fit as well as any, the slowest growing first.
    models: Vec<Model>,
    /// The `k` of the `n^k` that fits best.
    pub exponent: f64,
    base: f64,
    /// The logarithms of the largest size, and of the cost there.
    last: (f64, f64),
}

impl Growth {
    /// Fits `(size, cost)` pairs of rising size. `None` if too few costs are `noise` above the rest.
    pub(crate) fn of(points: &[(f64, f64)], noise: f64) -> Option<Self> {
        let mut costs = Vec::from_iter(points.iter().map(|point| point.1));
        costs.sort_by(f64::total_cmp);
        // The very least is mostly luck.
        let base = *costs.get(costs.len() / 8)?;
        let clear = points.iter().rev().take_while(|(_, cost)| cost - base >= noise);
        let clear: Vec<_> = clear
            .take_while(|(size, _)| size * WIDEST_SPAN >= points[points.len() - 1].0)
            .map(|&(size, cost)| (size, (cost - base).ln()))
            .collect();
        let [(largest, highest), _, .., (smallest, lowest)] = clear[..] else { return None };
        if largest < 1.9 * smallest && highest - lowest < 2.0 {
            return None;
        }
        // A cost that is mostly the cost of starting says little.
        let weight = |cost: f64| (cost.exp() / (cost.exp() + base)).powi(2);
        let mean = |term: &dyn Fn(f64, f64) -> f64| {
            let sum: f64 = clear.iter().map(|&(size, cost)| weight(cost) * term(size, cost)).sum();
            sum / clear.iter().map(|&(_, cost)| weight(cost)).sum::<f64>()
        };
        let miss = |model: &Model| {
            let factor = mean(&|size, cost| cost - model.1(size));
            mean(&|size, cost| (cost - model.1(size) - factor).powi(2)).sqrt()
        };
        let least = MODELS.iter().map(miss).fold(f64::INFINITY, f64::min);
        // A logarithm bends the curve so little that only a very close fit can rule one in or out.
        let allowed = (1.5 * least).max((6.0 * least).min(0.15)).min(WORST_MISS) + 1e-9;
        let models = MODELS.into_iter().filter(|model| miss(model) <= allowed);
        let centre = mean(&|size, _| size.ln());
        let exponent = mean(&|size, cost| (size.ln() - centre) * cost)
            / mean(&|size, _| (size.ln() - centre).powi(2));
        // A cost that has stopped rising took a step, as when a buffer is first touched.
        (exponent > 0.02).then(|| Self {
            models: models.collect(),
            exponent,
            base,
            last: (largest.ln(), highest),
        })
    }

    /// The cost to expect at `size`.
    pub(crate) fn at(&self, size: f64) -> f64 {
        let rise = match self.models[..] {
            [(_, cost)] => cost(size) - cost(self.last.0.exp()),
            _ => self.exponent * (size.ln() - self.last.0),
        };
        self.base + (self.last.1 + rise).exp()
    }
}

impl fmt::Display for Growth {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(&spelled(&Vec::from_iter(self.models.iter().map(|it| it.0)), self.exponent))
    }
}

/// The one or two growths that fit, or else the `k` of the `n^k` that fits best.
pub(super) fn spelled(names: &[&str], exponent: f64) -> String {
    match names.len() {
        1 | 2 => format!("O({})", names.join(") or O(")),
        _ => format!("about n^{exponent:.1}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Counts inversions by trying every pair, and returns the steps taken too.
    fn by_pairs(values: &mut [u32]) -> (usize, usize) {
        let pairs =
            (0..values.len()).flat_map(|later| (0..later).map(move |earlier| (earlier, later)));
        pairs.fold((0, 0), |(count, steps), (a, b)| {
            (count + usize::from(values[a] > values[b]), steps + 1)
        })
    }

    fn by_merging(values: &mut [u32]) -> (usize, usize) {
        if values.len() < 2 {
            return (0, 0);
        }
        let (left, right) = values.split_at_mut(values.len() / 2);
        let ((a, a_steps), (b, b_steps)) = (by_merging(left), by_merging(right));
        let mut not_larger = 0;
        let across = right.iter().map(|value| {
            not_larger += left[not_larger..].iter().take_while(|it| *it <= value).count();
            left.len() - not_larger
        });
        let count = a + b + across.sum::<usize>();
        values.sort();
        (count, a_steps + b_steps + values.len())
    }

    #[test]
    fn a_quadratic_and_an_n_log_n_method_are_named_from_their_steps() {
        let (mut rng, mut costs) = (fastrand::Rng::with_seed(1), [Vec::new(), Vec::new()]);
        for size in crate::testing::growth::sizes::rungs(1500) {
            let values = Vec::from_iter((0..size).map(|_| rng.u32(..)));
            let ran = [by_pairs, by_merging].map(|method| method(&mut values.clone()));
            assert_eq!(ran[0].0, ran[1].0);
            for (costs, (_, steps)) in costs.iter_mut().zip(ran) {
                // As if starting took 300 steps, and a measurement were up to 3% off.
                costs.push((size as f64, (300 + steps) as f64 * (1.0 + 0.03 * rng.f64())));
            }
        }
        let [slow, quick] = costs.map(|costs| Growth::of(&costs, 150.0).unwrap());
        assert_eq!([slow.to_string(), quick.to_string()], ["O(n^2)", "O(n log n)"]);
        assert!((slow.at(1e5) / 5e9 - 1.0).abs() < 0.1);
    }

    #[test]
    fn other_growths_and_none() {
        let named = |cost: fn(f64) -> f64, full| {
            let sizes =
                crate::testing::growth::sizes::rungs(full).into_iter().map(|size| size as f64);
            Growth::of(&Vec::from_iter(sizes.map(|n| (n, 1000.0 + cost(n)))), 500.0)
                .map(|it| it.to_string())
        };
        assert_eq!(named(|n| n, 100_000).unwrap(), "O(n)");
        assert_eq!(named(|n| n * n * n, 500).unwrap(), "O(n^3)");
        assert_eq!(named(f64::exp2, 24).unwrap(), "O(2^n)");
        assert_eq!(named(|n| n.powf(2.5), 5000).unwrap(), "about n^2.5");
        assert_eq!([named(|n| n, 90), named(|n| n.min(2.0) * 900.0, 90)], [None, None]);
    }
}
