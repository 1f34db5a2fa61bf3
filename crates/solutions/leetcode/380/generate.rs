// Calls on few values, so that a bias shows. The set always holds 0.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let (mut names, mut arguments) = (vec!["RandomizedSet", "insert"], vec![vec![], vec![0]]);
    for _ in 0..random.size(1..=15, 199_999) {
        let name = *random.pick(&["insert", "remove", "getRandom"]);
        names.push(name);
        arguments.push(random.vec(usize::from(name != "getRandom"), 1..=20));
    }
    println!("{names:?}\n{arguments:?}");
}
