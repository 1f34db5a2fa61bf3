//! Decimal text and integers, many digits at a time.

/// How many bytes before a number the parsers look at.
pub(crate) const BEHIND: usize = 16;

/// The bytes round the start of a number, wherever it ends.
pub(crate) type Text = [u8; BEHIND + 49];

/// Gives the value and the length of the word at place `BEHIND`, or leaves it to `str::parse`.
pub(crate) type Parser<T> = fn(&Text) -> Option<(T, usize)>;

/// Returns the value of the digits in `text[16 + skip..]` up to the first other byte, and how far
/// that is from place 16.
#[inline(always)]
pub(crate) fn parse_sixteen(text: &[u8], skip: usize) -> (u64, usize) {
    #[cfg(target_arch = "x86_64")]
    if is_x86_feature_detected!("sse2") {
        return parse_in_vectors(text, skip);
    }
    parse_one_by_one(text, skip)
}

#[cfg(target_arch = "x86_64")]
#[inline(always)]
fn parse_in_vectors(text: &[u8], skip: usize) -> (u64, usize) {
    use std::arch::x86_64::*;
    static KEEP: [[u8; 16]; 2] = [[0; 16], [15; 16]];
    // SAFETY: every x86-64 has SSE2. `end` is at most 16, so each load is within 32 bytes.
    unsafe {
        let load = |bytes: *const u8, at: usize| _mm_loadu_si128(bytes.add(at).cast());
        let text = text[..32].as_ptr();
        // This moves the digits to the ten lowest signed bytes.
        let moved = _mm_add_epi8(load(text, 16), _mm_set1_epi8(0x50));
        let others = _mm_movemask_epi8(_mm_cmpgt_epi8(moved, _mm_set1_epi8(-119))) as usize;
        let end = (others & !skip | 1 << 16).trailing_zeros() as usize;
        // Take the bytes that end with the last digit, then join neighbouring groups of digits.
        let singles = _mm_and_si128(load(text, end), load(KEEP.as_ptr().cast(), end - skip));
        let pairs = _mm_srli_epi16::<8>(_mm_mullo_epi16(singles, _mm_set1_epi16(10 << 8 | 1)));
        let fours = _mm_madd_epi16(pairs, _mm_set1_epi32(1 << 16 | 100));
        let eights =
            _mm_madd_epi16(_mm_packs_epi32(fours, fours), _mm_set1_epi32(1 << 16 | 10_000));
        let eights = _mm_cvtsi128_si64(eights) as u64;
        ((eights & 0xffff_ffff) * 100_000_000 + (eights >> 32), end)
    }
}

pub(crate) fn parse_one_by_one(text: &[u8], skip: usize) -> (u64, usize) {
    let digits = text[16 + skip..32].iter().take_while(|byte| byte.is_ascii_digit());
    digits.fold((0, skip), |(value, end), &digit| (value * 10 + u64::from(digit - b'0'), end + 1))
}

static POWERS_OF_TEN: [u64; 17] = {
    let (mut powers, mut n) = ([1; 17], 1);
    while n < 17 {
        powers[n] = 10 * powers[n - 1];
        n += 1;
    }
    powers
};

#[inline(always)]
pub(crate) fn parse_u64(text: &Text) -> Option<(u64, usize)> {
    parse_magnitude(text, 0)
}

/// A `u8` is mostly the kind of a query: one digit, on which a branch waits.
#[inline(always)]
pub(crate) fn parse_u8(text: &Text) -> Option<(u64, usize)> {
    match text[BEHIND..] {
        [digit @ b'0'..=b'9', 0..=b' ', ..] => Some(((digit - b'0').into(), 1)),
        _ => parse_u64(text),
    }
}

#[inline(always)]
pub(crate) fn parse_i64(text: &Text) -> Option<(i64, usize)> {
    let sign_len = usize::from(text[BEHIND] == b'-');
    let (magnitude, len) = parse_magnitude(text, sign_len)?;
    // A product, since a branch on the sign cannot be predicted.
    Some((i64::try_from(magnitude).ok()? * (1 - 2 * sign_len as i64), len))
}

#[inline(always)]
fn parse_magnitude(text: &Text, sign_len: usize) -> Option<(u64, usize)> {
    let (mut value, mut len) = parse_sixteen(text, sign_len);
    if len == 16 {
        let (group, count) = parse_sixteen(&text[16..], 0);
        (value, len) = (value.checked_mul(POWERS_OF_TEN[count])?.checked_add(group)?, 16 + count);
    }
    (len > sign_len && text[BEHIND + len] <= b' ').then_some((value, len))
}

#[inline(always)]
pub(crate) fn parse_u128(text: &Text) -> Option<(i128, usize)> {
    parse_i128(text).filter(|_| text[BEHIND] != b'-')
}

/// It takes up to 38 digits.
#[inline(always)]
pub(crate) fn parse_i128(text: &Text) -> Option<(i128, usize)> {
    let sign_len = usize::from(text[BEHIND] == b'-');
    let (first, mut len) = parse_sixteen(text, sign_len);
    let mut value = i128::from(first);
    for start in [16, 32] {
        if len == start {
            let (group, count) = parse_sixteen(&text[start..], 0);
            value = value.wrapping_mul(POWERS_OF_TEN[count].into()).wrapping_add(group.into());
            len += count;
        }
    }
    let is_whole = (1..=38).contains(&(len - sign_len)) && text[BEHIND + len] <= b' ';
    is_whole.then(|| (value * (1 - 2 * sign_len as i128), len))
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

/// Bytes that may not be written yet.
pub(crate) type Room = [std::mem::MaybeUninit<u8>];

/// Writes `bytes` at the start of `room`, and returns their count.
#[inline(always)]
pub(crate) fn put(bytes: &[u8], room: &mut Room) -> usize {
    // SAFETY: written bytes may stand for any.
    room[..bytes.len()].copy_from_slice(unsafe { &*(bytes as *const _ as *const _) });
    bytes.len()
}

/// Writes `n`, which is below 10^8, padded with zeros to `width`. Returns the length.
#[inline(always)]
pub(crate) fn format_eight(n: u64, width: u32, text: &mut Room) -> usize {
    let (high, low) = (FOUR_DIGITS[n as usize / 10_000], FOUR_DIGITS[n as usize % 10_000]);
    let digits = u64::from(high) | u64::from(low) << 32;
    let first_forced = 1 << (64 - 8 * width);
    let skipped = (digits | first_forced).trailing_zeros() / 8;
    put(&((digits | 0x3030_3030_3030_3030) >> (8 * skipped)).to_le_bytes(), text);
    8 - skipped as usize
}

/// Writes `n` at the start of 24 bytes, and returns the length. If `is_padded`, that is 16.
#[inline(always)]
pub(crate) fn format(n: u64, is_padded: bool, text: &mut Room) -> usize {
    const GROUP: u64 = 100_000_000;
    let len = if is_padded {
        format_eight(n / GROUP, 8, text)
    } else if n < GROUP {
        return format_eight(n, 1, text);
    } else if n < 10 * GROUP {
        put(&[b'0' + (n / GROUP) as u8], text)
    } else if n < GROUP * GROUP {
        format_eight(n / GROUP, 1, text)
    } else {
        let len = format_eight(n / GROUP / GROUP, 1, text);
        len + format_eight(n / GROUP % GROUP, 8, &mut text[len..])
    };
    len + format_eight(n % GROUP, 8, &mut text[len..])
}
