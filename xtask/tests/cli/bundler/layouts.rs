//! Seeded fuzzing of the edit stage. `PASTEUP_FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;
use ra_ap_parser::{Edition, LexedStr};

use crate::fixture::Fixture;

fn tokens(text: &str) -> Vec<String> {
    let lexed = LexedStr::new(Edition::Edition2021, text);
    let is_token =
        |&index: &usize| !lexed.kind(index).is_trivia() || lexed.text(index).starts_with("/**");
    (0..lexed.len()).filter(is_token).map(|index| lexed.text(index).to_owned()).collect()
}

#[test]
fn cutting_items_keeps_exactly_the_others_however_they_are_laid_out() {
    let fixture = Fixture::empty();
    fixture.write("Cargo.toml", "[package]\nname = 'kit'\nedition = '2021'\n[workspace]\n");
    fixture.write("src/main.rs", "fn main() { kit::all(); }");
    let factor = std::env::var("PASTEUP_FUZZ_ROUNDS").map_or(1, |it| it.parse().unwrap());

    // Each is an item as written, what stays of it, and how `all` uses it. `N` becomes a number.
    let items = [
        ("fn fN ( ) { }", "", ""),
        ("/**d*/ fn fN ( ) { }", "fn fN ( ) { }", "fN ;"),
        ("# [ cfg ( test ) ] struct SN ;", "", ""),
        ("# [ cfg ( not ( test ) ) ] const CN : u8 = 1 ;", "const CN : u8 = 1 ;", "CN ;"),
        (
            "use std :: cmp :: { min as aN , max as bN , } ;",
            "use std :: cmp :: max as bN ;",
            "bN ;",
        ),
        (
            "mod mN { fn a ( ) { } pub fn b ( ) { } fn c ( ) { } }",
            "mod mN { pub fn b ( ) { } }",
            "mN :: b ;",
        ),
        ("struct TN { # [ cfg ( test ) ] a : u8 , b : u8 }", "struct TN { b : u8 }", "TN ;"),
        ("const SN : & str = \"//\n\n\" ;", "const SN : & str = \"//\n\n\" ;", "SN ;"),
    ];
    let gaps = [
        " ",
        " ",
        " ",
        "\n",
        "\r\n\r\n",
        "\t",
        " // 한\n",
        "/* a\nb */",
        " /* // */ ",
        "\n// }\n\n",
        " //// c\n",
    ];
    let mut random = Rng::with_seed(2);
    for _ in 0..100 * factor {
        let (mut written, mut kept, mut uses) = (String::new(), String::new(), String::new());
        for number in 0..random.usize(1..18) {
            let (item, stays, used) = *random.choice(&items).unwrap();
            let numbered = |text: &str| text.replace('N', &number.to_string()) + " ";
            (written, kept, uses) =
                (written + &numbered(item), kept + &numbered(stays), uses + &numbered(used));
        }
        let all = format!("pub fn all ( ) {{ {uses} }}");
        let spaced = format!("{all} {written}");
        let library: String =
            spaced.split(' ').flat_map(|word| [word, *random.choice(&gaps).unwrap()]).collect();
        fixture.write("src/lib.rs", library.trim_end_matches('\n'));
        let minify = if random.bool() { "--minify" } else { "" };
        let bundle = fixture.run(&format!("bundle --no-verify {minify}")).exits(0).stdout;
        let expected = format!(
            "fn main() {{ kit::all(); }} #[allow(warnings)] pub mod kit {{ {all} {kept} }}"
        );
        assert_eq!(tokens(&bundle), tokens(&expected), "{library}\nbecame\n{bundle}");
    }
}
