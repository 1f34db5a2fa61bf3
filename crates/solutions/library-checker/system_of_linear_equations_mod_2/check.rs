// Accepts any solution, with any basis of the kernel.

use algo::check::{Tokens, checker, require};
use algo::matrix::BitMatrix;

fn main() {
    checker(|input, output, answer| {
        let (n, m) = (input.read(), input.read());
        let (a, right) = (bits(input, n, m), bits(input, 1, n));
        let (size, expected): (i64, i64) = (output.read(), answer.read());
        require(size == expected, format_args!("the first number is {size}, not {expected}"));
        let Ok(size) = usize::try_from(size) else { return };
        let (solution, kernel) = (bits(output, 1, m), bits(output, size, m));
        let transposed = BitMatrix::from_fn(m, n, |i, j| a.get(j, i));
        require(&solution * &transposed == right, "the vector is not a solution");
        require((&kernel * &transposed).rank() == 0, "a vector is not in the kernel");
        require(kernel.rank() == size, "the kernel's vectors are not independent");
    });
}

fn bits(text: &mut Tokens, height: usize, width: usize) -> BitMatrix {
    let rows: Vec<String> = text.vec(height);
    let fits = |row: &String| row.len() == width && row.bytes().all(|digit| b"01".contains(&digit));
    require(rows.iter().all(fits), format_args!("a row is not {width} bits"));
    BitMatrix::from_digits(width, rows)
}
