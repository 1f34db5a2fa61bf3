// Static Range Inversions Query: Mo's algorithm. A value that joins the window at the front makes
// an inversion with each lesser value in it, and at the back with each greater one; a Fenwick tree
// counts those. Equal values are ranked by index, so they make none. O(N √Q log N).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::sequence::{Compression, Window, answer_by_mo};
use algo::structures::FenwickTree;

struct Inversions {
    ranks: Vec<usize>,
    present: FenwickTree<Sum<i32>>,
    len: i64,
    count: i64,
}

impl Inversions {
    /// Adds (1) or removes (-1) a value, and counts the others that are less and that are greater.
    fn change(&mut self, index: usize, sign: i32) -> (i64, i64) {
        let less = i64::from(self.present.prefix(self.ranks[index]));
        let others = if sign > 0 { self.len } else { self.len - 1 };
        self.present.add(self.ranks[index], sign);
        self.len += i64::from(sign);
        (less, others - less)
    }
}

impl Window for Inversions {
    type Answer = i64;
    fn push_front(&mut self, index: usize) {
        self.count += self.change(index, 1).0;
    }
    fn pop_front(&mut self, index: usize) {
        self.count -= self.change(index, -1).0;
    }
    fn push_back(&mut self, index: usize) {
        self.count += self.change(index, 1).1;
    }
    fn pop_back(&mut self, index: usize) {
        self.count -= self.change(index, -1).1;
    }
    fn answer(&self) -> i64 {
        self.count
    }
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let keys: Vec<(u32, usize)> = (0..n).map(|i| (input.read(), i)).collect();
    let ranges: Vec<_> = (0..q).map(|_| input.read()..input.read()).collect();
    let order = Compression::new(&keys);
    let ranks = keys.iter().map(|key| order.rank(&key)).collect();
    let window = Inversions { ranks, present: FenwickTree::new(n), len: 0, count: 0 };
    out.lines(answer_by_mo(n, &ranges, window));
}
