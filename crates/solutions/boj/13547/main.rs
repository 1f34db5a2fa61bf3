// Sequence queries 5: a window knows how often it holds each value. In Mo's order, it moves little
// from one query to the next. O(N √M).

use algo::io::{Output, input};
use algo::sequence::{Compression, Window, answer_by_mo};

struct Distinct {
    values: Vec<usize>,
    counts: Vec<u32>,
    kinds: u32,
}

impl Window for Distinct {
    type Answer = u32;

    fn push_back(&mut self, index: usize) {
        let count = &mut self.counts[self.values[index]];
        self.kinds += u32::from(*count == 0);
        *count += 1;
    }

    fn pop_back(&mut self, index: usize) {
        let count = &mut self.counts[self.values[index]];
        *count -= 1;
        self.kinds -= u32::from(*count == 0);
    }

    fn answer(&self) -> u32 {
        self.kinds
    }
}

fn main() {
    let mut out = Output::stdout();
    input! { n: usize, values: [u32; n], queries: [(Usize1, usize)] }
    let ranges: Vec<_> = queries.into_iter().map(|(start, end)| start..end).collect();
    let ranks = Compression::new(values.iter().copied());
    let values = values.iter().map(|value| ranks.rank(value)).collect();
    out.lines(answer_by_mo(n, &ranges, Distinct { values, counts: vec![0; n], kinds: 0 }));
}
