// Deque Operate All Composite: two stacks, back to back, each know their fold. When one runs out,
// it takes half of the other. O(Q).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::FoldDeque;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut maps = FoldDeque::<Affine<Mint>>::new();
    for _ in 0..input.read() {
        match input.read::<u8>() {
            0 => maps.push_front(input.read()),
            1 => maps.push_back(input.read()),
            2 => _ = maps.pop_front(),
            3 => _ = maps.pop_back(),
            _ => out.line(Affine::evaluate(&maps.fold(), input.read())),
        }
    }
}
