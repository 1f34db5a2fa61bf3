// Felling trees: d[i] is the least of d[j] + a[i] · b[j] over j < i, that is the lowest at x = a[i]
// of lines whose slopes b[j] fall. The convex hull trick keeps those that matter. O(n log n).

use algo::dp::MonotoneHull;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let (heights, prices): (Vec<i64>, Vec<i64>) = (input.vec(n), input.vec(n));
    let (mut lines, mut cost) = (MonotoneHull::new(), 0);
    for (height, price) in heights.into_iter().zip(prices) {
        cost = lines.min_at(height).unwrap_or(0);
        lines.add_line(price, cost);
    }
    println!("{cost}");
}
