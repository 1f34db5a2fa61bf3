use algo_io::Output;
use algo_random::{Random, Rng};
use std::io::Write;
use std::panic::{AssertUnwindSafe, catch_unwind};

fn printed(print: impl FnOnce(&mut Output)) -> String {
    let mut bytes = Vec::new();
    print(&mut Output::new(&mut bytes));
    String::from_utf8(bytes).unwrap()
}

#[test]
fn integers_print_as_display_does() {
    let mut random = Rng::new(1);
    let tens = (0..39).map(|k| 10i128.pow(k)).flat_map(|ten| [ten - 1, ten, -ten]);
    let mut numbers: Vec<i128> =
        tens.chain((0..128).flat_map(|k| [i128::MIN >> k, i128::MAX >> k])).collect();
    numbers.extend((0..5000).map(|_| random.range::<i128>(..) >> random.range(0..128)));
    macro_rules! each {
        ($($T:ty)*) => {$({
            let numbers = numbers.iter().map(|n| <$T>::from_le_bytes(std::array::from_fn(|i| n.to_le_bytes()[i])));
            let expected: Vec<_> = numbers.clone().map(|n| n.to_string()).collect();
            assert_eq!(printed(|out| out.words(numbers)), expected.join(" ") + "\n");
        })*};
    }
    each!(i8 i16 i32 i64 i128 isize u8 u16 u32 u64 u128 usize);
}

#[test]
fn decimals_are_rounded_as_format_does() {
    let mut random = Rng::new(2);
    for round in 0..5000 {
        let digits = random.range::<i64>(..) >> random.range(0..64);
        let value = digits as f64 / 2f64.powi(random.range(0..[8, 70, 1100][round % 3]));
        let decimals = random.range(0..18);
        let is_zero = format!("{value:.decimals$}").parse() == Ok(0.0);
        let expected = format!("{:.decimals$}", if is_zero { 0.0 } else { value });
        assert_eq!(printed(|out| out.print(algo_io::Decimals(value, decimals))), expected);
    }
}

#[test]
fn parts_are_spaced_and_no_line_ends_in_a_space() {
    let text = printed(|out| {
        out.line(('가', "a b", String::from("c"), 0.5, [1, 2], vec![(3, -4)]));
        out.line((0, Vec::<u8>::new()));
        out.words(["", "x", "", "y", ""]);
        out.words([0; 0]);
        out.lines([1, 2]);
        out.line_or(Some(1), "none");
        out.line_or(None::<u8>, "none");
        out.print(format_args!("{:03}", 7));
        out.bytes(b"!");
    });
    assert_eq!(text, "가 a b c 0.5 1 2 3 -4\n0\nx y\n\n1\n2\n1\nnone\n007!");
}

#[test]
fn nothing_is_lost_at_the_end_of_the_buffer() {
    for len in (65_520..65_540).chain([200_000]) {
        let start = "x".repeat(len);
        assert_eq!(
            printed(|out| out.line((&start, "", 123_456_789, ""))),
            format!("{start} 123456789\n")
        );
    }
}

#[test]
fn flush_sends_on_through_the_sink() {
    let mut sink = std::io::BufWriter::new(Vec::new());
    let mut out = Output::new(sink.by_ref());
    out.line("? 5");
    out.flush();
    std::mem::forget(out);
    assert_eq!(sink.get_ref(), b"? 5\n");
}

#[test]
fn a_sink_that_fails_is_not_passed_over() {
    let mut room = [0; 2];
    assert!(catch_unwind(AssertUnwindSafe(|| Output::new(&mut room[..]).line(12345))).is_err());
}

#[test]
fn a_function_that_wants_a_writer_takes_an_output() {
    let mut printed = Vec::new();
    let mut out = algo_io::Output::new(&mut printed);
    out.line(1);
    std::io::copy(&mut "two\n".as_bytes(), &mut out).unwrap();
    out.line(3);
    drop(out);
    assert_eq!(printed, b"1\ntwo\n3\n");
}
