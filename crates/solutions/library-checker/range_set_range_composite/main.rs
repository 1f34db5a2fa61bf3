// Range Set Range Composite: an assignment makes one run of equal maps, whose composite is a power,
// and removes each run that it covers for good. A segment tree folds the runs. O((N + Q) log N).

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::RangeAssignTree;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut maps = RangeAssignTree::<Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, l, r) => maps.assign(l..r, input.read()),
            (_, l, r) => out.line(Affine::evaluate(&maps.fold(l..r), input.read())),
        }
    }
}
