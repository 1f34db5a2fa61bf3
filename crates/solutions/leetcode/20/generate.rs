// A valid string, grown by putting pairs in anywhere. Half of the small ones then get one bracket
// changed.

use algo::generate::{Generator, Random};

fn main() {
    let mut random = Generator::from_args();
    let mut text = String::new();
    for _ in 0..random.size(1..=5, 5000) {
        let pair = *random.pick(&["()", "[]", "{}"]);
        text.insert_str(random.range(0..=text.len()), pair);
    }
    if random.shape().is_none() && random.chance(1, 2) {
        let place = random.range(0..text.len());
        text.replace_range(place..=place, &random.string(1, "()[]{}"));
    }
    println!("{text:?}");
}
