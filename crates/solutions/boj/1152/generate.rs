// Letters and single spaces, which may stand at either end.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let mut line = String::new();
    for _ in 0..random.size(1..=12, 1_000_000) {
        let space = !line.ends_with(' ') && random.chance(1, 3);
        line.push(if space { ' ' } else { *random.pick(&['a', 'z', 'A', 'Z']) });
    }
    out.line(line);
}
