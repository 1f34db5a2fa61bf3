// Point Set Range Sort Range Composite: keep the sequence as sorted runs, each a treap. A
// query splits two runs, and a sort merges those between. A segment tree folds the runs.

use algo::algebra::Affine;
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::SortableSequence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries) = input.read();
    let mut items = SortableSequence::<u32, Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..queries {
        match input.read::<(u8, usize, usize)>() {
            (0, index, key) => items.set(index, key as u32, input.read()),
            (1, l, r) => out.line(Affine::evaluate(&items.fold(l..r), input.read())),
            (2, l, r) => items.sort(l..r),
            (_, l, r) => items.sort_descending(l..r),
        }
    }
}
