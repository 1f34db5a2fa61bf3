// Binomials 4: by Lucas's theorem, C(N, K) modulo a prime is the product of the binomials of their
// digits in that base. O(M + log N).

use algo::io::Input;
use algo::modint::{Factorials, RuntimeModInt};

fn main() {
    let mut input = Input::stdin();
    let (n, k, prime): (u64, u64, u32) = input.read();
    RuntimeModInt::set_modulus(prime);
    println!("{}", Factorials::<RuntimeModInt>::up_to(prime as usize - 1).lucas(n, k));
}
