// Persistent Queue: the pushes form a tree, and a version is the end of a path in it. Its front is
// an ancestor, which skips of doubling lengths reach. O(Q log Q).

use algo::io::{Input, Output};
use algo::structures::PersistentQueue;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let mut queue = PersistentQueue::<u32>::new();
    for _ in 0..input.read() {
        let (kind, old) = (input.read::<u8>(), queue.version((input.read::<i32>() + 1) as usize));
        if kind == 0 {
            queue.push(old, input.read());
        } else if let Some((_, front)) = queue.pop(old) {
            out.line(front);
        }
    }
}
