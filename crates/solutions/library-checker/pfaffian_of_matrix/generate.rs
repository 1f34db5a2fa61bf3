use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (half, end) = (random.size(1..=4, 300), random.size(2..=4, 998_244_353));
    let a = Matrix::from_fn(2 * half, 2 * half, |_, _| Mint::new(random.range(0..end)));
    out.line(half);
    for i in 0..2 * half {
        out.words((0..2 * half).map(|j| a[(i, j)] - a[(j, i)]));
    }
}
