//! The number-theoretic transform, open: transform a polynomial once and multiply by it often.
//!
//! ```
//! use algo_modint::Mod998244353 as Mint;
//!
//! let ntt = algo_convolution::Ntt::new(4);
//! let f = ntt.transform(&[1, 0, 2].map(Mint::new));
//! // (1 + 2x²)² = 1 + 4x² + 4x⁴, and x⁴ wraps round to 1.
//! assert_eq!(ntt.product(f.clone(), &f), [5, 0, 4, 0].map(Mint::new));
//! ```

use crate::convolution;
use crate::transform::{Job, LEAF, Transform};
use algo_modint::{Modular, Modulus};
use std::marker::PhantomData;

/// Products modulo x^len - 1 from transforms that can be used again.
///
/// A transform and a product each take O(len log len), a third of a whole convolution. Any modulus
/// works, but one without the roots of unity pays for a whole convolution in each product.
#[doc(alias = "number-theoretic transform")]
#[doc(alias = "cyclic convolution")]
#[doc(alias = "FFT")]
#[doc(alias = "고속 푸리에 변환")]
pub struct Ntt<M> {
    len: usize,
    transform: Option<Transform>,
    modulus: PhantomData<M>,
}

/// A polynomial as an [`Ntt`] of one length has transformed it. Cloning takes O(len).
#[derive(Clone, Debug)]
pub struct Spectrum<M>(Vec<u32>, PhantomData<M>);

impl<M: Modulus> Spectrum<M> {
    /// Given the transform of f(x), returns that of f(-x), in O(len).
    ///
    /// ```
    /// use algo_modint::Mod998244353 as Mint;
    ///
    /// let ntt = algo_convolution::Ntt::new(4);
    /// let f = ntt.transform(&[1, 2].map(Mint::new));
    /// assert_eq!(ntt.product(f.mirrored(), &f), [1, 0, -4, 0].map(Mint::new));
    /// ```
    #[doc(alias = "Graeffe")]
    pub fn mirrored(&self) -> Self {
        // A spectrum is a list of remainders modulo polynomials in x², so only signs change.
        let mut values = self.0.clone();
        values.chunks_exact_mut(2).for_each(|pair| pair[1] = (-Modular::<M>::from(pair[1])).val());
        Self(values, PhantomData)
    }
}

impl<M: Modulus> Ntt<M> {
    /// Prepares for products of length `len`, in O(len).
    ///
    /// # Panics
    /// Unless `len` is a power of two.
    #[track_caller]
    pub fn new(len: usize) -> Self {
        assert!(len.is_power_of_two(), "{len} is not a power of two");
        let transform = if len < LEAF { None } else { Transform::new(M::get(), len) };
        Self { len, transform, modulus: PhantomData }
    }

    /// Transforms `f`.
    ///
    /// # Panics
    /// If it has more than `len` coefficients.
    #[track_caller]
    pub fn transform(&self, f: &[Modular<M>]) -> Spectrum<M> {
        let mut values = Vec::with_capacity(self.len);
        self.load(&mut values, f.iter().copied());
        if let Some(transform) = &self.transform {
            transform.run(Job::SPLIT, &mut values, &mut []);
        }
        Spectrum(values, PhantomData)
    }

    /// Returns the `len` coefficients of the sum of f · g over the `pairs`, modulo x^len - 1. Each
    /// pair takes O(len log len), two thirds of a whole convolution.
    ///
    /// # Panics
    /// If a polynomial has more than `len` coefficients.
    ///
    /// ```
    /// use algo_modint::Mod998244353 as Mint;
    ///
    /// let [f, g] = [[1, 2], [3, 0]].map(|f| f.map(Mint::new));
    /// let sum = algo_convolution::Ntt::new(2).sum_of_products([(f, g), (g, g)]);
    /// assert_eq!(sum, [12, 6].map(Mint::new));
    /// ```
    #[track_caller]
    pub fn sum_of_products<F, G>(&self, pairs: impl IntoIterator<Item = (F, G)>) -> Vec<Modular<M>>
    where
        F: IntoIterator<Item = Modular<M>>,
        G: IntoIterator<Item = Modular<M>>,
    {
        let [mut sums, mut a, mut b] = [(); 3].map(|()| Vec::with_capacity(self.len));
        sums.resize(self.len, 0);
        for (f, g) in pairs {
            self.load(&mut a, f);
            self.load(&mut b, g);
            let Some(transform) = &self.transform else {
                let [a, b] = [&a, &b].map(|f| Spectrum(f.clone(), PhantomData));
                let terms = sums.iter_mut().zip(self.product(a, &b));
                terms.for_each(|(sum, x)| *sum = (x + Modular::raw(*sum)).val());
                continue;
            };
            transform.run(Job::SPLIT, &mut a, &mut b);
            // Numbers are below 2p before they are joined.
            let bound = 2 * M::get();
            for (sum, &x) in sums.iter_mut().zip(&a) {
                *sum = (*sum + x).min((*sum + x).wrapping_sub(bound));
            }
        }
        if let Some(transform) = &self.transform {
            transform.run(Job::JOIN, &mut sums, &mut []);
        }
        sums.into_iter().map(Modular::raw).collect()
    }

    #[track_caller]
    fn load(&self, values: &mut Vec<u32>, f: impl IntoIterator<Item = Modular<M>>) {
        values.clear();
        values.extend(f.into_iter().map(Modular::val));
        assert!(
            values.len() <= self.len,
            "{} coefficients are more than {}",
            values.len(),
            self.len
        );
        values.resize(self.len, 0);
    }

    /// Returns the `len` coefficients of a · b modulo x^len - 1.
    ///
    /// # Panics
    /// If either was transformed for another length.
    #[track_caller]
    pub fn product(&self, mut a: Spectrum<M>, b: &Spectrum<M>) -> Vec<Modular<M>> {
        assert!(a.0.len() == self.len && b.0.len() == self.len, "a spectrum has another length");
        if let Some(transform) = &self.transform {
            transform.run(Job::JOIN, &mut a.0, &mut b.0.clone());
            return a.0.into_iter().map(Modular::raw).collect();
        }
        let [a, b] = [&a.0, &b.0].map(|f| {
            let len = f.iter().rposition(|&x| x != 0).map_or(0, |last| last + 1);
            f[..len].iter().map(|&x| Modular::<M>::raw(x))
        });
        let mut wrapped = vec![Modular::default(); self.len];
        convolution::<M>(a, b)
            .into_iter()
            .enumerate()
            .for_each(|(i, x)| wrapped[i % self.len] += x);
        wrapped
    }
}
