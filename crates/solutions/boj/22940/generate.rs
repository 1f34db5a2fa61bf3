use algo::generate::{Generator, Random};
use algo::io::Output;
use algo::matrix::Matrix;
use algo::number::Fraction;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let (n, most) = (random.size(2..=6, 6), random.size(2..=10, 10) as i64);
    let coefficients = loop {
        let matrix = Matrix::from_fn(n, n, |_, _| Fraction::from(random.range(1..=most)));
        if matrix.rank() == n {
            break matrix.map(|x| x.numerator());
        }
    };
    let right = Matrix::from_rows(coefficients.rows().map(<[i64]>::to_vec))
        .apply_to_column(&random.vec(n, 1..=100));
    out.line(n);
    out.lines(coefficients.rows().zip(right));
}
