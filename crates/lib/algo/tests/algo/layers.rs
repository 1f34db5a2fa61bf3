//! The layers that the facade's doc names.

use std::{fs, path::Path};

#[test]
fn each_crate_uses_only_those_before_it() {
    let facade = include_str!("../../src/lib.rs");
    let rows = facade.lines().filter(|line| line.starts_with("//! - "));
    let order: Vec<_> = rows.flat_map(|row| row.split('`').skip(1).step_by(2)).collect();
    assert_eq!(order.len(), facade.matches("pub extern crate").count());
    for (place, name) in order.iter().enumerate() {
        let manifest = Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("../{name}/Cargo.toml"));
        let manifest = fs::read_to_string(manifest).unwrap();
        let lines = manifest.lines().take_while(|line| !line.starts_with("[dev-dependencies]"));
        for used in lines.filter_map(|line| line.strip_prefix("algo-")?.split(' ').next()) {
            assert!(order[..place].contains(&used), "{name} uses {used}");
        }
    }
}
