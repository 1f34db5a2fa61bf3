//! String algorithms. They take slices, so they work on bytes, chars and numbers alike.
//!
//! ```
//! assert_eq!(algo_string::find_all(b"banana", b"an"), [1, 3]);
//! assert_eq!(algo_string::find_all(&[7, 7, 7], &[7, 7]), [0, 1]);
//! ```

#![warn(missing_docs)]

mod aho_corasick;
mod common_prefixes;
mod common_substring;
mod induced_sort;
mod kmp;
mod lyndon;
mod palindrome_tree;
mod palindromes;
mod rolling_hash;
mod runs;
mod substring_lcs;
mod suffix_array;
mod suffix_automaton;
mod trie;
mod wildcards;
mod z_algorithm;

pub use aho_corasick::AhoCorasick;
pub use common_prefixes::CommonPrefixes;
pub use common_substring::longest_common_substring;
pub use kmp::{find_all, prefix_function};
pub use lyndon::{least_rotation, lyndon_factorization};
pub use palindrome_tree::PalindromeTree;
pub use palindromes::palindrome_lengths;
pub use rolling_hash::{Fingerprint, RollingHash};
pub use runs::runs;
pub use substring_lcs::SubstringLcs;
pub use suffix_array::{lcp_array, suffix_array};
pub use suffix_automaton::SuffixAutomaton;
pub use trie::Trie;
pub use wildcards::find_with_wildcards;
pub use z_algorithm::z_algorithm;
