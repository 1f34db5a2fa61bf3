//! Telling squares from other residues, by quadratic reciprocity.

/// Returns the Jacobi symbol of `value` over `modulus`, in O(log n).
///
/// Modulo a prime, it is 0 for zero, 1 for any other square, and -1 for the rest. Modulo a product,
/// it is the product of the symbols.
///
/// # Panics
/// If `modulus` is even.
///
/// ```
/// assert_eq!([0, 2, 3].map(|value| algo_number::jacobi_symbol(value, 7)), [0, 1, -1]);
/// ```
#[doc(alias = "Legendre symbol")]
#[doc(alias = "quadratic residue")]
#[doc(alias = "야코비 기호")]
#[track_caller]
pub fn jacobi_symbol(mut value: u64, mut modulus: u64) -> i32 {
    assert!(modulus % 2 == 1, "{modulus} is not odd");
    // Bit 1 says whether the sign has changed.
    let mut flips = 0;
    while value != 0 {
        // Each factor of two changes it if the modulus is 3 or 5 modulo 8.
        let twos = value.trailing_zeros();
        value >>= twos;
        flips ^= u64::from(twos * 2) & (modulus ^ (modulus >> 1));
        // So does a swap if both are 3 modulo 4.
        flips ^= value & modulus & (2 * u64::from(value < modulus));
        (value, modulus) = (value.abs_diff(modulus), value.min(modulus));
    }
    if modulus == 1 { 1 - (flips & 2) as i32 } else { 0 }
}
