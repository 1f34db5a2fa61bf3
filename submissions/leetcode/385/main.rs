// Bundled by pasteup from crates/solutions/leetcode/385/main.rs

// LeetCode 385, Mini Parser.
//
// Recursive descent: a value is a number, or values between brackets. O(n).

impl Solution {
    pub fn deserialize(s: String) -> NestedInteger {
        take_value(&mut s.as_str())
    }
}

fn take_value(text: &mut &str) -> NestedInteger {
    if !text.starts_with('[') {
        let (number, rest) = text.split_at(text.find([',', ']']).unwrap_or(text.len()));
        *text = rest;
        return NestedInteger::Int(number.parse().unwrap());
    }
    let mut items = Vec::new();
    *text = &text[1..];
    while !text.starts_with(']') {
        items.push(take_value(text));
        *text = text.trim_start_matches(',');
    }
    *text = &text[1..];
    NestedInteger::List(items)
}
