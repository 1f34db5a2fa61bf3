//! Suffix sorting by induction (SA-IS, by Nong, Zhang and Chan).
//!
//! A suffix rises if it is less than the next one, and else falls; a valley rises after one that
//! falls. The order of the valleys gives that of all suffixes in two scans. The same scans sort the
//! pieces of text between valleys, and the valleys are sorted as the suffixes of the pieces' ranks.
//! The scans' choices are a coin toss on most texts, so they are made without branches.

/// Marks an entry whose preceding suffix rises.
const AFTER_RISE: u32 = 1 << 31;

/// Fills `order` with the suffix array of `text`, whose symbols are less than `alphabet`.
pub(crate) fn sort_suffixes<T: Copy + Ord + Into<u32>>(
    text: &[T],
    alphabet: usize,
    order: &mut [u32],
) {
    if text.is_empty() {
        return;
    }
    // The suffixes that start with symbol c take up order[bounds[c]..bounds[c + 1]].
    let mut bounds = vec![0; alphabet + 1];
    for &symbol in text {
        bounds[symbol.into() as usize + 1] += 1;
    }
    for symbol in 0..alphabet {
        bounds[symbol + 1] += bounds[symbol];
    }
    let valleys = find_valleys(text);
    let count = valleys.len();
    induce::<T, true>(text, &bounds, &valleys, order);
    let mut sorted = vec![0; count + 1];
    let mut found = 0;
    for &entry in order.iter() {
        sorted[found] = entry;
        found += usize::from(entry as i32 > 0);
    }
    sorted.truncate(count);

    // Valleys are two apart at least, so order[valley / 2] is free for a piece's length or rank.
    for (i, &valley) in valleys.iter().enumerate() {
        order[valley as usize / 2] = valleys.get(i + 1).map_or(0, |next| next + 1 - valley);
    }
    let (mut ranks, mut previous) = (0, &text[..0]);
    for &valley in &sorted {
        let slot = &mut order[valley as usize / 2];
        let piece = &text[valley as usize..][..*slot as usize];
        // The last piece, given no length, runs into the end of the text and so is like no other.
        ranks += u32::from(piece.is_empty() || !piece.iter().eq(previous));
        *slot = ranks - 1;
        previous = piece;
    }
    if (ranks as usize) < count {
        let reduced: Vec<u32> = valleys.iter().map(|&valley| order[valley as usize / 2]).collect();
        sort_suffixes(&reduced, ranks as usize, &mut sorted);
        for entry in &mut sorted {
            *entry = valleys[*entry as usize];
        }
    }
    induce::<T, false>(text, &bounds, &sorted, order);
}

/// The valleys from left to right.
fn find_valleys<T: Copy + Ord>(text: &[T]) -> Vec<u32> {
    let mut valleys = vec![0; text.len() / 2 + 1];
    let (mut count, mut next_rises) = (0, false);
    for (i, pair) in text.windows(2).enumerate().rev() {
        let rises = (pair[0] < pair[1]) | ((pair[0] == pair[1]) & next_rises);
        valleys[count] = i as u32 + 1;
        count += usize::from(next_rises & !rises);
        next_rises = rises;
    }
    valleys.truncate(count);
    valleys.reverse();
    valleys
}

/// Sorts all suffixes into `order`, given the order of the valleys. With `VALLEYS_ONLY`, every
/// other entry is left as 0 or marked.
fn induce<T: Copy + Ord + Into<u32>, const VALLEYS_ONLY: bool>(
    text: &[T],
    bounds: &[u32],
    valleys: &[u32],
    order: &mut [u32],
) {
    order.fill(0);
    let mut ends = bounds[1..].to_vec();
    for &valley in valleys.iter().rev() {
        let end = &mut ends[text[valley as usize].into() as usize];
        *end -= 1;
        order[*end as usize] = valley;
    }

    // From the left, each entry puts the falling suffix before it at the front of its bucket.
    let mut fronts = bounds.to_vec();
    let mut place_falling = |order: &mut [u32], start: usize| {
        let front = &mut fronts[text[start].into() as usize];
        let after_rise = text[start.saturating_sub(1)] < text[start];
        order[*front as usize] = start as u32 | (u32::from(after_rise) * AFTER_RISE);
        *front += 1;
    };
    place_falling(order, text.len() - 1);
    for i in 0..order.len() {
        let entry = order[i];
        if entry as i32 > 0 {
            if VALLEYS_ONLY {
                order[i] = 0;
            }
            place_falling(order, entry as usize - 1);
        }
    }

    // From the right, each entry puts the rising suffix before it at the end of its bucket.
    ends.copy_from_slice(&bounds[1..]);
    for i in (0..order.len()).rev() {
        if order[i] >= AFTER_RISE {
            let start = (order[i] - AFTER_RISE) as usize - 1;
            if !VALLEYS_ONLY {
                order[i] -= AFTER_RISE;
            }
            let end = &mut ends[text[start].into() as usize];
            *end -= 1;
            let after_rise = (start > 0) & (text[start.saturating_sub(1)] <= text[start]);
            order[*end as usize] = start as u32 | (u32::from(after_rise) * AFTER_RISE);
        }
    }
}
