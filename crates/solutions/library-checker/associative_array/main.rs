// Associative Array: a hash table. Its hash is seeded anew on each run, so keys that were chosen to
// collide do not. Expected O(Q).

use algo::io::{Input, Output};
use algo::structures::HashTable;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut table = HashTable::<u64, u64>::new();
    for _ in 0..input.read::<usize>() {
        let (kind, key) = input.read::<(u8, u64)>();
        if kind == 0 {
            table.insert(key, input.read());
        } else {
            out.line_or(table.get(&key), 0);
        }
    }
}
