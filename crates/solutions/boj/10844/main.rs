// Easy stair numbers: count N-digit numbers whose neighbouring digits differ by 1, modulo 10^9.
//
// Such a number is a walk of N - 1 steps on the path 0 - 1 - ... - 9 that does not start at 0.
// Counting them only adds, so the modulus need not be prime. O(N).

use algo::dp::Transitions;
use algo::io::Input;
use algo::modint::ModInt;

type Mint = ModInt<1_000_000_000>;

fn main() {
    let n: u64 = Input::stdin().read();
    let mut digits = Transitions::new(10);
    for digit in 0..9 {
        digits.add(digit, digit + 1, Mint::new(1));
        digits.add(digit + 1, digit, Mint::new(1));
    }
    let first = [0, 1, 1, 1, 1, 1, 1, 1, 1, 1].map(Mint::new);
    println!("{}", digits.walks_by_steps(&first, n - 1).iter().sum::<Mint>());
}
