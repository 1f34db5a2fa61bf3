// Associative Array: a hash table. Its hash is seeded anew on each run, so keys that were chosen to
// collide do not. Queries are read in batches, so that their waits for memory overlap.
// Expected O(Q).

use algo::io::{Input, Output};
use algo::structures::HashTable;

const BATCH: usize = 64;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let q = input.read::<usize>();
    let (mut table, mut batch) = (HashTable::<u64, u64>::new(), Vec::new());
    for start in (0..q).step_by(BATCH) {
        for _ in start..q.min(start + BATCH) {
            let (kind, key) = input.read::<(u8, u64)>();
            table.prefetch(&key);
            batch.push((key, (kind == 0).then(|| input.read())));
        }
        for (key, value) in batch.drain(..) {
            match value {
                Some(value) => _ = table.insert(key, value),
                None => out.line_or(table.get(&key), 0),
            }
        }
    }
}
