// Runs of a few letters, some of them ten or more long.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let runs = random.size(1..=4, 100);
    let chars: Vec<&str> = (0..runs)
        .flat_map(|_| vec![*random.pick(&["a", "b", "2"]); random.range(1..=20)])
        .collect();
    println!("{chars:?}");
}
