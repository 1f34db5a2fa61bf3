// Any palindrome in `s` that is as long as the expected one.

algo::leetcode::stand_ins!();

fn check(s: String, result: String, expected: String) -> bool {
    s.contains(&result) && result.bytes().eq(result.bytes().rev()) && result.len() == expected.len()
}
