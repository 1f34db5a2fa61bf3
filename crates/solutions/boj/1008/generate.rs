// `max` is the greatest quotient that has no end in decimal.

use algo::generate::Generator;
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    out.line((random.size(1..=9, 8), random.size(1..=9, 3)));
}
