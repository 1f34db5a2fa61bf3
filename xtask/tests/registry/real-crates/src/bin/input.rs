use proconio::{
    input,
    marker::{Chars, Usize1},
    source::once::OnceSource,
};

fn main() {
    input! {
        from OnceSource::from("2\n1 2\n2 3\nabc\n"),
        n: usize,
        edges: [(Usize1, Usize1); n],
        word: Chars,
    }
    println!("{edges:?} {word:?}");
}
