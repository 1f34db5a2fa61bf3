//! Each item against its definition, on every short binary string and on random ones.

use algo_random::{Random, Rng};
use algo_string::*;

fn texts() -> Vec<Vec<u8>> {
    let mut random = Rng::new(1);
    let binary = |len: u32| (0..1u32 << len).map(move |bits| (0..len).map(move |i| bits >> i & 1));
    let mut texts: Vec<Vec<u8>> =
        (0..=8).flat_map(binary).map(|bits| bits.map(|bit| 255 * bit as u8).collect()).collect();
    for _ in 0..100 {
        let (len, top) = (random.range(0..60), *random.pick(&[0, 1, 2, 25, 255]));
        texts.push(random.vec(len, 0..=top));
    }
    texts
}

fn common_prefix(a: &[u8], b: &[u8]) -> usize {
    a.iter().zip(b).take_while(|(x, y)| x == y).count()
}

#[test]
fn borders_and_z_values() {
    for text in texts() {
        let n = text.len();
        let border = |end| (0..end).rfind(|&len| text[..end].ends_with(&text[..len])).unwrap();
        assert!((1..=n).map(border).eq(prefix_function(&text)));
        assert!((0..n).map(|i| common_prefix(&text, &text[i..])).eq(z_algorithm(&text)));
    }
}

#[test]
fn find_all_finds_overlaps_and_the_empty_pattern() {
    let texts = texts();
    for text in &texts {
        for pattern in texts[..31].iter().chain([text]) {
            let starts = (0..=text.len()).filter(|&i| text[i..].starts_with(pattern));
            assert!(starts.eq(find_all(text, pattern)));
        }
    }
}

#[test]
fn palindromes_are_the_longest_about_their_centres() {
    for text in texts() {
        let mut expected = vec![0; (2 * text.len()).saturating_sub(1)];
        for last in 0..text.len() {
            for first in 0..=last {
                let piece = &text[first..=last];
                if piece.iter().eq(piece.iter().rev()) {
                    expected[first + last] = piece.len();
                }
            }
        }
        assert_eq!(palindrome_lengths(&text), expected);
    }
}

#[test]
fn suffix_arrays_agree_with_sorting() {
    let mut random = Rng::new(2);
    let mut texts = texts();
    // Fibonacci words send the sort through the most levels.
    let mut pair = (vec![0], vec![0, 1]);
    for _ in 0..14 {
        pair = (pair.1.clone(), [pair.1, pair.0].concat());
        texts.push(pair.1.clone());
    }
    for top in [1, 2, 3, 25, 255] {
        texts.push(random.vec(3000, 0..=top));
        texts.push(random.vec(150, 0..=top).repeat(7));
    }
    for text in texts {
        let mut order: Vec<usize> = (0..text.len()).collect();
        order.sort_by_key(|&i| &text[i..]);
        assert_eq!(suffix_array(&text), order);
        let spread: Vec<u32> = text.iter().map(|&x| u32::from(x) * 0x0101_0101).collect();
        assert_eq!(suffix_array(&spread), order);
        let wide: Vec<i64> = text.iter().map(|&x| (i64::from(x) - 128) << 56).collect();
        assert_eq!(suffix_array(&wide), order);
        let shared = order.windows(2).map(|pair| common_prefix(&text[pair[0]..], &text[pair[1]..]));
        assert!(shared.eq(lcp_array(&text, &order)));
    }
}

#[test]
fn fingerprints_are_equal_just_when_strings_are() {
    let mut seen = std::collections::BTreeMap::new();
    for text in texts().iter().filter(|text| text.len() < 25) {
        let hash = RollingHash::new(text);
        for end in 0..=text.len() {
            for start in 0..=end {
                let piece = hash.fingerprint(start..end);
                assert_eq!(hash.fingerprint(..start).concat(piece), hash.fingerprint(..end));
                assert_eq!(*seen.entry(text[start..end].to_vec()).or_insert(piece), piece);
            }
        }
    }
    assert_eq!(seen.values().collect::<std::collections::BTreeSet<_>>().len(), seen.len());

    // A Thue-Morse word and its complement collide under every odd base modulo 2^64.
    let word: Vec<u32> = (0..4096u32).map(|i| i.count_ones() % 2 * u32::MAX).collect();
    let hash = RollingHash::new(&word);
    assert_ne!(hash.fingerprint(..2048), hash.fingerprint(2048..));
}

#[test]
fn tries_and_automata_agree_with_a_list_of_prefixes() {
    let mut random = Rng::new(3);
    for words in (0..200).map(|round| round % 10) {
        let mut trie = Trie::new(253..=255);
        let mut prefixes: Vec<Vec<u8>> = vec![Vec::new()];
        for _ in 0..words {
            let len = random.range(0..6);
            let word = random.vec(len, 253..=255);
            for end in 1..=len {
                if !prefixes.contains(&word[..end].to_vec()) {
                    prefixes.push(word[..end].to_vec());
                }
            }
            assert_eq!(prefixes[trie.insert(&word)], word);
        }
        let automaton = AhoCorasick::new(trie.clone());
        assert_eq!([trie.node_count(), automaton.node_count()], [prefixes.len(); 2]);
        let node_of = |text: &[u8]| prefixes.iter().position(|prefix| prefix == text);
        let suffix_of = |text: &[u8], skip| (skip..=text.len()).find_map(|i| node_of(&text[i..]));
        for (node, prefix) in prefixes.iter().enumerate() {
            let parent = prefix.split_last().and_then(|(_, shorter)| node_of(shorter));
            assert_eq!([trie.parent(node), automaton.parent(node)], [parent; 2]);
            assert_eq!(automaton.link(node), suffix_of(prefix, 1));
            for letter in [0, 252, 253, 254, 255] {
                let longer = [prefix.as_slice(), &[letter]].concat();
                assert_eq!([trie.child(node, letter), trie.find(&longer)], [node_of(&longer); 2]);
                assert_eq!(Some(automaton.next(node, letter)), suffix_of(&longer, 0));
            }
        }
        let mut lengths: Vec<usize> = prefixes.iter().map(Vec::len).collect();
        lengths.sort();
        assert!(automaton.shortest_first().map(|node| prefixes[node].len()).eq(lengths));
    }
}

#[test]
#[should_panic(expected = "'A' is outside the trie's alphabet")]
fn a_trie_refuses_a_foreign_letter() {
    Trie::new(b'a'..=b'z').insert(b"A");
}
