//! BOJ 2193 without a recurrence: the strings themselves are counted, and held against the answers
//! that the snapshot suite holds each of its submissions to.

use std::fs;
use std::path::Path;

#[test]
fn boj_2193_answers_count_the_strings_themselves() {
    let cases = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/solutions/boj/2193/cases");
    let number = |name: String| fs::read_to_string(cases.join(name)).unwrap().trim().parse().ok();
    for n in [1, 2, 3, 4, 7, 10, 15, 20] {
        let strings = (0..1u32 << n).map(|bits| format!("{bits:0n$b}"));
        let pinary = strings.filter(|string| string.starts_with('1') && !string.contains("11"));
        assert_eq!(number(format!("n-{n:02}.in")), Some(n));
        assert_eq!(number(format!("n-{n:02}.out")), Some(pinary.count()));
    }
}
