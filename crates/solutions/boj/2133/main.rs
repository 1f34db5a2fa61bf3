// Tiling: count the domino tilings of a 3×N board.
//
// An odd width has none. Go two columns at a time, and count the tilings with a straight edge and
// those where two neighbouring cells stick out, at the top or the bottom. A straight edge goes on
// straight in 3 ways and ragged in 2; a ragged one in 1 way each. O(N).

use algo::io::input;

fn main() {
    input! { n: usize }
    let (mut straight, mut ragged) = (1u64, 0);
    for _ in 0..n / 2 {
        (straight, ragged) = (3 * straight + ragged, 2 * straight + ragged);
    }
    println!("{}", if n % 2 == 0 { straight } else { 0 });
}
