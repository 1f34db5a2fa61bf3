//! Spans of 64-bit vectors under xor.

/// Returns a basis of the numbers that are both an xor of some of `a` and an xor of some of `b`, in
/// O(64 (n + m)), by Zassenhaus's method.
///
/// ```
/// assert_eq!(algo_matrix::xor_span_intersection(&[1, 2], &[3, 4]), [3]);
/// ```
#[doc(alias = "intersection of vector spaces")]
#[doc(alias = "Zassenhaus")]
#[doc(alias = "선형 기저의 교집합")]
pub fn xor_span_intersection(a: &[u64], b: &[u64]) -> Vec<u64> {
    // By its highest bit, each vector of a basis of both, with the part of it that comes from b.
    let (mut basis, mut shared) = ([(0u64, 0u64); 64], [0u64; 64]);
    for (mut x, mut from_b) in a.iter().map(|&x| (x, 0)).chain(b.iter().map(|&x| (x, x))) {
        while x != 0 {
            let slot = &mut basis[x.ilog2() as usize];
            if slot.0 == 0 {
                *slot = (x, from_b);
            }
            (x, from_b) = (x ^ slot.0, from_b ^ slot.1);
        }
        while from_b != 0 {
            let slot = &mut shared[from_b.ilog2() as usize];
            if *slot == 0 {
                *slot = from_b;
            }
            from_b ^= *slot;
        }
    }
    shared.into_iter().filter(|&x| x != 0).collect()
}
