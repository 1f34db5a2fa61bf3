//! Numerical integration.

use std::ops::RangeInclusive;

/// Returns the integral of `f` over `range` to about `tolerance`, by adaptive Simpson's rule, from
/// O(tolerance^(-1/4)) calls if `f` is smooth.
///
/// It starts from 128 even steps, so a spike narrower than those can be missed. `f` must be finite.
///
/// ```
/// let area = algo_search::integrate(0.0..=std::f64::consts::PI, 1e-9, f64::sin);
/// assert!((area - 2.0).abs() < 1e-9);
/// ```
#[doc(alias = "Simpson")]
#[doc(alias = "numerical integration")]
#[doc(alias = "수치 적분")]
#[doc(alias = "심프슨 공식")]
pub fn integrate(range: RangeInclusive<f64>, tolerance: f64, mut f: impl FnMut(f64) -> f64) -> f64 {
    let (start, end) = range.into_inner();
    let simpson = |width: f64, [a, b, c]: [f64; 3]| width * (a + 4.0 * b + c) / 6.0;
    let mut parts = vec![(start, end - start, [start, (start + end) / 2.0, end].map(&mut f), 0)];
    let mut total = 0.0;
    while let Some((start, width, [a, c, e], depth)) = parts.pop() {
        let (half, b, d) = (width / 2.0, f(start + width * 0.25), f(start + width * 0.75));
        let finer = simpson(half, [a, b, c]) + simpson(half, [c, d, e]);
        let error = finer - simpson(width, [a, c, e]);
        // Past the precision of `f64`, halving gains nothing.
        let allowed = (tolerance / 2f64.powi(depth)).max(finer.abs() * 1e-14);
        if depth < 5 || (depth < 45 && error.abs() > allowed) {
            parts.extend([
                (start + half, half, [c, d, e], depth + 1),
                (start, half, [a, b, c], depth + 1),
            ]);
        } else {
            total += finer + error / 15.0;
        }
    }
    total
}
