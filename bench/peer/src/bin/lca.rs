//! A plain baseline for Lowest Common Ancestor: binary lifting, with a table of the 2^k-th
//! ancestors. It uses std only: the input is read whole and split, and a `BufWriter` prints.

use std::io::{BufWriter, Write, read_to_string, stdin, stdout};

fn main() {
    let text = read_to_string(stdin()).unwrap();
    let mut words = text.split_ascii_whitespace();
    let mut next = || words.next().unwrap().parse::<usize>().unwrap();
    let mut out = BufWriter::new(stdout().lock());
    let (n, q) = (next(), next());
    let mut up = vec![vec![0u32; n]];
    let mut depth = vec![0u32; n];
    for v in 1..n {
        let parent = next();
        up[0][v] = parent as u32;
        depth[v] = depth[parent] + 1;
    }
    let deepest = *depth.iter().max().unwrap();
    while 1 << up.len() <= deepest {
        let half = &up[up.len() - 1];
        up.push(half.iter().map(|&v| half[v as usize]).collect());
    }
    for _ in 0..q {
        let (mut u, mut v) = (next(), next());
        if depth[u] < depth[v] {
            (u, v) = (v, u);
        }
        let gap = depth[u] - depth[v];
        for (k, jump) in up.iter().enumerate() {
            if gap >> k & 1 == 1 {
                u = jump[u] as usize;
            }
        }
        if u != v {
            for jump in up.iter().rev() {
                if jump[u] != jump[v] {
                    (u, v) = (jump[u] as usize, jump[v] as usize);
                }
            }
            u = up[0][u] as usize;
        }
        writeln!(out, "{u}").unwrap();
    }
}
