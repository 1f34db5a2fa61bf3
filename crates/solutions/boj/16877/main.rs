// Fibonacci nim: a pile's Grundy number is the least that no move leads to, and the first player
// wins unless those of all piles xor to 0. O(P log P) for piles up to P.

use algo::dp::grundy_numbers;
use algo::io::Input;

fn main() {
    let mut input = Input::stdin();
    let n = input.read();
    let piles: Vec<usize> = input.vec(n);
    let largest = *piles.iter().max().unwrap();
    let pairs = std::iter::successors(Some((1, 2)), |&(a, b)| Some((b, a + b)));
    let takes: Vec<usize> = pairs.map(|(a, _)| a).take_while(|&take| take <= largest).collect();
    let values = grundy_numbers(largest + 1, |pile| {
        takes.iter().map_while(move |&take| pile.checked_sub(take))
    });
    let xor = piles.iter().fold(0, |xor, &pile| xor ^ values[pile]);
    println!("{}", if xor == 0 { "cubelover" } else { "koosaga" });
}
