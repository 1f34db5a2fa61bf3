// Filling a grid: count the domino tilings of an N×M board, modulo 9901.
//
// Fill the cells in order. The state is the broken profile: which of the next M cells are covered
// already. A free cell starts a domino along its line or into the next. O(N · M · 2^M).

use algo::io::input;
use algo::modint::ModInt;

type Mint = ModInt<9901>;

fn main() {
    input! { n: usize, m: usize }
    // A profile has a bit for each place in a line, which is set if a domino covers it already.
    let mut ways = vec![Mint::new(0); 1 << m];
    let mut next = ways.clone();
    ways[0] = Mint::new(1);
    for place in (0..n * m).map(|cell| cell % m) {
        let (here, beside) = (1 << place, 2 << place);
        for (profile, count) in next.iter_mut().enumerate() {
            // A covered cell is passed over, and a free one sends a domino into the next line.
            *count = ways[profile ^ here];
            // Or the domino lies along this line.
            if profile & (here | beside) == beside {
                *count += ways[profile ^ beside];
            }
        }
        std::mem::swap(&mut ways, &mut next);
    }
    println!("{}", ways[0]);
}
