//! String structures against comparing all substrings.

use crate::rounds;
use algo::prelude::*;
use std::collections::BTreeSet;

fn substrings(text: &[u8]) -> impl Iterator<Item = &[u8]> {
    (1..=text.len()).flat_map(|len| text.windows(len))
}

#[test]
fn the_automaton_holds_just_the_substrings() {
    for (n, mut random) in rounds(300, 14) {
        let (text, other) = (random.vec(n, 253..=253 + (n % 3) as u8), random.vec(8, 252..=255));
        let automaton = SuffixAutomaton::new(&text);
        assert_eq!(
            automaton.distinct_substrings(),
            substrings(&text).collect::<BTreeSet<_>>().len() as u64
        );
        let counts = automaton.occurrences();
        for part in substrings(&other).chain(substrings(&text)) {
            assert_eq!(
                automaton.find(part).map_or(0, |state| counts[state]),
                find_all(&text, part).len()
            );
        }
        let (here, there) = automaton.longest_common_substring(&other);
        assert_eq!(
            here.len(),
            substrings(&other)
                .filter(|part| !find_all(&text, part).is_empty())
                .last()
                .map_or(0, <[u8]>::len)
        );
        assert_eq!(text[here], other[there]);
    }
}
