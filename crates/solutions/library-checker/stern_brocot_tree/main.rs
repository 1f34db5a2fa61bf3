// Paths, ancestors and ranges in the Stern–Brocot tree.
//
// The runs of a path are the quotients of Euclid's algorithm. O(log n) a query.

use std::cmp::Ordering::{Greater, Less};

use algo::io::{Input, Output};
use algo::number::SternBrocot;

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    for _ in 0..input.read::<usize>() {
        match input.read::<String>().as_str() {
            "ENCODE_PATH" => {
                let runs: Vec<_> = SternBrocot::path(input.read()).collect();
                out.print(runs.len());
                for (side, steps) in runs {
                    out.print((if side.is_lt() { " L" } else { " R" }, steps));
                }
                out.line("");
            }
            "DECODE_PATH" => {
                let runs = (0..input.read::<usize>()).map(|_| {
                    let (side, steps): (char, u64) = input.read();
                    (if side == 'L' { Less } else { Greater }, steps)
                });
                out.line(SternBrocot::from_path(runs).fraction());
            }
            "LCA" => out.line(SternBrocot::lca(input.read(), input.read()).fraction()),
            "ANCESTOR" => {
                let (depth, fraction) = input.read();
                out.line_or(SternBrocot::ancestor(fraction, depth).map(SternBrocot::fraction), -1);
            }
            _ => out.line(SternBrocot::from_path(SternBrocot::path(input.read())).bounds),
        }
    }
}
