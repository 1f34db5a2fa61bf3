use itertools::{Itertools, iproduct, izip};

fn main() {
    println!("{}", (1..=3).permutations(2).map(|p| p.iter().join("")).join(" "));
    println!("{:?}", (1..=4).combinations(3).collect_vec());
    println!("{}", iproduct!(0..2, 0..3, 0..2).count());
    for (a, b, c) in izip!([1, 2], ["x", "y"], [true, false]) {
        println!("{a} {b} {c}");
    }
    println!("{:?}", "mississippi".chars().sorted().dedup_with_count().collect_vec());
    println!("{:?}", [1, 4, 9, 16].iter().tuple_windows().map(|(a, b)| b - a).collect_vec());
}
