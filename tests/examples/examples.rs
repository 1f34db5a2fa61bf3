//! A test for each example that `build.rs` has gathered.

use std::io::Write;
use std::process::{Command, Stdio};

#[allow(unused, non_local_definitions, clippy::all)]
mod examples {
    include!(concat!(env!("OUT_DIR"), "/tests.rs"));
}

/// Holds a program to its opening comments: `// reads:`, and `// prints:` or `// stops with:`.
fn run(name: &str, code: &str) {
    let stated = |key: &str| code.lines().find_map(|line| line.strip_prefix(key));
    let mut child = Command::new(env!("CARGO_BIN_EXE_example-programs"))
        .arg(name)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    child.stdin.take().unwrap().write_all(stated("// reads: ").unwrap_or("").as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [printed, complaint] =
        [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    if let Some(mend) = stated("// stops with: ") {
        return assert!(!output.status.success() && complaint.contains(mend), "{complaint}");
    }
    assert!(output.status.success(), "{complaint}");
    assert_eq!(Some(&*Vec::from_iter(printed.split_whitespace()).join(" ")), stated("// prints: "));
}
