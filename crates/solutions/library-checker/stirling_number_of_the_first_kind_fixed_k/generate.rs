use algo::generate::Generator;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    out.line((random.size(4..=12, 500_000), random.size(0..=4, 1000)));
}
