// Half of the removals name a value that was inserted.

use algo::generate::{Generator, Random};
use algo::io::Output;
use std::collections::HashSet;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (q, end) = (random.size(1..=16, 500_000), random.size(1..=16, 1 << 30));
    let (mut members, mut inserted) = (HashSet::new(), vec![0]);
    out.line(q);
    for _ in 0..q {
        let (kind, x) = (random.range(0..4), random.range(0..end));
        if kind < 2 || members.is_empty() {
            members.insert(x);
            inserted.push(x);
            out.line((0, x));
        } else if kind == 2 {
            let x = if random.chance(1, 2) { *random.pick(&inserted) } else { x };
            members.remove(&x);
            out.line((1, x));
        } else {
            out.line((2, x));
        }
    }
}
