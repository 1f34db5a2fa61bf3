//! Seeded fuzzing of the minifier and the edit stage. `PASTEUP_FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;

use super::Text;
use super::minify::minify;
use crate::bundle::model::CrateId;
use crate::bundle::syntax::{Span, lex};
use crate::bundle::{Options, Project};
use crate::common::config::judge::Edition;

fn rounds(usual: u64) -> u64 {
    std::env::var("PASTEUP_FUZZ_ROUNDS")
        .map_or(usual, |factor| usual * factor.parse::<u64>().unwrap())
}

/// The tokens as a macro would see them.
fn tokens(text: &str, edition: Edition) -> Option<Vec<(String, bool)>> {
    let tokens = lex(text, CrateId(0).root_source(), edition).ok()?;
    Some(tokens.into_iter().map(|token| (token.text.to_string(), token.joint)).collect())
}

fn assert_minifies_safely(source: &str) {
    let mut text = Text::default();
    text.copy(source, Span::new(CrateId(0).root_source(), 0..source.len()));
    let small = minify(&text, |_| false);
    for edition in [Edition::E2018, Edition::E2021, Edition::E2024] {
        if let Some(before) = tokens(source, edition) {
            assert_eq!(
                tokens(&small.string, edition),
                Some(before),
                "{source:?} became {:?}",
                small.string
            );
        }
    }
    for (span, length) in small.origins() {
        assert!(length > 0 && small.string.contains(&source[span.range()]));
    }
}

#[test]
fn minifying_keeps_every_token() {
    const WORDS: &str = r####"a r b c br e _ 한 r#fn 1 1. 1.5 1e3 0x1e 0b1 1u8 'a 'a' b'a' "s" "" r"s" r#"s"# b"s"
        . .. ... = == < > << >> - + * / % ^ ! & | : ; , # $ ? @ ~ () [] {} /**x*/ /*!x*/"####;
    let words: Vec<&str> = WORDS.split_whitespace().chain(["/// x\n", "\" a\n  b\""]).collect();
    let gaps = ["", " ", " ", "\n", "/* c */", " // c\n"];
    let mut random = Rng::with_seed(1);
    for _ in 0..rounds(20_000) {
        let pieces = (0..random.usize(2..6))
            .flat_map(|_| [*random.choice(&words).unwrap(), *random.choice(&gaps).unwrap()]);
        assert_minifies_safely(&format!("x {}", pieces.collect::<String>()));
    }
}

#[test]
fn cutting_items_keeps_exactly_the_others_however_they_are_laid_out() {
    let folder = tempfile::tempdir().unwrap();
    let write = |name: &str, text: &str| {
        crate::common::files::write_atomically(&folder.path().join(name), text.as_bytes()).unwrap()
    };
    write("Cargo.toml", "[package]\nname = 'kit'\nedition = '2021'\n[workspace]\n");
    write("src/main.rs", "fn main() { kit::all(); }");
    write("src/lib.rs", "");
    let mut project =
        Project::load(&folder.path().join("Cargo.toml"), &Default::default()).unwrap();
    let entry = project.entry(&Default::default(), folder.path()).unwrap();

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
    for _ in 0..rounds(300) {
        let (mut written, mut kept, mut uses) = (String::new(), String::new(), String::new());
        for number in 0..random.usize(1..7) {
            let (item, stays, used) = *random.choice(&items).unwrap();
            let numbered = |text: &str| text.replace('N', &number.to_string()) + " ";
            (written, kept, uses) =
                (written + &numbered(item), kept + &numbered(stays), uses + &numbered(used));
        }
        let all = format!("pub fn all ( ) {{ {uses} }}");
        let spaced = format!("{all} {written}");
        let library: String =
            spaced.split(' ').flat_map(|word| [word, *random.choice(&gaps).unwrap()]).collect();
        write("src/lib.rs", library.trim_end_matches('\n'));
        project.refresh().unwrap();
        let options = Options {
            harness: &crate::bundle::OwnMain,
            judge: None,
            minify: random.bool(),
            prune: true,
            verification: crate::bundle::Verification::Nothing,
            rustc: None,
            edition: None,
            is_local_run: false,
            overrides: Default::default(),
        };
        let bundle = project
            .bundle(&entry, &options)
            .unwrap_or_else(|error| panic!("{error}\n{library}"))
            .text;
        let expected = format!(
            "fn main() {{ kit::all(); }} #[allow(warnings)] pub mod kit {{ {all} {kept} }}"
        );
        assert_eq!(
            tokens(&bundle, Edition::E2021),
            tokens(&expected, Edition::E2021),
            "{library}\nbecame\n{bundle}"
        );
    }
}
