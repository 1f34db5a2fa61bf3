use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let alphabet = match random.shape() {
        Some("max") => "abcdefghijklmnopqrstuvwxyz",
        Some("one") => "a",
        _ => "ab",
    };
    let len = random.size(1..=16, 200_000);
    out.line(len);
    out.line(random.string(len, alphabet));
}
