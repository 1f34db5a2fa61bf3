use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let k = random.size(0..=2, 18);
    let shape: Vec<usize> = (0..k).map(|_| random.size(2..=3, 2)).collect();
    out.line(k);
    out.line(&shape);
    for _ in 0..2 {
        out.line(random.vec(shape.iter().product(), 0..P));
    }
}
