// Segment Add Get Min: a Li Chao tree over the points that are asked about, so all queries are read
// first. A segment is a whole line on each of O(log Q) nodes. O((N + Q) log² Q).

use algo::io::{Input, Output};
use algo::structures::LiChaoTree;

enum Query {
    Segment((i64, i64, (i64, i64))),
    Point(i64),
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let (mut queries, mut points) = (Vec::new(), Vec::new());
    for i in 0..n + q {
        if i < n || input.read::<u8>() == 0 {
            queries.push(Query::Segment(input.read()));
        } else {
            let x = input.read();
            points.push(x);
            queries.push(Query::Point(x));
        }
    }
    let mut lowest = LiChaoTree::new(points);
    for query in queries {
        match query {
            Query::Segment((l, r, line)) => lowest.add_segment(l..r, line),
            Query::Point(x) => out.line_or(lowest.min_at(x), "INFINITY"),
        }
    }
}
