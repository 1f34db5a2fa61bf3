//! A plain baseline for Shortest Path: Dijkstra's algorithm with a `BinaryHeap` over one `Vec` of
//! edges a vertex, stopped at the target. It uses std only: the input is read whole and split, and
//! a `BufWriter` prints.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let mut out = BufWriter::new(stdout().lock());
    let (n, m, source, target) = (next(), next(), next(), next());
    let mut edges = vec![Vec::new(); n];
    for _ in 0..m {
        let (from, to, cost) = (next(), next(), next() as u64);
        edges[from].push((to, cost));
    }
    let mut distance = vec![u64::MAX; n];
    let mut previous = vec![0; n];
    let mut heap = BinaryHeap::from([(Reverse(0), source)]);
    distance[source] = 0;
    while let Some((Reverse(here), v)) = heap.pop() {
        if v == target {
            break;
        }
        if here > distance[v] {
            continue;
        }
        for &(to, cost) in &edges[v] {
            if here + cost < distance[to] {
                distance[to] = here + cost;
                previous[to] = v;
                heap.push((Reverse(here + cost), to));
            }
        }
    }
    if distance[target] == u64::MAX {
        writeln!(out, "-1").unwrap();
        return;
    }
    let before = |&v: &usize| (v != source).then(|| previous[v]);
    let backwards: Vec<_> = std::iter::successors(Some(target), before).collect();
    writeln!(out, "{} {}", distance[target], backwards.len() - 1).unwrap();
    for step in backwards.windows(2).rev() {
        writeln!(out, "{} {}", step[1], step[0]).unwrap();
    }
}
