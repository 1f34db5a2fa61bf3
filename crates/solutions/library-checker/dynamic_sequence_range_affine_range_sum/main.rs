// Dynamic Sequence Range Affine Range Sum: a balanced search tree keyed by position. Any range can
// be split off as a subtree, which takes a map or a reversal lazily. O(N + Q log(N + Q)).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::DynamicSequence;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut values = DynamicSequence::<Sum<Mint>, Affine<Mint>>::from_vec(input.vec(n));
    for _ in 0..q {
        match input.read::<(u8, usize)>() {
            (0, i) => values.insert(i, input.read()),
            (1, i) => _ = values.remove(i),
            (2, l) => values.reverse(l..input.read::<usize>()),
            (3, l) => values.apply(l..input.read::<usize>(), input.read()),
            (_, l) => out.line(values.fold(l..input.read::<usize>())),
        }
    }
}
