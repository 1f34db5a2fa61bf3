// on BOJ: CE
use std::hash::{DefaultHasher, Hasher};

fn main() {
    println!("{}", (DefaultHasher::new().finish() & 7) | 7);
}
