//! Runs `tests/bundler-cases`, whose README gives the rule.

use std::collections::BTreeMap;
use std::fs;
use std::path::Path;

use super::compile_and_run;
use crate::fixture::Fixture;

fn unpack(archive: &str) -> BTreeMap<String, String> {
    let mut files: BTreeMap<String, String> = BTreeMap::new();
    let mut current = None;
    for line in archive.split_inclusive('\n') {
        match line.strip_prefix("-- ").and_then(|line| line.strip_suffix(" --\n")) {
            Some(name) => current = Some(files.entry(name.to_owned()).or_default()),
            None => current.iter_mut().for_each(|text| text.push_str(line)),
        }
    }
    for line in files.get("transform").cloned().unwrap_or_default().lines() {
        let (verb, name) = line.split_once(' ').unwrap();
        let text = files.get_mut(name).unwrap();
        *text = match verb {
            "crlf" => text.replace('\n', "\r\n"),
            "bom" => format!("\u{feff}{text}"),
            "chomp" => text.trim_end_matches(['\r', '\n']).to_owned(),
            _ => panic!("unknown transform {verb}"),
        };
    }
    files
}

fn check(case: &Path) {
    println!("{}", case.display());
    let files = unpack(&fs::read_to_string(case).unwrap().replace("\r\n", "\n"));
    let file = |name: &str| files.get(name).map_or("", String::as_str);
    let fixture = Fixture::empty();
    for (name, text) in &files {
        fixture.write(name, text);
    }
    let edition = match file("flags").split_whitespace().collect::<Vec<_>>()[..] {
        ["--judge", "boj"] => "2021",
        ["--judge", "atcoder" | "library-checker"] => "2024",
        [] => &file("Cargo.toml").split("edition = \"").nth(1).unwrap()[..4],
        _ => panic!("unknown flags"),
    };
    for (command, level) in [("bundle", "-O"), ("bundle --minify", "-Copt-level=0")] {
        let ran = fixture.run(&format!("{command} {}", file("flags")));
        if files.contains_key("expected.err")
            || (files.contains_key("may-refuse") && ran.code != Some(0))
        {
            assert_eq!(ran.exits(2).tells(file("expected.err").trim()).stdout, "");
            return;
        }
        let ran = ran.exits(0);
        assert_eq!(
            ran.stderr.contains("keeps more"),
            case.ends_with("prune_fallback.txtar"),
            "{}",
            ran.stderr
        );
        let text = ran.stdout;
        assert!(!text.contains("UNUSED_MARK"), "{text}");
        assert!(file("must-contain").lines().all(|line| text.contains(line)), "{text}");

        let ran = compile_and_run(&text, &["--edition", edition, level], file("input.in"));
        assert_eq!(ran.stdout, file("expected.out"), "{text}");
    }
}

/// The cases are dealt into parts, so that they run side by side.
const PARTS: usize = 4;

fn check_part(part: usize) {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/bundler-cases");
    let mut cases: Vec<_> =
        fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()).collect();
    cases.retain(|path| path.extension().is_some_and(|extension| extension == "txtar"));
    cases.sort();
    assert!(cases.len() > 50);
    cases.iter().skip(part).step_by(PARTS).for_each(|case| check(case));
}

#[test]
fn first_part() {
    check_part(0);
}

#[test]
fn second_part() {
    check_part(1);
}

#[test]
fn third_part() {
    check_part(2);
}

#[test]
fn fourth_part() {
    check_part(3);
}
