use algo::generate::{Generator, Random};
use algo::io::{Decimals, Output};

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let reach = random.size(1..=500, 100_000) as i32;
    for radius in [false, false, true, false, false, true] {
        let hundredths = random.range(if radius { reach / 2 + 1 } else { 0 }..=reach);
        out.print((Decimals(f64::from(hundredths) / 100.0, 2), " "));
    }
    out.line("");
}
