// on BOJ: AC
use std::collections::hash_map::DefaultHasher;
use std::hash::Hasher;

const fn raised(mut value: u32) -> u32 {
    value += 1;
    value
}

fn main() {
    let (list, empty) = (&vec![raised(6)], Vec::new());
    let chosen = if list == &vec![7] { list } else { &empty };
    let length = if chosen.is_empty() { 0 } else { [&vec![0]].len() };
    println!("{}", (DefaultHasher::new().finish() & 7) as u32 | chosen[length - 1]);
}
