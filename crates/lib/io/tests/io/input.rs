use algo_io::{Input, Readable};
use algo_random::{Random, Rng};
use std::io::{ErrorKind, Read};
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::{fmt::Debug, str::FromStr};

#[allow(dead_code)]
#[path = "../../src/digits.rs"]
mod digits;

/// Hands over its text in pieces of at most a given length, as a pipe may.
struct Pieces<'a>(&'a [u8], usize);

impl Read for Pieces<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        let len = self.1.min(buffer.len());
        self.0.read(&mut buffer[..len])
    }
}

/// Is interrupted by a signal before each byte that it hands over.
struct Interrupted<'a>(&'a [u8], bool);

impl Read for Interrupted<'_> {
    fn read(&mut self, buffer: &mut [u8]) -> std::io::Result<usize> {
        self.1 = !self.1;
        if self.1 { Err(ErrorKind::Interrupted.into()) } else { self.0.read(&mut buffer[..1]) }
    }
}

#[test]
fn an_interrupted_read_is_tried_again() {
    let mut input = Input::new(Interrupted(b"12 -3\nto be", false));
    assert_eq!((input.read::<(u8, i8)>(), input.line()), ((12, -3), "to be".into()));
    assert!(input.is_end());
}

/// A peer that has said nothing more: reading it would wait for ever.
struct Silent;

impl Read for Silent {
    fn read(&mut self, _: &mut [u8]) -> std::io::Result<usize> {
        panic!("waited for input that was not needed");
    }
}

fn complaint<T: Debug>(text: &[u8], read: impl FnOnce(&mut Input) -> T) -> String {
    let outcome = catch_unwind(AssertUnwindSafe(|| read(&mut Input::new(text))));
    *outcome.unwrap_err().downcast().unwrap()
}

/// Reads `word` with much text round it, which is the quick way, and with none after it.
fn assert_reads_as_parse<T: Readable + FromStr + PartialEq + Debug>(word: &str) {
    for text in [format!("{:020} {word}\n{:60}", 9, ""), format!("9 {word}")] {
        let read = catch_unwind(|| Input::new(text.as_bytes()).read::<(u8, T)>().1);
        assert_eq!(read.ok(), word.parse().ok(), "{text:?}");
    }
}

#[test]
fn integers_are_read_or_refused_as_parse_does() {
    let mut random = Rng::new(1);
    let mut words: Vec<String> =
        ["-", "-0", "+7", "--1", "1-", "1.0", "1/", "1:", "1é", "가"].map(Into::into).into();
    for bits in [7, 8, 15, 16, 31, 32, 63, 64, 127] {
        words.extend((0..3).map(|step| ((1u128 << bits) - 1 + step).to_string()));
    }
    for len in (1..=21).chain([31, 32, 33, 38, 39, 40, 48]) {
        words.extend([random.string(len, "0123456789"), "9".repeat(len), format!("{:0len$}", 5)]);
        words.push(random.string(len, "0123456789") + "x1");
    }
    for word in words.iter().flat_map(|word| [word.clone(), format!("-{word}")]) {
        macro_rules! each {
            ($($T:ty)*) => { $(assert_reads_as_parse::<$T>(&word);)* };
        }
        each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
    }
}

#[test]
fn the_scalar_parser_agrees_with_the_vector_one() {
    let mut random = Rng::new(4);
    for (place, byte) in (16..32).flat_map(|place| (0..=255).map(move |byte| (place, byte))) {
        let mut text = random.string(32, "0123456789").into_bytes();
        text[place] = byte;
        for skip in [0, 1] {
            assert_eq!(digits::parse_sixteen(&text, skip), digits::parse_one_by_one(&text, skip));
        }
    }
}

#[test]
fn neither_blanks_nor_the_ends_of_blocks_matter() {
    let mut random = Rng::new(2);
    let numbers: Vec<i64> =
        (0..8000).map(|_| random.range::<i64>(..) >> random.range(0..64)).collect();
    let mut blank = || *random.pick(&[" ", "\n", "\r\n", " \n", "\t", "\n\n  "]);
    let text: String = numbers.iter().flat_map(|n| [blank().to_owned(), n.to_string()]).collect();
    for piece in [97, 4096, usize::MAX] {
        let mut input = Input::new(Pieces(text.as_bytes(), piece));
        assert_eq!(input.vec::<i64>(numbers.len()), numbers);
        assert!(input.is_end());
    }
}

#[test]
fn reads_words_floats_and_tuples() {
    let long = "x".repeat(200_000);
    let text = format!("가 -2.5e1 to 1 2 3 1 {long} #. .#");
    let mut input = Input::new(text.as_bytes());
    assert_eq!(
        input.read::<(char, f32, String, u8, (i8, f64))>(),
        ('가', -25.0, "to".into(), 1, (2, 3.0))
    );
    assert_eq!((algo_io::read_value!(from input, Usize1), input.vec::<u8>(0)), (0, vec![]));
    assert_eq!(input.word(), long.as_bytes());
    assert_eq!(algo_io::read_value!(from input, [Bytes; 2]), [b"#.", b".#"]);
}

#[test]
fn lines_are_those_of_the_standard_library() {
    let mut random = Rng::new(3);
    for round in 0..500 {
        let text: String =
            (0..round % 9).map(|_| *random.pick(&["a", "é", " ", "\n", "\r\n"])).collect();
        let mut input = Input::new(Pieces(text.as_bytes(), 1 + round % 5));
        assert_eq!(input.is_end(), text.trim().is_empty());
        assert!(std::iter::from_fn(|| input.next_line()).eq(text.lines()), "{text:?}");
    }
}

#[test]
fn a_line_after_a_word_is_the_rest_or_else_the_next() {
    let mut input = Input::new("1 a  b \n2 \r\n\n3".as_bytes());
    assert_eq!((input.read(), input.line()), (1, "a  b ".to_owned()));
    assert_eq!((input.read(), input.line()), (2, String::new()));
    assert_eq!((input.read(), input.next_line()), (3, None));
}

#[test]
fn waits_for_no_more_than_it_needs() {
    let after = |text: &'static str| Input::new(text.as_bytes().chain(Silent));
    assert_eq!(after("1 -2\n").read::<(u8, i64)>(), (1, -2));
    assert_eq!(after("<\r\n").word(), b"<");
    assert_eq!(after(" a b\n").line(), " a b");
    assert!(!after("\n7").is_end());
}

#[test]
fn says_what_was_expected_and_what_was_found() {
    assert_eq!(complaint(b"1x", |input| input.read::<i32>()), "expected i32, found 1x");
    assert_eq!(complaint(b"256", |input| input.read::<u8>()), "expected u8, found 256");
    assert_eq!(complaint(b"-1", |input| input.read::<usize>()), "expected usize, found -1");
    assert_eq!(complaint(b"ab", |input| input.read::<char>()), "expected char, found ab");
    assert_eq!(
        complaint(b"1 \n", |input| input.vec::<f64>(2)),
        "expected f64, found the end of input"
    );
    assert_eq!(
        complaint(b"0", |input| algo_io::read_value!(from * input, Usize1)),
        "expected an index from 1, found 0"
    );
    assert_eq!(complaint(b"", |input| input.line()), "expected a line, found the end of input");
    assert!(complaint(b"", |input| input.read::<String>()).ends_with("found the end of input"));
    assert!(complaint(b"\xff", |input| input.read::<String>()).starts_with("expected UTF-8"));
    assert!(complaint(b"\xff", |input| input.line()).starts_with("expected UTF-8"));
}

#[test]
#[should_panic(expected = "expected a word, found the end of input")]
fn blanks_are_no_word() {
    Input::new(" \n".as_bytes()).word();
}
