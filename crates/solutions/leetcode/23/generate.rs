// Values dealt out to the lists at random, so that some lists stay empty.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let mut lists = vec![Vec::new(); random.size(0..=4, 10_000)];
    let nodes = if lists.is_empty() { 0 } else { random.size(0..=10, 10_000) };
    let reach = random.size(1..=10, 10_000) as i32;
    for value in random.vec(nodes, -reach..=reach) {
        let owner = random.range(0..lists.len());
        lists[owner].push(value);
    }
    lists.iter_mut().for_each(|list| list.sort_unstable());
    println!("{lists:?}");
}
