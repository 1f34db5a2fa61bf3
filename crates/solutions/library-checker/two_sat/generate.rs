// In `max` every clause holds for hidden values. `chain` is one line of implications through all
// the variables, from a first that must be true.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, m) = (random.size(1..=4, 500_000), random.size(1..=10, 500_000));
    let hidden: Vec<isize> = (1..=n as isize).map(|i| i * random.pick(&[1, -1])).collect();
    out.line(("p cnf", n, m));
    for i in 0..m {
        let [a, b] = [(); 2].map(|()| random.pick(&hidden) * random.pick(&[1, -1]));
        match random.shape() {
            Some("chain") if i == 0 => out.line((hidden[0], hidden[0], 0)),
            Some("chain") => out.line((-hidden[i - 1], hidden[i], 0)),
            Some(_) => out.line((a, hidden[b.unsigned_abs() - 1], 0)),
            None => out.line((a, b, 0)),
        }
    }
}
