// Accepts any basis of the intersection.

use algo::check::{Tokens, checker, require};

fn main() {
    checker(|input, output, answer| {
        for _ in 0..input.read::<usize>() {
            let (basis, size) = (vectors(output), vectors(answer).len());
            require(
                basis.len() == size,
                format_args!("the dimension is {size}, not {}", basis.len()),
            );
            require(rank(basis.clone()) == size, "the vectors are not independent");
            for space in [vectors(input), vectors(input)] {
                let both = [&space[..], &basis].concat();
                require(rank(both) == space.len(), "a vector is not in both spaces");
            }
        }
    });
}

fn vectors(text: &mut Tokens) -> Vec<u32> {
    let len = text.read_in(0..=30);
    text.vec(len)
}

fn rank(mut vectors: Vec<u32>) -> usize {
    let mut rank = 0;
    while let Some(pivot) = vectors.pop() {
        rank += usize::from(pivot != 0);
        vectors.iter_mut().for_each(|vector| *vector = (*vector).min(*vector ^ pivot));
    }
    rank
}
