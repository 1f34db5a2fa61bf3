// Point Set Range Composite (Large Array): only the indices that are ever set matter. Read all
// queries first, and keep a segment tree on those. O(Q log Q).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::sequence::Compression;
use algo::structures::SegmentTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (_, count): (usize, usize) = input.read();
    let queries: Vec<(u8, u32, u32, Mint)> = input.vec(count);
    let indices =
        Compression::new(queries.iter().filter(|query| query.0 == 0).map(|query| query.1));
    let mut maps = SegmentTree::<Affine<Mint>>::new(indices.len());
    for query in queries {
        match query {
            (0, index, c, d) => maps.set(indices.rank(&index), (c.into(), d)),
            (_, l, r, x) => out.line(Affine::evaluate(&maps.fold(indices.ranks_within(l..r)), x)),
        }
    }
}
