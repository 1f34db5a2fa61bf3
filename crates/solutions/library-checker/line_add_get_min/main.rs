// Line Add Get Min: a Li Chao tree over the points that are asked about, so all queries are read
// first. Values stay within 2 * 10^18, which `i64` holds. O((N + Q) log Q).

use algo::io::{Input, Output};
use algo::structures::LiChaoTree;

enum Query {
    Line((i64, i64)),
    Point(i64),
}

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (n, q) = input.read::<(usize, usize)>();
    let (mut queries, mut points) = (Vec::new(), Vec::new());
    for i in 0..n + q {
        if i < n || input.read::<u8>() == 0 {
            queries.push(Query::Line(input.read()));
        } else {
            let x = input.read();
            points.push(x);
            queries.push(Query::Point(x));
        }
    }
    let mut lowest = LiChaoTree::new(points);
    for query in queries {
        match query {
            Query::Line(line) => lowest.add_line(line),
            Query::Point(x) => out.line(lowest.min_at(x).expect("there is a line")),
        }
    }
}
