// A product of linear factors, which takes the most splitting.

use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::modint::Mod998244353 as Mint;
use algo::poly::product_of_all;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=6, 4000);
    let factors: Vec<_> =
        (0..n).map(|_| vec![Mint::new(random.range(0..P)), Mint::new(1)]).collect();
    out.line(n);
    out.line(product_of_all(&factors));
}
