// Accepts any tree decomposition with at most three vertices a bag, or -1 where the answer has it.

use algo::check::{checker, require};
use algo::structures::UnionFind;
use std::collections::{BTreeSet, HashSet};

fn main() {
    checker(|input, output, answer| {
        let verdict: String = output.read();
        require(verdict == answer.read::<String>(), "the verdict is wrong");
        if verdict == "-1" {
            return;
        }
        let (_, n, m): (_, usize, usize) = (input.vec::<String>(2), input.read(), input.read());
        let (_, count, _): (String, usize, _) =
            (output.read(), output.read_in(1..=11 * n + m), output.vec::<usize>(2));
        // The bags have no lengths, so the tree's edges are told from the end.
        let words: Vec<String> =
            std::iter::from_fn(|| (!output.is_end()).then(|| output.read())).collect();
        let (bags, links) = words.split_at(words.len().saturating_sub(2 * (count - 1)));
        let numbers = |words: &[String]| -> Vec<usize> {
            words.iter().map(|word| word.parse().unwrap_or(0)).collect()
        };
        let bags: Vec<BTreeSet<usize>> = bags
            .split(|word| word == "b")
            .skip(1)
            .map(|bag| numbers(bag).into_iter().skip(1).collect())
            .collect();
        require(
            bags.len() == count
                && bags.iter().all(|bag| bag.len() <= 3 && bag.iter().all(|v| (1..=n).contains(v))),
            "the bags are malformed",
        );
        let (mut trees, mut pieces, mut pairs) =
            (UnionFind::new(count + 1), vec![0; n + 1], HashSet::new());
        for (&a, &b) in bags
            .iter()
            .flat_map(|bag| bag.iter().flat_map(move |a| bag.iter().map(move |b| (a, b))))
        {
            pieces[a] += i32::from(a == b);
            pairs.insert((a, b));
        }
        for link in numbers(links).chunks(2) {
            require(
                link.iter().all(|bag| (1..=count).contains(bag)) && trees.union(link[0], link[1]),
                "the bags form no tree",
            );
            bags[link[0] - 1]
                .intersection(&bags[link[1] - 1])
                .for_each(|&vertex| pieces[vertex] -= 1);
        }
        require(
            pieces[1..].iter().all(|&count| count == 1),
            "a vertex's bags are missing or not connected",
        );
        require(
            (0..m).all(|_| pairs.contains(&(input.read(), input.read()))),
            "an edge is in no bag",
        );
    });
}
