// Queue Operate All Composite: a queue made of two stacks, each of which knows the composite of its
// maps. A map moves from one to the other once. O(Q).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::FoldQueue;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut maps = FoldQueue::<Affine<Mint>>::new();
    for _ in 0..input.read::<usize>() {
        match input.read::<u8>() {
            0 => maps.push(input.read()),
            1 => _ = maps.pop(),
            _ => out.line(Affine::evaluate(&maps.fold(), input.read())),
        }
    }
}
