// Point Add Rectangle Sum: read all queries first, and list each later point with weight 0. Then
// the points are fixed, and a wavelet matrix of Fenwick trees keeps their weights.
// O((N + Q) log²(N + Q)).

use algo::algebra::Sum;
use algo::io::{Input, Output};
use algo::structures::RectangleSums;

enum Query {
    Point((u32, u32, u64)),
    Rectangle((u32, u32, u32, u32)),
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let mut points = input.vec(n);
    let mut queries = Vec::new();
    for _ in 0..q {
        if input.read::<u8>() == 0 {
            let (x, y, weight) = input.read();
            points.push((x, y, 0));
            queries.push(Query::Point((x, y, weight)));
        } else {
            queries.push(Query::Rectangle(input.read()));
        }
    }
    let mut sums = RectangleSums::<u32, Sum<u64>>::from_vec(points);
    for query in queries {
        match query {
            Query::Point((x, y, weight)) => sums.add(x, y, weight),
            Query::Rectangle((l, d, r, u)) => out.line(sums.fold(l..r, d..u)),
        }
    }
}
