//! Taking turns, and averages.

use anyhow::Result;

/// Measures two sides in turn, so that a change in the machine's load falls on both. Returns the
/// median of each side's figures, of which one run may give several.
pub fn take_turns<const N: usize>(
    rounds: usize,
    mut ours: impl FnMut() -> Result<[f64; N]>,
    mut peer: impl FnMut() -> Result<[f64; N]>,
) -> Result<[(f64, f64); N]> {
    let runs = (0..rounds).map(|_| Ok([ours()?, peer()?])).collect::<Result<Vec<_>>>()?;
    let middle = |side: usize, figure: usize| median(runs.iter().map(|run| run[side][figure]));
    Ok(std::array::from_fn(|figure| (middle(0, figure), middle(1, figure))))
}

pub fn median(values: impl IntoIterator<Item = f64>) -> f64 {
    let mut values = Vec::from_iter(values);
    values.sort_by(f64::total_cmp);
    values[values.len() / 2]
}

/// The geometric mean of each side. Their ratio is the geometric mean of the ratios.
pub fn geometric_means(pairs: &[(f64, f64)]) -> (f64, f64) {
    let logs =
        pairs.iter().fold((0.0, 0.0), |sums, pair| (sums.0 + pair.0.ln(), sums.1 + pair.1.ln()));
    let mean = |sum: f64| (sum / pairs.len() as f64).exp();
    (mean(logs.0), mean(logs.1))
}

#[cfg(test)]
mod tests {
    use std::cell::Cell;

    use super::*;

    #[test]
    fn the_sides_alternate_and_each_gets_its_own_median() {
        let clock = Cell::new(0.0);
        let tick = || Ok([clock.replace(clock.get() + 1.0), -clock.get()]);
        assert_eq!(take_turns(3, tick, tick).unwrap(), [(2.0, 3.0), (-3.0, -4.0)]);
    }

    #[test]
    fn means_are_geometric() {
        let (ours, peer) = geometric_means(&[(1.0, 2.0), (9.0, 32.0)]);
        assert!((ours - 3.0).abs() < 1e-9 && (peer - 8.0).abs() < 1e-9);
    }
}
