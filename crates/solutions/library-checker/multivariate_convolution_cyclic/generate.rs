use algo::generate::{Generator, Random};
use algo::io::Output;

const P: u32 = 998_244_353;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (p, shape) = match random.shape() {
        Some(_) => (P, vec![119, 2, 17, 64]),
        None => (7, random.vec(2, 2..=3)),
    };
    out.line((p, shape.len()));
    out.line(&shape);
    for _ in 0..2 {
        out.line(random.vec(shape.iter().product(), 0..p));
    }
}
