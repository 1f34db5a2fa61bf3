// Any array whose neighbours are exactly the given pairs.

algo::leetcode::stand_ins!();

fn check(adjacent_pairs: Vec<Vec<i32>>, result: Vec<i32>, _expected: Vec<i32>) -> bool {
    sorted(adjacent_pairs.iter().map(Vec::as_slice)) == sorted(result.windows(2))
}

fn sorted<'a>(pairs: impl Iterator<Item = &'a [i32]>) -> Vec<(i32, i32)> {
    let mut pairs: Vec<_> =
        pairs.map(|pair| (pair[0].min(pair[1]), pair[0].max(pair[1]))).collect();
    pairs.sort_unstable();
    pairs
}
