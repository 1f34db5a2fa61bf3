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

fn colours(first: u32, shape: Shape, steps: u32) -> impl Iterator<Item = u32> {
    (0..=steps).map(move |row| (first + row + (shape % (1 << row)).count_ones()) % 3)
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

        let (mut counts, mut follow) = ([Mint::new(0); 6], SmallMatrix([[Mint::new(0); 6]; 6]));
        for shape in shapes {
            let state = leaders.partition_point(|&other| other < leader(shape, steps));
            counts[state] += 3;
            for (before, &left) in leaders.iter().enumerate() {
                for first in [1, 2] {
                    let mut pairs = colours(0, left, steps).zip(colours(first, shape, steps));
                    follow[state][before] += u32::from(pairs.all(|(a, b)| a != b));
                }
            }
        }

        for bit in 0..=n.ilog2() {
            if (n - 1) >> bit & 1 == 1 {
                counts = follow.apply_to_column(counts);
            }
            follow = follow * follow;
        }
        counts.iter().sum::<Mint>().val() as i32
    }
}
