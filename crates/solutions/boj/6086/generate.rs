use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let letters: Vec<char> = ['A', 'Z'].into_iter().chain('a'..='z').chain('B'..='Y').collect();
    let (pipes, used) = (random.size(1..=12, 700), random.size(2..=6, 52));
    out.line(pipes);
    for _ in 0..pipes {
        let ends = random.distinct(2, 0..used);
        out.line((letters[ends[0]], letters[ends[1]], random.range(1..=1000)));
    }
}
