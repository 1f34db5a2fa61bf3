use algo::generate::Generator;
use algo::io::Output;
use library_checker::random_bits;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let [n, m, k] = [(); 3].map(|()| random.size(1..=12, 4096));
    out.line((n, m, k));
    out.line(random_bits(&mut random, n, m));
    out.line(random_bits(&mut random, m, k));
}
