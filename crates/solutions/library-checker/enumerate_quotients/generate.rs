use algo::generate::Generator;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    out.line(random.size(1..=200, 1_000_000_000_000));
}
