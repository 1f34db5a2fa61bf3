// Xor Maximization: the xors of subsets are a vector space. In a reduced basis each vector owns its
// highest bit, so take each one that raises the result. O(64 n).

use algo::io::Input;
use algo::structures::XorBasis;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    println!("{}", input.vec(n).into_iter().collect::<XorBasis>().max_xor(0));
}
