// Longest common substring: run the second string through the suffix automaton of the first. Where
// a letter has no move, follow links to shorter suffixes. O(26 N).

use algo::io::Input;
use algo::string::SuffixAutomaton;

fn main() {
    let mut input = Input::stdin();
    let (a, b) = (input.word(), input.word());
    let (found, _) = SuffixAutomaton::new(&a).longest_common_substring(&b);
    println!("{}\n{}", found.len(), String::from_utf8_lossy(&a[found]));
}
