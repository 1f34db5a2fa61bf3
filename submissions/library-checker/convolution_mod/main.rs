// Bundled by pasteup from crates/solutions/library-checker/convolution_mod/main.rs

// Multiply two polynomials modulo 998244353.
//
// The prime has roots of unity of order 2^23, so the number-theoretic transform applies: split both
// polynomials into small remainders, multiply those, and join the products. O(n log n).

use algo::convolution::convolve;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, m) = input.read();
    out.line(convolve(input.vec::<Mint>(n), input.vec::<Mint>(m)));
}

#[allow(warnings)]
pub mod algo {
pub use crate::algo::deps::algo_convolution as convolution;
pub use crate::algo::deps::algo_io as io;
pub use crate::algo::deps::algo_modint as modint;

pub(crate) mod deps {
pub mod algo_convolution {
#[cfg(target_arch = "x86_64")]
mod avx2 {
use crate::algo::deps::algo_convolution::lanes::{Block, Montgomery};
use crate::algo::deps::algo_convolution::transform::Transform;
use std::arch::x86_64::*;

#[derive(Clone, Copy)]
pub(super) struct Avx2(());

impl Avx2 {
    pub fn detect() -> Option<Self> {
        is_x86_feature_detected!("avx2").then_some(Self(()))
    }

    pub fn multiply(self, transform: &Transform, a: &mut [u32], b: &mut [u32]) {
        #[target_feature(enable = "avx2")]
        unsafe fn compiled(lanes: Avx2, transform: &Transform, a: &mut [u32], b: &mut [u32]) {
            transform.multiply_with(lanes, a, b);
        }
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { compiled(self, transform, a, b) }
    }

    #[inline(always)]
    fn high_halves(self, even: __m256i, odd: __m256i) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe { _mm256_blend_epi32::<0xaa>(_mm256_srli_epi64::<32>(even), odd) }
    }

    #[inline(always)]
    fn clear_low_halves(self, ring: Montgomery, wide: __m256i) -> __m256i {
        // SAFETY: `self` proves that the processor has AVX2.
        unsafe {
            let multiples = _mm256_mul_epu32(wide, _mm256_set1_epi32(ring.negated_inverse as i32));
            _mm256_add_epi64(wide, _mm256_mul_epu32(multiples, _mm256_set1_epi32(ring.p as i32)))
        }
    }
}

// SAFETY, for each block below: `self` proves that the processor has AVX2, and each load reads
// eight `u32` from a reference to at least that many.
impl crate::algo::deps::algo_convolution::lanes::Lanes for Avx2 {
    type Vector = __m256i;

    #[inline(always)]
    fn load(self, block: &Block) -> __m256i {
        unsafe { _mm256_loadu_si256(block.as_ptr().cast()) }
    }

    #[inline(always)]
    fn store(self, vector: __m256i) -> Block {
        unsafe { std::mem::transmute::<__m256i, Block>(vector) }
    }

    #[inline(always)]
    fn plus(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_add_epi32(a, b) }
    }

    #[inline(always)]
    fn minus(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_sub_epi32(a, b) }
    }

    #[inline(always)]
    fn least(self, a: __m256i, b: __m256i) -> __m256i {
        unsafe { _mm256_min_epu32(a, b) }
    }

    #[inline(always)]
    fn times(self, ring: Montgomery, a: __m256i, factor: u32) -> __m256i {
        // Shoup's way: a times the plain factor's share of p, in units of 2^-32, gives the quotient.
        let (plain, share) =
            (ring.reduce(factor.into()), factor.wrapping_mul(ring.negated_inverse));
        unsafe {
            let share = _mm256_set1_epi32(share as i32);
            let odd = _mm256_mul_epu32(_mm256_srli_epi64::<32>(a), share);
            let quotients = self.high_halves(_mm256_mul_epu32(a, share), odd);
            let products = _mm256_mullo_epi32(a, _mm256_set1_epi32(plain as i32));
            self.minus(products, _mm256_mullo_epi32(quotients, _mm256_set1_epi32(ring.p as i32)))
        }
    }

    #[inline(always)]
    fn slide(self, ring: Montgomery, window: &[u32; 16], b: &Block) -> __m256i {
        unsafe {
            let (mut even, mut odd) = (_mm256_setzero_si256(), _mm256_setzero_si256());
            // What the even lanes take in one round, the odd lanes take in the next.
            let mut before =
                _mm256_srli_epi64::<32>(_mm256_loadu_si256(window[8..].as_ptr().cast()));
            for (j, &factor) in b.iter().enumerate() {
                let shifted = _mm256_loadu_si256(window[8 - j..].as_ptr().cast());
                let factor = _mm256_set1_epi32(factor as i32);
                even = _mm256_add_epi64(even, _mm256_mul_epu32(shifted, factor));
                odd = _mm256_add_epi64(odd, _mm256_mul_epu32(before, factor));
                before = shifted;
            }
            self.high_halves(self.clear_low_halves(ring, even), self.clear_low_halves(ring, odd))
        }
    }
}
}
mod exact {
use crate::algo::deps::algo_convolution::transform::Transform;
use crate::algo::deps::algo_number::pow_mod;
use std::ops::AddAssign;

pub(super) const SHORT: usize = 24;

const P: u64 = 880_803_841;
const Q: u64 = 897_581_057;
const R: u64 = 998_244_353;

pub fn convolve_u32(a: &[u32], b: &[u32]) -> Vec<u128> {
    if a.len().min(b.len()) <= SHORT {
        return schoolbook(a, b, |x, y| u128::from(x) * u128::from(y));
    }
    by_three_primes(a, b, |sum| sum)
}

pub(super) fn schoolbook<T: Copy, S: Clone + Default + AddAssign>(
    a: &[T],
    b: &[T],
    product: impl Fn(T, T) -> S,
) -> Vec<S> {
    let (short, long) = if a.len() < b.len() { (a, b) } else { (b, a) };
    let mut sums = vec![S::default(); if short.is_empty() { 0 } else { a.len() + b.len() - 1 }];
    for (i, &x) in short.iter().enumerate() {
        for (sum, &y) in sums[i..].iter_mut().zip(long) {
            *sum += product(x, y);
        }
    }
    sums
}

fn by_three_primes<T: Copy + Into<i64>, S>(a: &[T], b: &[T], finish: impl Fn(u128) -> S) -> Vec<S> {
    let residues = modulo::<T, P>(a, b).into_iter().zip(modulo::<T, Q>(a, b));
    let (over_p, over_pq) = (pow_mod(P, Q - 2, Q), pow_mod(P * Q, R - 2, R));
    // Garner's method: add multiples of P to be right modulo Q, then of P·Q to be right modulo R.
    let sums = residues.zip(modulo::<T, R>(a, b)).map(|((p, q), r)| {
        let low = u64::from(p) + u64::from(q + Q as u32 - p) * over_p % Q * P;
        let high = (u64::from(r) + R - low % R) * over_pq % R;
        u128::from(low) + u128::from(high) * u128::from(P * Q)
    });
    sums.map(finish).collect()
}

fn modulo<T: Copy + Into<i64>, const PRIME: u64>(a: &[T], b: &[T]) -> Vec<u32> {
    let transform = Transform::new(PRIME as u32, a.len() + b.len() - 1);
    let residue = |&x: &T| x.into().rem_euclid(PRIME as i64) as u32;
    let (a, b) = (a.iter().map(residue).collect(), b.iter().map(residue).collect());
    transform.expect("the convolution is longer than 2^26").product(a, b)
}
}
mod lanes {
pub(super) type Block = [u32; 8];

#[derive(Clone, Copy)]
pub(super) struct Montgomery {
    pub p: u32,
    pub negated_inverse: u32,
}

impl Montgomery {
    pub fn new(p: u32) -> Self {
        // Each of Newton's steps doubles the number of bits that are right.
        let step = |x: u32, _| x.wrapping_mul(2u32.wrapping_sub(p.wrapping_mul(x)));
        Self { p, negated_inverse: (0..4).fold(p, step).wrapping_neg() }
    }

    #[inline(always)]
    pub fn reduce(self, wide: u64) -> u32 {
        let multiple = (wide as u32).wrapping_mul(self.negated_inverse);
        ((wide + u64::from(multiple) * u64::from(self.p)) >> 32) as u32
    }
}

pub(super) trait Lanes: Copy {
    type Vector: Copy;

    fn load(self, block: &Block) -> Self::Vector;
    fn store(self, vector: Self::Vector) -> Block;
    fn plus(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn minus(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;
    fn least(self, a: Self::Vector, b: Self::Vector) -> Self::Vector;

    fn times(self, ring: Montgomery, a: Self::Vector, factor: u32) -> Self::Vector;

    fn slide(self, ring: Montgomery, window: &[u32; 16], b: &Block) -> Self::Vector;
}

#[derive(Clone, Copy)]
pub(super) struct Scalar;

impl Lanes for Scalar {
    type Vector = Block;

    fn load(self, block: &Block) -> Block {
        *block
    }

    fn store(self, vector: Block) -> Block {
        vector
    }

    fn plus(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|i| a[i].wrapping_add(b[i]))
    }

    fn minus(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|i| a[i].wrapping_sub(b[i]))
    }

    fn least(self, a: Block, b: Block) -> Block {
        std::array::from_fn(|i| a[i].min(b[i]))
    }

    fn times(self, ring: Montgomery, a: Block, factor: u32) -> Block {
        a.map(|x| ring.reduce(u64::from(x) * u64::from(factor)))
    }

    fn slide(self, ring: Montgomery, window: &[u32; 16], b: &Block) -> Block {
        std::array::from_fn(|i| {
            ring.reduce((0..8).map(|j| u64::from(window[8 + i - j]) * u64::from(b[j])).sum())
        })
    }
}
}
mod modular {
use crate::algo::deps::algo_convolution::exact::{SHORT, convolve_u32, schoolbook};
use crate::algo::deps::algo_convolution::transform::Transform;
use crate::algo::deps::algo_modint::{Modular, Modulus};
use std::borrow::Borrow;

pub fn convolve<M: Modulus>(
    a: impl IntoIterator<Item = impl Borrow<Modular<M>>>,
    b: impl IntoIterator<Item = impl Borrow<Modular<M>>>,
) -> Vec<Modular<M>> {
    let a = a.into_iter().map(|x| x.borrow().value()).collect();
    convolve_reduced(a, b.into_iter().map(|x| x.borrow().value()).collect())
}

fn convolve_reduced<M: Modulus>(a: Vec<u32>, b: Vec<u32>) -> Vec<Modular<M>> {
    if a.len().min(b.len()) <= SHORT {
        return schoolbook(&a, &b, |x, y| Modular::from(u64::from(x) * u64::from(y)));
    }
    match Transform::new(M::get(), a.len() + b.len() - 1) {
        Some(transform) => transform.product(a, b).into_iter().map(Modular::from_reduced).collect(),
        None => convolve_u32(&a, &b).iter().map(|&sum| Modular::from(sum)).collect(),
    }
}
}
mod transform {
use crate::algo::deps::algo_convolution::lanes::{Block, Lanes, Montgomery, Scalar};
use crate::algo::deps::algo_number::pow_mod;

const LEAF: usize = 128;

pub(super) struct Transform {
    ring: Montgomery,
    len: usize,
    roots: Vec<u32>,
}

impl Transform {
    pub fn new(modulus: u32, len: usize) -> Option<Self> {
        let len = len.next_power_of_two().max(LEAF);
        let (p, order) = (u64::from(modulus), len as u64 / 8);
        if p == 1 || p >= 1 << 30 || (p - 1) % order != 0 {
            return None;
        }
        // Any root with root^(order / 2) = -1 will do, whether or not the modulus is prime.
        let mut candidates = (2..32).map(|base| pow_mod(base, (p - 1) / order, p));
        let root = candidates.find(|&root| pow_mod(root, order / 2, p) == p - 1)?;
        let ring = Montgomery::new(modulus);
        let mut roots = vec![((1 << 32) % p) as u32; len / 16];
        for level in 0..roots.len().ilog2() {
            let turn = (pow_mod(root, order >> (level + 2), p) << 32) % p;
            let (known, next) = roots.split_at_mut(1 << level);
            for (next, &known) in next.iter_mut().zip(&*known) {
                let product = ring.reduce(u64::from(known) * turn);
                *next = product.min(product.wrapping_sub(modulus));
            }
        }
        Some(Self { ring, len, roots })
    }

    pub fn product(&self, mut a: Vec<u32>, mut b: Vec<u32>) -> Vec<u32> {
        let len = a.len() + b.len() - 1;
        a.resize(self.len, 0);
        b.resize(self.len, 0);
        self.multiply(&mut a, &mut b);
        a.truncate(len);
        a
    }

    fn multiply(&self, a: &mut [u32], b: &mut [u32]) {
        #[cfg(target_arch = "x86_64")]
        if let Some(avx2) = crate::algo::deps::algo_convolution::avx2::Avx2::detect() {
            return avx2.multiply(self, a, b);
        }
        self.multiply_with(Scalar, a, b);
    }

    #[inline(always)]
    pub fn multiply_with<L: Lanes>(&self, lanes: L, a: &mut [u32], b: &mut [u32]) {
        // Hidden, or the compiler sees through the 32-bit products and makes them 64-bit ones.
        let steps = Steps { lanes, ring: std::hint::black_box(self.ring), roots: &self.roots };
        // With an odd number of levels, the first is done alone.
        let top = if (self.len / 8).ilog2() % 2 == 1 { self.len / 2 } else { self.len };
        if top < self.len {
            steps.add_and_subtract_halves(a);
            steps.add_and_subtract_halves(b);
        }
        for start in (0..self.len).step_by(LEAF) {
            let mut size = top;
            while size >= 32 {
                if start % size == 0 {
                    for part in start / size..(start + size.max(LEAF)) / size {
                        steps.split(&mut a[part * size..][..size], part);
                        steps.split(&mut b[part * size..][..size], part);
                    }
                }
                size /= 4;
            }
            let end = start + LEAF;
            steps.multiply_blocks(&mut a[start..end], &mut b[start..end], start / 8);
            size = 32;
            while size <= top && end % size == 0 {
                for part in (end - size.max(LEAF)) / size..end / size {
                    steps.join(&mut a[part * size..][..size], part);
                }
                size *= 4;
            }
        }
        if top < self.len {
            steps.add_and_subtract_halves(a);
        }
        // Each level has doubled the result, and the direct products have divided it by 2^32.
        let p = u64::from(self.ring.p);
        let halvings = pow_mod(p / 2 + 1, (self.len / 8).ilog2().into(), p);
        steps.scale(a, (halvings * pow_mod(2, 64, p) % p) as u32);
    }
}

#[derive(Clone, Copy)]
struct Steps<'a, L> {
    lanes: L,
    ring: Montgomery,
    roots: &'a [u32],
}

#[inline(always)]
fn blocks(values: &mut [u32]) -> impl Iterator<Item = &mut Block> {
    values.chunks_exact_mut(8).map(|chunk| chunk.try_into().unwrap())
}

#[inline(always)]
fn quarters(values: &mut [u32]) -> impl Iterator<Item = [&mut Block; 4]> {
    let quarter = values.len() / 4;
    let (low, high) = values.split_at_mut(2 * quarter);
    let ((a, b), (c, d)) = (low.split_at_mut(quarter), high.split_at_mut(quarter));
    let all = blocks(a).zip(blocks(b)).zip(blocks(c)).zip(blocks(d));
    all.map(|(((a, b), c), d)| [a, b, c, d])
}

impl<L: Lanes> Steps<'_, L> {
    #[inline(always)]
    fn shrink(self, a: L::Vector, bound: u32) -> L::Vector {
        self.lanes.least(a, self.lanes.minus(a, self.lanes.load(&[bound; 8])))
    }

    #[inline(always)]
    fn halve_range(self, a: L::Vector) -> L::Vector {
        self.shrink(a, 2 * self.ring.p)
    }

    #[inline(always)]
    fn turn(self, a: L::Vector, root: u32) -> L::Vector {
        self.lanes.times(self.ring, a, root)
    }

    #[inline(always)]
    fn butterfly(self, a: L::Vector, b: L::Vector) -> (L::Vector, L::Vector) {
        let lanes = self.lanes;
        (lanes.plus(a, b), lanes.minus(lanes.plus(a, lanes.load(&[2 * self.ring.p; 8])), b))
    }

    #[inline(always)]
    fn add_and_subtract_halves(self, values: &mut [u32]) {
        let (low, high) = values.split_at_mut(values.len() / 2);
        for (a, b) in blocks(low).zip(blocks(high)) {
            let (sum, difference) = self.butterfly(self.lanes.load(a), self.lanes.load(b));
            (*a, *b) = (self.lanes.store(sum), self.lanes.store(difference));
        }
    }

    #[inline(always)]
    fn split(self, values: &mut [u32], part: usize) {
        let lanes = self.lanes;
        let (outer, low, high) = (self.roots[part], self.roots[2 * part], self.roots[2 * part + 1]);
        for [a, b, c, d] in quarters(values) {
            let (w, x) = (self.halve_range(lanes.load(a)), self.halve_range(lanes.load(b)));
            let (w, y) = self.butterfly(w, self.turn(lanes.load(c), outer));
            let (x, z) = self.butterfly(x, self.turn(lanes.load(d), outer));
            let (w, x) = self.butterfly(self.halve_range(w), self.turn(x, low));
            let (y, z) = self.butterfly(self.halve_range(y), self.turn(z, high));
            (*a, *b, *c, *d) = (lanes.store(w), lanes.store(x), lanes.store(y), lanes.store(z));
        }
    }

    #[inline(always)]
    fn join(self, values: &mut [u32], part: usize) {
        let lanes = self.lanes;
        let outer = self.inverse_root(part);
        let (low, high) = (self.inverse_root(2 * part), self.inverse_root(2 * part + 1));
        for [a, b, c, d] in quarters(values) {
            let (w, x) = self.butterfly(lanes.load(a), lanes.load(b));
            let (y, z) = self.butterfly(lanes.load(c), lanes.load(d));
            let (w, y) = self.butterfly(self.halve_range(w), self.halve_range(y));
            let (x, z) = self.butterfly(self.turn(x, low), self.turn(z, high));
            (*a, *b) = (lanes.store(self.halve_range(w)), lanes.store(self.halve_range(x)));
            (*c, *d) = (lanes.store(self.turn(y, outer)), lanes.store(self.turn(z, outer)));
        }
    }

    #[inline(always)]
    fn inverse_root(self, part: usize) -> u32 {
        // The root at the mirrored place in the same level completes it to half a turn.
        match part.checked_ilog2() {
            Some(level) => self.ring.p - self.roots[part ^ ((1 << level) - 1)],
            None => self.roots[0],
        }
    }

    #[inline(always)]
    fn multiply_blocks(self, a: &mut [u32], b: &mut [u32], first_part: usize) {
        let (lanes, p) = (self.lanes, self.ring.p);
        // Any eight neighbours in [r·a, a] are a times a power of x. All windows are written
        // before one is read, since a load across two fresh stores is slow.
        let mut windows = [[0; 16]; LEAF / 8];
        for (i, ((a, b), window)) in blocks(a).zip(blocks(b)).zip(&mut windows).enumerate() {
            let root = self.roots[(first_part + i) / 2];
            let wrapped = self.turn(lanes.load(a), if i % 2 == 0 { root } else { p - root });
            let plain = self.halve_range(lanes.load(a));
            window[..8].copy_from_slice(&lanes.store(self.shrink(wrapped, p)));
            window[8..].copy_from_slice(&lanes.store(self.shrink(plain, p)));
            *b = lanes.store(self.shrink(self.halve_range(lanes.load(b)), p));
        }
        for ((a, b), window) in blocks(a).zip(blocks(b)).zip(&windows) {
            *a = lanes.store(self.halve_range(lanes.slide(self.ring, window, b)));
        }
    }

    #[inline(always)]
    fn scale(self, values: &mut [u32], factor: u32) {
        for block in blocks(values) {
            let scaled = self.turn(self.lanes.load(block), factor);
            *block = self.lanes.store(self.shrink(scaled, self.ring.p));
        }
    }
}
}

pub use modular::convolve;
}

pub mod algo_io {
mod input {
use std::io::{ErrorKind, Read};
use std::str::{FromStr, from_utf8};

const BYTES: u64 = u64::MAX / 255;
const TENS: [u64; 9] = [1, 10, 100, 1000, 10000, 100000, 1000000, 10000000, 100000000];

pub struct Input<'a> {
    source: Box<dyn Read + 'a>,
    text: Vec<u8>,
    at: usize,
}

impl<'a> Input<'a> {
    pub fn stdin() -> Self {
        Self::new(std::io::stdin())
    }

    pub fn new(source: impl Read + 'a) -> Self {
        Self { source: Box::new(source), text: vec![b'\n'], at: 0 }
    }

    #[inline(always)]
    pub fn read<T: Readable>(&mut self) -> T {
        T::read(self)
    }

    #[inline]
    pub fn vec<T: Readable>(&mut self, len: usize) -> Vec<T> {
        (0..len).map(|_| self.read()).collect()
    }

    pub fn line(&mut self) -> String {
        self.next_line().expect("expected a line, found the end of input")
    }

    pub fn next_line(&mut self) -> Option<String> {
        let first = self.find(0, |byte| byte > b' ' || byte == b'\n');
        if self.text.get(self.at + first).map_or(true, |&byte| byte == b'\n') {
            self.at += first;
        }
        self.text.get(self.at)?;
        let end = self.find(1, |byte| byte == b'\n');
        self.text.get(self.at + 1)?;
        let line = &self.text[self.at + 1..self.at + end];
        self.at += end;
        let line = line.strip_suffix(b"\r").unwrap_or(line);
        let Ok(line) = from_utf8(line) else {
            panic!("expected UTF-8, found {:?}", String::from_utf8_lossy(line));
        };
        Some(line.to_owned())
    }

    fn find(&mut self, mut i: usize, stop: impl Fn(u8) -> bool) -> usize {
        loop {
            if self.at + i == self.text.len() {
                self.text.drain(..self.at);
                self.text.resize(i + 65536, 0);
                let added = loop {
                    match self.source.read(&mut self.text[i..]) {
                        Err(e) if e.kind() == ErrorKind::Interrupted => {}
                        result => break result.unwrap(),
                    }
                };
                self.text.truncate(i + added);
                self.at = 0;
            }
            match self.text.get(self.at + i) {
                Some(&byte) if !stop(byte) => i += 1,
                _ => return i,
            }
        }
    }

    fn token(&mut self) -> &[u8] {
        let start = self.find(0, |byte| byte > b' ');
        let end = self.find(start, |byte| byte <= b' ');
        self.at += end;
        &self.text[self.at + start - end..self.at]
    }

    #[cold]
    fn parse<T: FromStr>(&mut self, name: &str) -> T {
        let word = from_utf8(self.token()).expect("expected UTF-8");
        assert!(!word.is_empty(), "expected {name}, found the end of input");
        word.parse().unwrap_or_else(|_| panic!("expected {name}, found {word}"))
    }

    #[inline(always)]
    fn integer<T: TryFrom<i128> + FromStr>(&mut self, name: &str) -> T {
        let Some(text) = self.text[self.at..].get(1..32) else { return self.parse(name) };
        let sign = (T::try_from(-1).is_ok() && text[0] == b'-') as usize;
        let mut n = 0;
        for i in [sign, sign + 8, sign + 16] {
            let x = u64::from_le_bytes(text[i..i + 8].try_into().unwrap()) ^ (0x30 * BYTES);
            let stops = (x | x.wrapping_add(6 * BYTES)) & (0xf0 * BYTES);
            let len = stops.trailing_zeros() / 8;
            // Join the digits in twos, fours, then eights.
            let x = x.checked_shl(64 - 8 * len).unwrap_or(0);
            let x = (x * 10 + (x >> 8)) & 0xff00ff00ff00ff;
            let x = (x * 100 + (x >> 16)) & 0xffff0000ffff;
            n = TENS[len as usize]
                .wrapping_mul(n)
                .wrapping_add(x.wrapping_mul(10000 << 32 | 1) >> 32);
            if stops != 0 {
                let end = i + len as usize;
                let whole = sign < end && end < 20 && text[end] <= b' ';
                let n = T::try_from(n as i128 * (1 - 2 * sign as i128));
                let (true, Ok(n)) = (whole, n) else { break };
                self.at += end + 1;
                return n;
            }
        }
        self.parse(name)
    }
}

pub trait Readable {
    fn read(input: &mut Input) -> Self;
}

macro_rules! words {
    ($($T:ty)*, $read:expr) => {$(
        impl Readable for $T {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                $read(input, stringify!($T))
            }
        }
    )*};
}
words!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize, Input::integer);
words!(f32 f64 char String, Input::parse);

macro_rules! tuples {
    ($($($T:ident)+),*) => {$(
        impl<$($T: Readable),+> Readable for ($($T),+) {
            #[inline(always)]
            fn read(input: &mut Input) -> Self {
                ($($T::read(input)),+)
            }
        }
    )*};
}
tuples!(A B, A B C, A B C D, A B C D E, A B C D E F);
}
mod output {
use crate::algo::deps::algo_io::Writable;
use std::io::Write;

const CAPACITY: usize = 1 << 16;

static DIGITS: [u32; 10000] = {
    let mut table = [0; 10000];
    let mut n = 0;
    while n < 10000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

pub struct Output<'a> {
    sink: Box<dyn Write + 'a>,
    buffer: Box<[u8; CAPACITY]>,
    len: usize,
    flushed: usize,
}

impl<'a> Output<'a> {
    pub fn stdout() -> Self {
        Self::new(std::io::stdout())
    }

    pub fn new(sink: impl Write + 'a) -> Self {
        Self { sink: Box::new(sink), buffer: Box::new([0; CAPACITY]), len: 0, flushed: 0 }
    }

    #[inline(always)]
    pub fn print(&mut self, value: impl Writable) {
        value.write(self);
    }

    #[inline(always)]
    pub fn line(&mut self, value: impl Writable) {
        value.write(self);
        self.byte(b'\n');
    }

    #[inline]
    pub fn bytes(&mut self, bytes: &[u8]) {
        for block in bytes.chunks(CAPACITY) {
            self.room(block.len()).copy_from_slice(block);
            self.len += block.len();
        }
    }

    #[cold]
    pub fn flush(&mut self) {
        let len = std::mem::take(&mut self.len);
        self.flushed = self.flushed.wrapping_add(len);
        let sent = self.sink.write_all(&self.buffer[..len]).and_then(|()| self.sink.flush());
        // A second panic would abort, and hide the first.
        if !std::thread::panicking() {
            sent.expect("cannot write");
        }
    }

    #[inline(always)]
    pub(super) fn printed(&self) -> usize {
        self.flushed.wrapping_add(self.len)
    }

    #[inline(always)]
    pub(super) fn spaced(&mut self, start: usize, value: impl Writable) {
        let before = self.printed();
        if before != start {
            self.byte(b' ');
        }
        value.write(self);
        if before != start && self.printed() == before.wrapping_add(1) {
            self.len = self.len.saturating_sub(1);
        }
    }

    #[inline(always)]
    fn room(&mut self, len: usize) -> &mut [u8] {
        if self.len > CAPACITY - len {
            self.flush();
        }
        &mut self.buffer[self.len..][..len]
    }

    #[inline(always)]
    pub(super) fn byte(&mut self, byte: u8) {
        self.room(1)[0] = byte;
        self.len += 1;
    }

    #[inline(always)]
    fn digits(&mut self, n: u64, width: u32) {
        let digits = DIGITS[n as usize / 10000] as u64 | (DIGITS[n as usize % 10000] as u64) << 32;
        let zeros = (digits | 1 << (64 - 8 * width)).trailing_zeros() / 8;
        let text = (digits | 0x3030303030303030) >> (8 * zeros);
        self.room(8).copy_from_slice(&text.to_le_bytes());
        self.len += 8 - zeros as usize;
    }

    #[inline(always)]
    pub(super) fn integer(&mut self, n: u128) {
        const E8: u64 = 100_000_000;
        match u64::try_from(n) {
            Ok(n) if n < E8 => self.digits(n, 1),
            Ok(n) => {
                if n < E8 * E8 {
                    self.digits(n / E8, 1);
                } else {
                    self.digits(n / E8 / E8, 1);
                    self.digits(n / E8 % E8, 8);
                }
                self.digits(n % E8, 8);
            }
            Err(_) => self.wide_integer(n),
        }
    }

    #[inline(never)]
    fn wide_integer(&mut self, n: u128) {
        const E16: u128 = 10_000_000_000_000_000;
        self.integer(n / E16);
        let low = (n % E16) as u64;
        self.digits(low / 100_000_000, 8);
        self.digits(low % 100_000_000, 8);
    }
}

impl Drop for Output<'_> {
    fn drop(&mut self) {
        self.flush();
    }
}
}
mod writable {
use crate::algo::deps::algo_io::Output;

pub trait Writable {
    fn write(&self, out: &mut Output);
}

macro_rules! writable {
    ($($T:ty),* => |$value:ident, $out:ident| $print:expr) => {$(
        impl Writable for $T {
            #[inline(always)]
            fn write(&self, $out: &mut Output) {
                let $value = self;
                $print
            }
        }
    )*};
}
writable!(u8, u16, u32, u64, u128, usize => |n, out| out.integer(*n as _));
writable!(i8, i16, i32, i64, i128, isize => |n, out| {
    if *n < 0 {
        out.byte(b'-');
    }
    out.integer(n.unsigned_abs() as _);
});
writable!(str, String => |text, out| out.bytes(text.as_bytes()));
writable!(char => |letter, out| letter.encode_utf8(&mut [0; 4]).write(out));
writable!(f32, f64, std::fmt::Arguments<'_> => |value, out| value.to_string().write(out));

impl<T: Writable + ?Sized> Writable for &T {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        T::write(self, out);
    }
}

impl<T: Writable> Writable for [T] {
    #[inline]
    fn write(&self, out: &mut Output) {
        let start = out.printed();
        self.iter().for_each(|value| out.spaced(start, value));
    }
}

impl<T: Writable, const N: usize> Writable for [T; N] {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

impl<T: Writable> Writable for Vec<T> {
    fn write(&self, out: &mut Output) {
        self[..].write(out);
    }
}

macro_rules! tuples {
    ($($($T:ident $i:tt)+),*) => {$(
        impl<$($T: Writable),+> Writable for ($($T),+) {
            #[inline]
            fn write(&self, out: &mut Output) {
                let start = out.printed();
                $(out.spaced(start, &self.$i);)+
            }
        }
    )*};
}
tuples!(A 0 B 1, A 0 B 1 C 2, A 0 B 1 C 2 D 3, A 0 B 1 C 2 D 3 E 4, A 0 B 1 C 2 D 3 E 4 F 5);
}

pub use input::{Input, Readable};
pub use output::Output;
pub use writable::Writable;
}

pub mod algo_modint {
mod modular {
use crate::algo::deps::algo_modint::{Fixed, Modulus};
use crate::algo::deps::algo_io::{Input, Output, Readable, Writable};
use std::{fmt, marker::PhantomData, num::ParseIntError, str::FromStr};

pub type ModInt<const M: u32> = Modular<Fixed<M>>;

pub type Mod998244353 = ModInt<998_244_353>;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub struct Modular<M>(u32, PhantomData<M>);

impl<M: Modulus> Modular<M> {
    #[inline]
    pub fn new(value: impl Into<Self>) -> Self {
        value.into()
    }

    #[inline]
    pub fn from_reduced(value: u32) -> Self {
        debug_assert!(value < M::get());
        Self(value, PhantomData)
    }

    #[inline]
    pub fn value(self) -> u32 {
        self.0
    }
}

macro_rules! from_integers {
    ($($Unsigned:ty, $Signed:ty);*) => {$(
        impl<M: Modulus> From<$Unsigned> for Modular<M> {
            #[inline]
            fn from(value: $Unsigned) -> Self {
                let value = value as u128;
                let narrow = if value >> 64 == 0 { value } else { value % u128::from(M::get()) };
                Self::from_reduced(M::reduce(narrow as u64))
            }
        }

        impl<M: Modulus> From<$Signed> for Modular<M> {
            #[inline]
            fn from(value: $Signed) -> Self {
                let magnitude = Self::from(value.unsigned_abs());
                if value < 0 { -magnitude } else { magnitude }
            }
        }
    )*};
}
from_integers!(u8, i8; u16, i16; u32, i32; u64, i64; u128, i128; usize, isize);

impl<M: Modulus> From<&Self> for Modular<M> {
    #[inline]
    fn from(value: &Self) -> Self {
        *value
    }
}

impl<M: Modulus> Readable for Modular<M> {
    #[inline(always)]
    fn read(input: &mut Input) -> Self {
        let value: i64 = input.read();
        let reduced = (0..i64::from(M::get())).contains(&value);
        if reduced { Self::from_reduced(value as u32) } else { Self::from(value) }
    }
}

impl<M> Writable for Modular<M> {
    #[inline(always)]
    fn write(&self, out: &mut Output) {
        out.print(self.0);
    }
}

impl<M: Modulus> FromStr for Modular<M> {
    type Err = ParseIntError;

    fn from_str(text: &str) -> Result<Self, ParseIntError> {
        text.parse::<i128>().map(Self::from)
    }
}

impl<M> fmt::Display for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(&self.0, formatter)
    }
}

impl<M> fmt::Debug for Modular<M> {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
}
mod modulus {
pub trait Modulus: Copy + Default + Eq + std::hash::Hash {
    fn get() -> u32;

    #[inline]
    fn reduce(value: u64) -> u32 {
        (value % u64::from(Self::get())) as u32
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Fixed<const M: u32>;

impl<const M: u32> Modulus for Fixed<M> {
    #[inline]
    fn get() -> u32 {
        M
    }
}
}
mod operators {
use crate::algo::deps::algo_modint::{Modular, Modulus};
use crate::algo::deps::algo_number::inverse_mod;
use std::iter::{Product, Sum};
use std::ops::{Add, AddAssign, Div, DivAssign, Mul, MulAssign, Neg, Sub, SubAssign};

#[inline]
fn difference<M: Modulus>(a: u32, b: u32) -> Modular<M> {
    let (wrapped, borrowed) = a.overflowing_sub(b);
    Modular::from_reduced(wrapped.wrapping_add(if borrowed { M::get() } else { 0 }))
}

#[inline]
fn complement<M: Modulus>(a: Modular<M>) -> u32 {
    M::get() - a.value()
}

macro_rules! operator {
    ($Op:ident $op:ident, $Assign:ident $assign:ident, |$a:ident, $b:ident| $result:expr) => {
        impl<M: Modulus, T: Into<Self>> $Op<T> for Modular<M> {
            type Output = Self;

            #[inline]
            fn $op(self, other: T) -> Self {
                let ($a, $b): (Self, Self) = (self, other.into());
                $result
            }
        }

        impl<M: Modulus, T: Into<Self>> $Assign<T> for Modular<M> {
            #[inline]
            fn $assign(&mut self, other: T) {
                *self = $Op::$op(*self, other);
            }
        }
    };
}
operator!(Add add, AddAssign add_assign, |a, b| difference(a.value(), complement(b)));
operator!(Sub sub, SubAssign sub_assign, |a, b| difference(a.value(), b.value()));
operator!(Mul mul, MulAssign mul_assign, |a, b| {
    Self::from(u64::from(a.value()) * u64::from(b.value()))
});
operator!(Div div, DivAssign div_assign, |a, b| {
    a.mul(inverse_mod(b.value().into(), M::get().into()).expect("the divisor has no inverse"))
});

impl<M: Modulus> Neg for Modular<M> {
    type Output = Self;

    #[inline]
    fn neg(self) -> Self {
        difference(0, self.value())
    }
}

impl<M: Modulus, T: Into<Self>> Sum<T> for Modular<M> {
    fn sum<I: Iterator<Item = T>>(terms: I) -> Self {
        terms.fold(Self::default(), Add::add)
    }
}

impl<M: Modulus, T: Into<Self>> Product<T> for Modular<M> {
    fn product<I: Iterator<Item = T>>(factors: I) -> Self {
        factors.fold(Self::from(1u32), Mul::mul)
    }
}
}

pub use modular::{Mod998244353, Modular};
pub use modulus::{Fixed, Modulus};
}

pub mod algo_number {
mod congruences {
#[inline]
pub fn mul_mod(a: u64, b: u64, modulus: u64) -> u64 {
    match a.checked_mul(b) {
        Some(product) => product % modulus,
        None => (u128::from(a) * u128::from(b) % u128::from(modulus)) as u64,
    }
}

pub fn pow_mod(mut base: u64, mut exponent: u64, modulus: u64) -> u64 {
    let mut power = 1 % modulus;
    while exponent > 0 {
        if exponent % 2 == 1 {
            power = mul_mod(power, base, modulus);
        }
        base = mul_mod(base, base, modulus);
        exponent /= 2;
    }
    power
}
}
mod euclid {
pub fn extended_gcd(a: u64, b: u64) -> (u64, i64, i64) {
    let (mut this, mut next) = ((a, 1i64, 0i64), (b, 0, 1));
    while next.0 != 0 {
        // Only the last pair of coefficients can wrap, and it is not returned.
        let quotient = (this.0 / next.0) as i64;
        let step = |this: i64, next: i64| this.wrapping_sub(quotient.wrapping_mul(next));
        (this, next) = (next, (this.0 % next.0, step(this.1, next.1), step(this.2, next.2)));
    }
    this
}

pub fn inverse_mod(value: u64, modulus: u64) -> Option<u64> {
    let (divisor, x, _) = extended_gcd(value % modulus, modulus);
    (divisor == 1).then(|| if x < 0 { modulus - x.unsigned_abs() } else { x as u64 })
}
}

pub use congruences::pow_mod;
pub use euclid::inverse_mod;
}
}
}
