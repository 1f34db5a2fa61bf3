//! Products that a plain convolution would compute wastefully.

use crate::basics::{head, resized, reversed};
use algo_algebra::Ring;
use algo_convolution::{Ntt, convolution};
use algo_modint::{Modular, Modulus};

/// Up to this many terms in a sum or sums in all, a transform does not pay.
const SHORT: usize = 24;

/// Returns the product of all the `factors`, in O(n log n log k) for k factors of total degree n.
///
/// ```
/// use algo_modint::Mod998244353 as Mint;
///
/// let factors = vec![vec![Mint::new(1), Mint::new(1)]; 3];
/// assert_eq!(algo_poly::product_of_all(&factors), [1, 3, 3, 1].map(Mint::new));
/// ```
#[doc(alias = "product of polynomials")]
#[doc(alias = "다항식의 곱")]
pub fn product_of_all<M: Modulus>(factors: &[Vec<Modular<M>>]) -> Vec<Modular<M>> {
    let (left, right) = factors.split_at(factors.len() / 2);
    match factors {
        [] => vec![Modular::new(1)],
        [only] => only.clone(),
        _ => product(&product_of_all(left), &product_of_all(right)),
    }
}

/// As `convolution`, but a degree that is a power of two does not double the transform's length.
pub(crate) fn product<M: Modulus>(a: &[Modular<M>], b: &[Modular<M>]) -> Vec<Modular<M>> {
    if a.len().min(b.len()) <= SHORT || !(a.len() + b.len() - 2).is_power_of_two() {
        return convolution(a, b);
    }
    let ntt = Ntt::new(a.len() + b.len() - 2);
    let mut product = ntt.product(ntt.transform(a), &ntt.transform(b));
    let top = a[a.len() - 1] * b[b.len() - 1];
    product[0] -= top;
    product.push(top);
    product
}

/// For each i below `len`, the sum of `a[i + j] * b[j]`: the middle of a product.
pub(crate) fn correlate<M: Modulus>(
    a: &[Modular<M>],
    b: &[Modular<M>],
    len: usize,
) -> Vec<Modular<M>> {
    if len.min(b.len()) <= SHORT {
        return (0..len).map(|i| Modular::dot_product(&a[i.min(a.len())..], b)).collect();
    }
    // What wraps round lands below the part that is wanted.
    let span = len + b.len() - 1;
    let ntt = Ntt::new(span.next_power_of_two());
    let mut product = ntt.product(ntt.transform(head(a, span)), &ntt.transform(&reversed(b)));
    product.drain(..b.len() - 1);
    resized(product, len)
}
