//! A plain baseline for Matching on Bipartite Graph: the Hopcroft-Karp algorithm over one `Vec` of
//! edges a vertex. It uses std only: the input is read whole and split, and a `BufWriter` prints.

use std::collections::VecDeque;
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

/// Looks for an augmenting path from `left` along the layers, and takes `left` out of its layer.
fn augment(
    left: usize,
    edges: &[Vec<usize>],
    layer: &mut [Option<usize>],
    owner: &mut [Option<usize>],
) -> bool {
    let below = layer[left].take().map(|depth| depth + 1);
    for &right in &edges[left] {
        if owner[right]
            .is_none_or(|next| layer[next] == below && augment(next, edges, layer, owner))
        {
            owner[right] = Some(left);
            return true;
        }
    }
    false
}

fn solve() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let (lefts, rights, m) = (next(), next(), next());
    let mut edges = vec![Vec::new(); lefts];
    for _ in 0..m {
        let (left, right) = (next(), next());
        edges[left].push(right);
    }
    let mut owner = vec![None::<usize>; rights];
    let mut free: Vec<_> = (0..lefts).collect();
    loop {
        let mut layer = vec![None; lefts];
        free.iter().for_each(|&left| layer[left] = Some(0));
        let mut queue = VecDeque::from(free.clone());
        while let Some(left) = queue.pop_front() {
            for next in edges[left].iter().filter_map(|&right| owner[right]) {
                if layer[next].is_none() {
                    layer[next] = layer[left].map(|depth| depth + 1);
                    queue.push_back(next);
                }
            }
        }
        let before = free.len();
        free.retain(|&left| !augment(left, &edges, &mut layer, &mut owner));
        if free.len() == before {
            break;
        }
    }
    let mut out = BufWriter::new(stdout().lock());
    writeln!(out, "{}", lefts - free.len()).unwrap();
    for (right, left) in owner.into_iter().enumerate() {
        if let Some(left) = left {
            writeln!(out, "{left} {right}").unwrap();
        }
    }
}

fn main() {
    // `augment` recurses as deep as the longest augmenting path.
    std::thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();
}
