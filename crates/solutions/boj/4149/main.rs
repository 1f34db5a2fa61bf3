// Factoring a big number, below 2^62.
//
// Elliptic curves or Pollard's rho split a composite in at most about n^(1/4) steps, and
// Miller-Rabin with fixed bases says exactly when a part is prime.

use algo::io::Input;
use algo::number::factorize;

fn main() {
    for prime in factorize(Input::stdin().read::<u64>()) {
        println!("{prime}");
    }
}
