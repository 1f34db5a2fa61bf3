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
        let (in_text, in_other) = longest_common_substring(&text, &other);
        assert_eq!((in_text.len(), &text[in_text]), (here.len(), &other[in_other]));
        assert_eq!(text[here], other[there]);
    }
}

#[test]
fn palindromes_are_followed_at_both_ends() {
    for (n, mut random) in rounds(60, 2) {
        let (mut text, mut tree) = (std::collections::VecDeque::new(), PalindromeTree::new());
        for letter in random.vec(60, 0..=n as u8) {
            match random.range(0..7) {
                0 => assert_eq!(tree.pop_front(), text.pop_front()),
                1 | 2 => assert_eq!(tree.pop_back(), text.pop_back()),
                3 | 4 => _ = (tree.push_front(letter), text.push_front(letter)),
                _ => _ = (tree.push_back(letter), text.push_back(letter)),
            }
            let text = &*text.make_contiguous();
            let all: BTreeSet<_> =
                substrings(text).filter(|part| part.iter().eq(part.iter().rev())).collect();
            let longest = |fits: fn(&[u8], &[u8]) -> bool| {
                all.iter().filter(|part| fits(text, part)).map(|part| part.len()).max().unwrap_or(0)
            };
            assert_eq!(
                [
                    tree.distinct(),
                    tree.length(tree.longest_prefix()),
                    tree.length(tree.longest_suffix())
                ],
                [all.len(), longest(<[u8]>::starts_with), longest(<[u8]>::ends_with)]
            );
        }
    }
}

#[test]
fn periods_rotations_and_prefixes_are_as_defined() {
    for (n, mut random) in rounds(300, 14) {
        let text = random.vec(n, 0..2u8);
        let words: Vec<_> =
            lyndon_factorization(&text).into_iter().map(|word| &text[word]).collect();
        assert!(words.concat() == text && words.windows(2).all(|pair| pair[0] >= pair[1]));
        assert!(words.iter().all(|word| (1..word.len()).all(|i| *word < &word[i..])));
        let rotated = |by: usize| [&text[by..], &text[..by]].concat();
        assert_eq!(Some(rotated(least_rotation(&text))), (0..=n).map(rotated).min());
        let (prefixes, mut expected) = (CommonPrefixes::new(&text), Vec::new());
        for (a, b) in (0..=n).flat_map(|a| (0..=n).map(move |b| (a, b))) {
            assert_eq!(
                prefixes.length(a, b),
                text[a..].iter().zip(&text[b..]).take_while(|(x, y)| x == y).count()
            );
            let repeats = |period: usize, start: usize, end: usize| {
                (start + period..end).all(|i| text[i] == text[i - period])
            };
            let period = (1..=b.saturating_sub(a) / 2).find(|&period| repeats(period, a, b));
            expected.extend(
                period
                    .filter(|&t| {
                        (a == 0 || !repeats(t, a - 1, b)) && (b == n || !repeats(t, a, b + 1))
                    })
                    .map(|t| (t, a..b)),
            );
        }
        expected.sort_by_key(|run| run.0);
        assert_eq!(runs(&text), expected);
    }
}

#[test]
fn wildcards_agree_with_scans_where_many_starts_nearly_match() {
    for (round, (_, mut random)) in rounds(12, 1).enumerate() {
        let (n, m) = (random.range(3000..6000), [200, 2000, 256, 1100][round % 4]);
        let (mut text, mut pattern) = (random.string(n, "aaa?"), random.string(m, "a??"));
        if round % 2 == 1 {
            // With no letter that is rare, these take transforms.
            let mut letter = |i: usize| if random.chance(1, 9) { '?' } else { ['a', 'c'][i % 2] };
            [text, pattern] = [n, m].map(|len| (0..len).map(&mut letter).collect());
        }
        for (letters, rare) in [(&mut text, 4), (&mut pattern, n % 2)] {
            for at in random.vec(rare, 0..letters.len()) {
                letters.replace_range(at..=at, "b");
            }
        }
        let agree = |(x, y): (u8, u8)| x == y || x == b'?' || y == b'?';
        let matches = |&start: &usize| text[start..].bytes().zip(pattern.bytes()).all(agree);
        let expected = Vec::from_iter((0..=n - m).filter(matches));
        assert_eq!(find_with_wildcards(&text, &pattern, b'?'), expected);
    }
}

#[test]
fn wildcards_and_subsequences_agree_with_scans() {
    for (n, mut random) in rounds(200, 9) {
        let (text, pattern) = (random.vec(n, 0..3u8), random.vec(n % 4, 0..3u8));
        let matches = |&start: &usize| {
            text.len() >= start + pattern.len()
                && text[start..].iter().zip(&pattern).all(|(&x, &y)| x == y || x == 1 || y == 1)
        };
        assert!(find_with_wildcards(&text, &pattern, 1).into_iter().eq((0..=n).filter(matches)));
        let (other, part, prefix) =
            (random.vec(6, 0..3), crate::range(&mut random, n), random.range(0..=6));
        assert_eq!(
            SubstringLcs::new(&other, &text).length(prefix, part.clone()),
            lcs_length(&other[..prefix], &text[part])
        );
    }
    // These squared differences add up to 998244353 exactly.
    let text = [vec![255; 15_351], vec![213, 14, 3, 2]].concat();
    assert_eq!(text.iter().map(|&x: &u8| u64::from(x).pow(2)).sum::<u64>(), 998_244_353);
    // The matches before it are too costly to compare letter by letter.
    let pattern = vec![0; text.len()];
    let text = [vec![0; text.len() + 2999], text].concat();
    assert!(find_with_wildcards(&text, &pattern, 1).into_iter().eq(0..3000));
}
