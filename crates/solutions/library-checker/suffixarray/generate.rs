// A `fibonacci` word repeats itself at every scale, so the sort goes through the most levels.

use algo::generate::{Generator, Random};
use algo::io::Output;

fn main() {
    let mut random = Generator::from_args();
    let mut out = Output::stdout();
    let n = random.size(1..=20, 500_000);
    out.line(match random.shape() {
        None => random.string(n, "ab"),
        Some("fibonacci") => {
            let (mut shorter, mut word) = ("a".to_owned(), "ab".to_owned());
            while word.len() < n {
                (word, shorter) = (word.clone() + &shorter, word);
            }
            word[..n].to_owned()
        }
        Some(_) => random.string(n, "abcdefghijklmnopqrstuvwxyz"),
    });
}
