//! Decimal text and integers, eight digits at a time in the bytes of a `u64`.

/// How many bytes the parsers look at, wherever the number ends.
pub(crate) const LOOKAHEAD: usize = 41;

/// Gives the number that a text starts with, and the count of its digits.
pub(crate) type Parser = fn(&[u8]) -> Option<(i128, usize)>;

/// The text "00000000".
const ZEROS: u64 = 0x3030_3030_3030_3030;

const POWERS_OF_TEN: [u64; 9] =
    [1, 10, 100, 1_000, 10_000, 100_000, 1_000_000, 10_000_000, 100_000_000];

/// Returns the value of the digits that `text` starts with, up to eight, and how many they are.
#[inline(always)]
fn parse_eight(text: &[u8]) -> (u64, usize) {
    // Now a digit's byte is 0 to 9. Any other has a high bit set, or gets one when 6 is added.
    let bytes = u64::from_le_bytes(text[..8].try_into().unwrap()) ^ ZEROS;
    let non_digits = (bytes | bytes.wrapping_add(0x0606_0606_0606_0606)) & 0xf0f0_f0f0_f0f0_f0f0;
    let count = non_digits.trailing_zeros() / 8;
    // Shift out what follows the digits, then join neighbouring groups of them.
    let singles = bytes.checked_shl(64 - 8 * count).unwrap_or(0);
    let pairs = (singles * 10 + (singles >> 8)) & 0x00ff_00ff_00ff_00ff;
    let fours = (pairs * 100 + (pairs >> 16)) & 0x0000_ffff_0000_ffff;
    (fours.wrapping_mul(10_000 << 32 | 1) >> 32, count as usize)
}

/// Returns the value and the length of the word that `text` starts with, if it is a `u64`.
#[inline(always)]
pub(crate) fn parse_u64(text: &[u8]) -> Option<(i128, usize)> {
    let mut value = 0u64;
    for start in [0, 8, 16] {
        let (group, count) = parse_eight(&text[start..]);
        value = value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?;
        if count < 8 {
            let len = start + count;
            return (len > 0 && text[len] <= b' ').then_some((value as i128, len));
        }
    }
    None
}

/// As [`parse_u64`], for up to 38 digits.
#[inline(always)]
pub(crate) fn parse_u128(text: &[u8]) -> Option<(i128, usize)> {
    let mut value = 0u128;
    for start in [0, 8, 16, 24, 32] {
        let (group, count) = parse_eight(&text[start..]);
        value = value.wrapping_mul(POWERS_OF_TEN[count].into()).wrapping_add(group.into());
        if count < 8 {
            let len = start + count;
            return ((1..=38).contains(&len) && text[len] <= b' ').then_some((value as i128, len));
        }
    }
    None
}

/// The four digits of each number, one a byte, with the first digit in the lowest byte.
static FOUR_DIGITS: [u32; 10_000] = {
    let mut table = [0; 10_000];
    let mut n = 0;
    while n < 10_000 {
        table[n as usize] = (n / 1000) | (n / 100 % 10) << 8 | (n / 10 % 10) << 16 | (n % 10) << 24;
        n += 1;
    }
    table
};

/// Returns the text of `n`, which is below 10^8, padded with zeros to `width`, and its length.
#[inline(always)]
pub(crate) fn format_eight(n: u64, width: u32) -> ([u8; 8], usize) {
    let (high, low) = (FOUR_DIGITS[n as usize / 10_000], FOUR_DIGITS[n as usize % 10_000]);
    let digits = u64::from(high) | u64::from(low) << 32;
    let first_forced = 1 << (64 - 8 * width);
    let skipped = (digits | first_forced).trailing_zeros() / 8;
    (((digits | ZEROS) >> (8 * skipped)).to_le_bytes(), 8 - skipped as usize)
}
