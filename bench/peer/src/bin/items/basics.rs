//! Input, output, random numbers, searches and sequences.

use crate::{digest, race};
use algo::io::{Decimals, Input, Output, input, read_value};
use algo::random::{Random, Rng};
use algo::search::first_true;
use algo::sequence::Compression;
use algo::string::{find_all, suffix_array};
use std::io::{BufWriter, Write, read_to_string};

fn numbers(random: &mut Rng, n: usize) -> Vec<u64> {
    random.vec(n, 1..1_000_000_000)
}

fn text(random: &mut Rng, n: usize) -> (usize, String) {
    (n, numbers(random, n).iter().map(|x| format!("{x} ")).collect())
}

fn parsed((_, text): &(usize, String)) -> u64 {
    let text = read_to_string(text.as_bytes()).unwrap();
    digest(Vec::from_iter(text.split_ascii_whitespace().map(|word| word.parse().unwrap())))
}

fn printed(print: impl Fn(&mut Vec<u8>)) -> u64 {
    let mut bytes = Vec::new();
    print(&mut bytes);
    digest(bytes.iter().step_by(7).map(|&byte| byte.into()))
}

pub fn run() {
    race("Input", text, |(n, text)| digest(Input::new(text.as_bytes()).vec(*n)), parsed);
    let declared = |(n, text): &(usize, String)| {
        input! { from Input::new(text.as_bytes()), values: [u64; *n] }
        digest(values)
    };
    race("input!", text, declared, parsed);
    let read = |(n, text): &(usize, String)| {
        digest(read_value!(from Input::new(text.as_bytes()), [u64; *n]))
    };
    race("read_value!", text, read, parsed);
    race(
        "Output",
        numbers,
        |values| printed(|sink| Output::new(sink).lines(values)),
        |values| {
            printed(|sink| {
                let mut out = BufWriter::new(sink);
                values.iter().for_each(|x| writeln!(out, "{x}").unwrap());
            })
        },
    );
    race(
        "Decimals",
        |random, n| Vec::from_iter((0..n).map(|_| random.fraction() * 1e4)),
        |values| printed(|sink| Output::new(sink).lines(values.iter().map(|&x| Decimals(x, 6)))),
        |values| printed(|sink| values.iter().for_each(|x| writeln!(sink, "{x:.6}").unwrap())),
    );
    race(
        "Rng, Random",
        |random, n| (random.next_u64() | 1, n as u64),
        |&(seed, n)| {
            let mut random = Rng::new(seed);
            (1..=n).filter(|&bound| std::hint::black_box(random.range(0..bound)) < bound).count()
                as u64
        },
        |&(mut state, n)| {
            let mut xorshift = || {
                state ^= state << 13;
                state ^= state >> 7;
                state ^= state << 17;
                state
            };
            (1..=n).filter(|&bound| std::hint::black_box(xorshift() % bound) < bound).count() as u64
        },
    );
    race(
        "first_true",
        |random, n| (n as u64, random.vec(n, 0..(n * n) as u64)),
        |(n, squares)| digest(squares.iter().map(|&s| first_true(0..=*n, |x| x * x >= s).unwrap())),
        |(n, squares)| {
            digest(squares.iter().map(|&square| {
                let (mut low, mut high) = (0, *n);
                while low < high {
                    let x = (low + high) / 2;
                    (low, high) = if x * x >= square { (low, x) } else { (x + 1, high) };
                }
                low
            }))
        },
    );
    race(
        "Compression",
        numbers,
        |values| {
            let ranks = Compression::new(values.iter().copied());
            digest(values.iter().map(|x| ranks.rank(x) as u64))
        },
        |values| {
            let mut sorted = values.clone();
            sorted.sort_unstable();
            sorted.dedup();
            digest(values.iter().map(|x| sorted.binary_search(x).unwrap() as u64))
        },
    );
    race(
        "find_all",
        |random, n| (random.string(n, "ab"), random.string(n.ilog2() as usize - 1, "ab")),
        |(text, pattern)| find_all(text.as_bytes(), pattern.as_bytes()).len() as u64,
        |(text, pattern)| {
            let common =
                ac_library::z_algorithm_arbitrary([pattern, "#", text].concat().as_bytes());
            common.iter().filter(|&&len| len == pattern.len()).count() as u64
        },
    );
    race(
        "suffix_array",
        |random, n| random.string(n, "abcd"),
        |text| digest(suffix_array(text.as_bytes()).into_iter().map(|start| start as u64)),
        |text| digest(ac_library::suffix_array(text).into_iter().map(|start| start as u64)),
    );
}
