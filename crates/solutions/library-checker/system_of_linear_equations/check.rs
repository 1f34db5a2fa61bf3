// Accepts any solution, with any basis of the kernel.

use algo::check::{checker, require};
use algo::matrix::Matrix;
use algo::modint::Mod998244353 as Mint;

fn main() {
    checker(|input, output, answer| {
        let (n, m) = (input.read(), input.read());
        let a = Matrix::<Mint>::from_fn(n, m, |_, _| input.read());
        let right: Vec<Mint> = input.vec(n);
        let (size, expected): (i64, i64) = (output.read(), answer.read());
        require(size == expected, format_args!("the first number is {size}, not {expected}"));
        let Ok(size) = usize::try_from(size) else { return };
        let mut vectors =
            |count| Matrix::from_fn(count, m, |_, _| Mint::new(output.read_in(0..Mint::modulus())));
        let (solution, kernel) = (vectors(1), vectors(size));
        require(a.apply_to_column(solution.row(0)) == right, "the vector is not a solution");
        require(
            &a * &kernel.transposed() == Matrix::zero(n, size),
            "a vector is not in the kernel",
        );
        require(kernel.rank() == size, "the kernel's vectors are not independent");
    });
}
