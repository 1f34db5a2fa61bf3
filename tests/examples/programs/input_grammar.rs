// prints: [[1, 2], [3]] (0, [7, 8]) 2 -1 [['a'], ['b']] 3 [(4, 5)] 1.5
// reads: 2 2 1 2 1 3  1 7 8  9 0  a b  x 10 4 5 1.5
use algo::prelude::*;

fn main() {
    input! {
        ragged: [[u8]],
        nested: (Usize1, [i64; 2]),
        (small, index): (ModInt<7>, Isize1),
        grid: [Chars; 2],
        _: char,
        residue: algo::modint::ModInt<7>,
        pairs: [(u8, ModInt<7>); 1],
        real: f64
    }
    println!("{ragged:?} {nested:?} {small} {index} {grid:?} {residue} {pairs:?} {real}");
}
