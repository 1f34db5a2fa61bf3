//! One snapshot test for each submission, which `build.rs` writes.

include!(concat!(env!("OUT_DIR"), "/submissions.rs"));

#[test]
fn nothing_is_orphaned_or_out_of_step() {
    pasteup_suite::check_tree(env!("CARGO_MANIFEST_DIR"));
}
