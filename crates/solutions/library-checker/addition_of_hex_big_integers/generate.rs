use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let t = random.size(3..=7, 1);
    out.line(t);
    for _ in 0..t {
        let lengths = [random.size(1..=20, 1_600_000), random.size(1..=12, 1_600_000)];
        out.line(lengths.map(|len| {
            random.pick(&["", "-"]).to_string()
                + &random.string(1, "123456789ABCDEF")
                + &random.string(len - 1, "0123456789ABCDEF")
        }));
    }
}
