// Fibonacci 6: F(n) modulo 10^9 + 7, for n up to 10^18.
//
// The matrix [[1, 1], [1, 0]] takes (F(k+1), F(k)) one step on, so its power n has F(n) off the
// diagonal. Repeated squaring takes O(log n).

use algo::io::Input;
use algo::matrix::SmallMatrix;
use algo::modint::Mod1000000007 as Mint;

fn main() {
    let step = SmallMatrix([[1, 1].map(Mint::new), [1, 0].map(Mint::new)]);
    println!("{}", step.pow(Input::stdin().read()).0[0][1]);
}
