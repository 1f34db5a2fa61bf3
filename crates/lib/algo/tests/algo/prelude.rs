//! Two crates that export one name make the prelude fail `ambiguous_glob_reexports`.

use algo::prelude::*;

#[test]
fn the_prelude_has_every_crate_for_solutions() {
    let left_out = ["check", "generate", "leetcode", "range"];
    let crates = include_str!("../../src/lib.rs").lines();
    let names: Vec<_> =
        crates.filter_map(|line| line.strip_suffix(';')?.split_once(" as ")).collect();
    assert!(names.len() > left_out.len());
    for (_, name) in names {
        let glob = format!("pub use algo_{name}::*;");
        assert_ne!(
            include_str!("../../src/prelude.rs").contains(&glob),
            left_out.contains(&name),
            "{name}"
        );
    }
}

#[test]
fn debug_evaluates_its_arguments_once_and_only_when_it_prints() {
    let (mut numbers, kept) = (0.., vec![1]);
    debug!();
    debug!(numbers.next(), kept,);
    assert_eq!((numbers.start, kept), (cfg!(debug_assertions) as i32, vec![1]));
}
