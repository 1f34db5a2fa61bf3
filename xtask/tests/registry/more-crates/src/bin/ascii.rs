fn main() {
    let s = ascii::AsciiString::from_ascii("abc").unwrap();
    println!("{}", s.to_ascii_uppercase());
}
