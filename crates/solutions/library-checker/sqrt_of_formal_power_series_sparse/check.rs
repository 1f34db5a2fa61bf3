// Accepts any series whose square is f, and -1 just where there is none.

use algo::check::{checker, require};
use algo::convolution::convolution;
use algo::modint::Mod998244353 as Mint;

fn main() {
    checker(|input, output, _answer| {
        let n = input.read();
        let mut f = vec![Mint::new(0); n];
        for _ in 0..input.read::<usize>() {
            let degree: usize = input.read();
            f[degree] = input.read();
        }
        let first: i64 = output.read_in(-1..998_244_353);
        let lowest = f.iter().position(|x| x.val() != 0);
        let has_root =
            lowest.iter().all(|&at| at % 2 == 0 && f[at].pow(998_244_353 / 2).val() == 1);
        require((first >= 0) == has_root, "-1 is for a series with no root");
        if has_root {
            let g: Vec<Mint> = [vec![first], output.vec_in(n - 1, 0..998_244_353)]
                .concat()
                .into_iter()
                .map(Mint::new)
                .collect();
            require(convolution(&g, &g)[..n] == f, "the square is not f");
        }
    });
}
