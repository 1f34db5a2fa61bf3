// Painting a Grid With Three Different Colors: count the proper colourings of an m×n grid.
//
// Colour it column by column. The number of ways to go on from a column stays the same when its
// colours are renamed or it is turned upside down, so all such columns merge into one state: for
// m = 5 there are s = 6 states in place of 48. Count how many columns of each state may follow each
// state, and skip ahead by raising that matrix to the power n - 1. O(s³ log n).

use algo::matrix::SmallMatrix;
use algo::modint::Mod1000000007 as Mint;

algo::leetcode::stand_ins!();

/// A column without its first colour: bit i says whether the colour goes up by 2, not 1, modulo 3.
type Shape = u32;

/// Three bits a row, of which that of its colour is set. Columns may touch if they share no bit.
fn colours(first: u32, shape: Shape, steps: u32) -> u32 {
    let (mut colour, mut bits) = (first, 0);
    for row in 0..=steps {
        bits |= 1 << (3 * row + colour);
        colour = (colour + 1 + (shape >> row & 1)) % 3;
    }
    bits
}

/// The least of the shapes that swapping two colours and turning upside down make of `shape`.
fn leader(shape: Shape, steps: u32) -> Shape {
    let (all, turned) = ((1 << steps) - 1, shape.reverse_bits() >> 16 >> (16 - steps));
    shape.min(shape ^ all).min(turned).min(turned ^ all)
}

impl Solution {
    pub fn color_the_grid(m: i32, n: i32) -> i32 {
        let steps = m as u32 - 1;
        let shapes = 0..1 << steps;
        let leaders: Vec<Shape> = shapes.clone().filter(|&it| leader(it, steps) == it).collect();
        let lefts: Vec<u32> = leaders.iter().map(|&shape| colours(0, shape, steps)).collect();

        let (mut counts, mut follow) = ([Mint::new(0); 6], SmallMatrix([[Mint::new(0); 6]; 6]));
        for shape in shapes {
            let state = leaders.partition_point(|&other| other < leader(shape, steps));
            counts[state] += 3;
            for right in [1, 2].map(|first| colours(first, shape, steps)) {
                for (before, left) in lefts.iter().enumerate() {
                    follow[state][before] += u32::from(left & right == 0);
                }
            }
        }

        let mut columns_left = n - 1;
        while columns_left > 0 {
            // A square costs as much as six single steps, so the last few are made one by one.
            if columns_left % 2 == 0 && columns_left > 12 {
                (follow, columns_left) = (follow * follow, columns_left / 2);
            } else {
                (counts, columns_left) = (follow.apply_to_column(counts), columns_left - 1);
            }
        }
        counts.iter().sum::<Mint>().val() as i32
    }
}
