// Binomial queries: with tables of factorials and their inverses, each is two products. O(N + M).

use algo::io::{Input, Output};
use algo::modint::{Factorials, Mod1000000007};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let count = input.read();
    let queries: Vec<(usize, usize)> = input.vec(count);
    let table = Factorials::<Mod1000000007>::up_to(queries.iter().max().unwrap().0);
    out.lines(queries.into_iter().map(|(n, k)| table.binomial(n, k)));
}
