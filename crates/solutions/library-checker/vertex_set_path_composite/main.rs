// Vertex Set Path Composite: with the vertices laid out along heavy paths, a path is O(log N)
// ranges. Composition has a direction, so one segment tree folds down the tree and another up.
// O(N + Q log² N).

use algo::algebra::{Affine, Reversed};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::SegmentTree;
use algo::tree::{PathPart, Tree};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let maps = input.vec(n);
    let tree = Tree::from_edges(n, (1..n).map(|_| input.read::<(usize, usize)>()));
    let mut down = SegmentTree::<Affine<Mint>>::from_vec(tree.arrange(&maps));
    let mut up = SegmentTree::<Reversed<Affine<Mint>>>::from_vec(tree.arrange(&maps));
    for _ in 0..q {
        if input.read::<u8>() == 0 {
            let (p, map) = input.read();
            down.set(tree.position(p), map);
            up.set(tree.position(p), map);
        } else {
            let (u, v, mut x) = input.read();
            let parts = tree.path(u, v);
            for PathPart { positions, upward } in &parts {
                if *upward { up.prefetch(positions) } else { down.prefetch(positions) }
            }
            for part in parts {
                let map =
                    if part.upward { up.fold(part.positions) } else { down.fold(part.positions) };
                x = Affine::evaluate(&map, x);
            }
            out.line(x);
        }
    }
}
