// Add points, set their weights, and map or sum the weights in a rectangle.
//
// The sides of √N rectangles cut the plane into O(N) cells, whose points fare alike. Work on the
// cells, for each half of those queries on a quarter as many, and so on. O(N log N + Q √N).

use algo::algebra::{Affine, Sum};
use algo::io::{Input, Output};
use algo::modint::Mod998244353 as Mint;
use algo::structures::OfflineRectangles;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, queries): (usize, usize) = input.read();
    let mut plane = OfflineRectangles::<u32, Sum<Mint>, Affine<Mint>>::new();
    for i in 0..n + queries {
        match if i < n { 0 } else { input.read::<u8>() } {
            0 => _ = plane.insert(input.read(), input.read(), input.read()),
            1 => plane.set(input.read(), input.read()),
            2 => {
                let [l, d, r, u]: [u32; 4] = input.read();
                plane.ask(l..r, d..u);
            }
            _ => {
                let [l, d, r, u]: [u32; 4] = input.read();
                plane.apply(l..r, d..u, input.read());
            }
        }
    }
    out.lines(plane.answers());
}
