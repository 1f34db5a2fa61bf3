// Persistent Unionfind: linking by random priorities keeps the trees shallow without shortening
// paths, so a union changes one entry of a persistent array. Expected O(Q log² N).

use algo::io::{Input, Output};
use algo::structures::{PersistentUnionFind, Version};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut sets = PersistentUnionFind::new(n);
    // Version k of the input is entry k + 1.
    let mut versions = vec![Version::FIRST; q + 1];
    for i in 0..q {
        let (kind, k, u, v) = input.read::<(u8, isize, usize, usize)>();
        let base = versions[(k + 1) as usize];
        if kind == 0 {
            versions[i + 1] = sets.union(base, u, v);
        } else {
            out.line(u8::from(sets.same(base, u, v)));
        }
    }
}
