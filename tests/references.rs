//! A generated case has no answer, and a checker alone cannot tell a valid output from a best one.
//!
//! So each row of `references.tsv` keeps what a problem's full-size case is known to give: the first
//! lines, which hold the optimum or the whole answer, or else the digest. Updating a snapshot cannot
//! change those. For Library Checker, upstream's checker accepted it against upstream's reference
//! program. For the other judges, a program in Python that shares no code with the solution gave it.

use std::fs;
use std::path::Path;

#[test]
fn snapshots_of_generated_cases_agree_with_the_references() {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/solutions");
    for row in include_str!("references.tsv").lines() {
        let [problem, shape, expected @ ..] = &row.split('\t').collect::<Vec<_>>()[..] else {
            panic!("too few cells: {row}")
        };
        let file = folder.join(format!("{problem}/snapshots/{}.snap", problem.replace('/', "-")));
        let snapshot =
            fs::read_to_string(&file).unwrap_or_else(|error| panic!("{}: {error}", file.display()));
        let case =
            snapshot.lines().skip_while(|line| *line != format!("== generated-{shape}")).skip(1);
        let lines: Vec<_> =
            case.take_while(|line| !line.starts_with("== ")).map(str::trim_end).collect();
        let agrees = match expected {
            [digest] if digest.starts_with("digest ") => {
                lines.last().is_some_and(|last| last.contains(digest))
            }
            _ => !expected.is_empty() && lines.starts_with(expected),
        };
        assert!(agrees, "{problem}, {shape}: expected {expected:?}, found {lines:?}");
    }
}

/// Where only one output is right, a second method is a reference too.
#[test]
fn a_problems_methods_agree_on_its_generated_cases() {
    let entries = |folder: &Path| {
        Vec::from_iter(fs::read_dir(folder).into_iter().flatten().map(|it| it.unwrap().path()))
    };
    let judges = entries(&Path::new(env!("CARGO_MANIFEST_DIR")).join("crates/solutions"));
    let mut compared = 0;
    for problem in judges.iter().flat_map(|judge| entries(judge)) {
        let snapshots = entries(&problem.join("snapshots")).into_iter();
        let texts = snapshots.map(|file| fs::read_to_string(file).unwrap());
        // A brute force is not run on them.
        let outputs: Vec<String> =
            texts.filter_map(|text| Some(text.split_once("== generated-")?.1.to_owned())).collect();
        for pair in outputs.windows(2).filter(|_| !problem.join("check.rs").exists()) {
            assert_eq!(pair[0], pair[1], "{}", problem.display());
            compared += 1;
        }
    }
    assert!(compared > 0);
}
