// Range Parallel Unionfind: two ranges of 4^k elements that were joined before need no second look,
// so keep a union-find for each k. When two sets merge, X gains the product of their sums.
// O(N log N + Q).

use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::RangeUnionFind;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let (mut sums, mut sets, mut total) =
        (input.vec::<Mint>(n), RangeUnionFind::new(n), Mint::new(0));
    for _ in 0..queries {
        let (len, a, b) = input.read();
        sets.union_ranges(a, b, len, |root, other| {
            let joining = sums[other];
            total += sums[root] * joining;
            sums[root] += joining;
        });
        out.line(total);
    }
}
