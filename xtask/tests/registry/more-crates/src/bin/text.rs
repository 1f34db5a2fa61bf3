use unicode_segmentation::UnicodeSegmentation;
fn main() {
    println!(
        "{:?} {} {} {:?}",
        memchr::memmem::find(b"hello world", b"wor"),
        itoa::Buffer::new().format(-12i64),
        ryu::Buffer::new().format(1.5e-9),
        "a̐é 한".graphemes(true).count()
    );
    println!(
        "{:?}",
        regex_lite::Regex::new(r"(\d+)-(\w)").unwrap().captures("x 12-b").map(|c| c[1].to_string())
    );
}
