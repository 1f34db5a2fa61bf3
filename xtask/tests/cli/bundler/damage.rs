//! The comparison can fail: a bundle is damaged on its way to the compiler.

use fastrand::Rng;
use regex_lite::Regex;

use super::project;
use crate::fixture::{Fixture, run};

const KIT: &str = r#"pub trait Named { fn name(&self) -> u32 { 1 } }
impl Named for u8 { fn name(&self) -> u32 { 8 } }
impl Named for u32 { fn name(&self) -> u32 { 32 } }
impl Named for i64 {}
pub struct Loud(pub u32);
impl Drop for Loud { fn drop(&mut self) { print!("dropped {} ", self.0) } }
pub static TABLE: [u32; 2] = [(2 + 3) * 4, 9 - 2];
pub fn mix<T: Named>(x: T, a: u32) -> u32 { (x.name() + a) * (a - 2) % 97 }
#[macro_export]
macro_rules! scaled { ($x:expr) => { ($x + 1) * 3 }; }
"#;

const MAIN: &str = r#"use kit::{Loud, Named, TABLE, mix, scaled};
fn main() {
    let mut seen = vec![5u8.name(), 6u32.name()];
    let loud = Loud(7 * (4 - 1));
    seen.push(mix(1u8, 9) + TABLE[0] + TABLE[1]);
    seen.push(scaled!(seen.len() as u32));
    seen.sort_by_key(|x| (x + 5) % 7);
    drop(loud);
    seen.retain(|x| (x - 1) / 2 < 900);
    println!("{seen:?} {}", std::mem::size_of_val(&3u32));
}
"#;

/// What a kind of damage finds, and what it leaves in its place.
const DAMAGES: [(&str, &str); 7] = [
    (r" \+ ", " * "),
    (r" [-*%<] ", " + "),
    (r"\((\$?\w+ [-+] \w+)\)", "$1"),
    (r"(?m)^impl Drop.*$|fn name\(&self\) -> u32 \{ \d+ \}", ""),
    (r"(?m)^    (seen\.|drop).*;$", ""),
    (r"(\d)u8", "${1}i64"),
    (r"(\d)u32", "${1}u8"),
];

/// What `text` prints, if it compiles.
fn output(fixture: &Fixture, text: &str) -> Option<String> {
    let mut rustc = fixture.write("damaged.rs", text).command_for("rustc");
    let flags = ["--edition=2021", "-Coverflow-checks=off", "-Cstrip=debuginfo", "damaged.rs"];
    let program = fixture.path("damaged");
    (run(rustc.args(flags), "").code == Some(0))
        .then(|| run(&mut fixture.command_for(program.to_str().unwrap()), "").stdout)
}

#[test]
fn every_damage_that_changes_the_output_is_refused() {
    let fixture = project(MAIN, KIT);
    fixture.script(
        "damaging",
        "for word; do\n  if grep -qs '^// Bundled' -- \"$word\" && [ -e \"$DAMAGED\" ]; then cp \"$DAMAGED\" \"$word\"; fi\ndone\nexec rustc \"$@\"",
    );
    let bundle = || {
        _ = std::fs::remove_dir_all(fixture.path("target/pasteup/checks"));
        let mut command = fixture.command("bundle --no-prune");
        command.env("RUSTC", fixture.path("bin/damaging"));
        run(command.env("DAMAGED", fixture.path("damaged.rs")), "")
    };
    let text = bundle().exits(0).stdout;
    let right = output(&fixture, &text).unwrap();
    bundle().exits(0);

    let mut rng = Rng::with_seed(1);
    for (pattern, replacement) in DAMAGES {
        let mut places = Vec::from_iter(Regex::new(pattern).unwrap().captures_iter(&text));
        rng.shuffle(&mut places);
        let mut caught = 0;
        for place in places.iter().take(4) {
            let (range, mut damaged) = (place.get(0).unwrap().range(), String::new());
            place.expand(replacement, &mut damaged);
            let damaged = [&text[..range.start], &damaged, &text[range.end..]].concat();
            if output(&fixture, &damaged).is_some_and(|printed| printed != right) {
                let ran = bundle();
                assert!(ran.stderr.contains("it differs in"), "{damaged}\n{}", ran.stderr);
                caught += 1;
            }
        }
        assert!(caught > 0, "{pattern} did no harm");
    }
}
