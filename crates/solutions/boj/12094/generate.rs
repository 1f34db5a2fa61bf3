// A shape such as `half-8` is a 20 by 20 board that is `full`, `half` full or `sparse` (a tenth
// full), with tiles up to that number. `max` is `full-1024`, on which the bounds cut least.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=6, 20);
    let (tenths, top) = match random.shape().and_then(|shape| shape.split_once('-')) {
        Some((fill, largest)) => {
            let fills = [("full", 10), ("half", 5), ("sparse", 1)];
            let (_, tenths) = fills.into_iter().find(|&(name, _)| name == fill).expect("a fill");
            (tenths, largest.parse::<usize>().expect("a tile").ilog2() as usize)
        }
        None => (random.size(1..=10, 10), random.size(1..=10, 10)),
    };
    let sure = random.range(0..n * n);
    let mut tile = |cell| {
        let present = random.chance(tenths as u64, 10) || cell == sure;
        if present { 1u32 << random.range(1..=top) } else { 0 }
    };
    let mut out = Output::stdout();
    out.line(n);
    for row in 0..n {
        out.words((row * n..(row + 1) * n).map(&mut tile));
    }
}
