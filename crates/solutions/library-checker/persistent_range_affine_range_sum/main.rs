// Persistent Range Affine Range Sum: a segment tree that copies the nodes it changes keeps every
// version, and lets one version share the subtrees of another. O(N + Q log N).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::{PersistentSegmentTree, Version};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut values = PersistentSegmentTree::<Sum<Mint>, Affine<Mint>>::from_vec(input.vec(n));
    let mut versions = vec![Version::FIRST];
    for _ in 0..queries {
        let version = |number: i32| versions[(number + 1) as usize];
        let (kind, old) = (input.read::<u8>(), version(input.read()));
        versions.push(match kind {
            0 => values.apply(old, input.read::<usize>()..input.read(), input.read()),
            1 => {
                let (source, l, r): (_, usize, usize) = input.read();
                values.copy_range(old, l..r, version(source))
            }
            _ => {
                out.line(values.fold(old, input.read::<usize>()..input.read()));
                old
            }
        });
    }
}
