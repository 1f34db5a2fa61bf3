//! Strongly Connected Components with ac-library-rs's `SccGraph`, proconio and a `BufWriter`.

use ac_library::SccGraph;
use proconio::input;
use std::io::{BufWriter, Write, stdout};

fn solve() {
    let mut out = BufWriter::new(stdout().lock());
    input!(n: usize, m: usize);
    let mut graph = SccGraph::new(n);
    for _ in 0..m {
        input!(a: usize, b: usize);
        graph.add_edge(a, b);
    }
    let components = graph.scc();
    writeln!(out, "{}", components.len()).unwrap();
    for component in components {
        write!(out, "{}", component.len()).unwrap();
        for vertex in component {
            write!(out, " {vertex}").unwrap();
        }
        writeln!(out).unwrap();
    }
}

fn main() {
    // `scc` recurses as deep as the longest path.
    std::thread::Builder::new().stack_size(256 << 20).spawn(solve).unwrap().join().unwrap();
}
