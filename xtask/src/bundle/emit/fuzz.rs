//! Seeded fuzzing of the minifier. `PASTEUP_FUZZ_ROUNDS` makes it longer.

use fastrand::Rng;

use super::Text;
use super::minify::minify;
use crate::bundle::model::CrateId;
use crate::bundle::syntax::{Span, lex};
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
