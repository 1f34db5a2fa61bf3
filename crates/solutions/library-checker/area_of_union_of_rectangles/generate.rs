use algo::generate::Generator;
use algo::io::Output;
use library_checker::rectangle;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, reach) = (random.size(1..=6, 500_000), random.size(1..=9, 1_000_000_000));
    out.line(n);
    out.lines((0..n).map(|_| rectangle(&mut random, reach)));
}
