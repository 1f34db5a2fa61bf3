//! Twenty short solutions in the words that come first to mind, each on a case worked by hand.

use algo::prelude::*;

type Mint = Mod1000000007;

#[track_caller]
fn solves(input: &str, expected: &str, solve: fn(&mut Input, &mut Output)) {
    let mut printed = Vec::new();
    solve(&mut Input::new(input.as_bytes()), &mut Output::new(&mut printed));
    assert_eq!(String::from_utf8(printed).unwrap().trim_end(), expected);
}

#[test]
fn arithmetic() {
    solves("21", "51090942171709440000", |input, out| {
        out.line((1..=input.read::<u32>()).product::<BigInt>())
    });
    solves("99999999999999999999 1", "100000000000000000000", |input, out| {
        out.line(input.vec::<BigInt>(2).iter().sum::<BigInt>())
    });
    solves("3", "11/6", |input, out| {
        out.line((1..=input.read()).map(|n| Fraction::new(1, n)).sum::<Fraction>())
    });
    solves("4 6 10", "60", |input, out| out.line(input.vec::<usize>(3).into_iter().fold(1, lcm)));
    solves("3", "500000004", |input, out| out.line(1 - input.read::<Mint>() / 6));
    solves("50", "7", |input, out| {
        let n: u64 = input.read();
        out.line_or(last_true(0.., |x| x * x <= n), -1);
    });
    solves("1 1 1 0", "8 5\n5 3", |input, out| {
        out.line(Matrix::from_rows(input.matrix::<Mint>(2, 2)).pow(5))
    });
}

#[test]
fn graphs() {
    solves("1 2 4 2 3 5", "9", |input, out| {
        out.line_or(
            dijkstra(
                &Graph::directed(3, read_value!(from * input, [(Usize1, Usize1, u64); 2])),
                [0],
            )
            .distance(2),
            "INF",
        )
    });
    solves("1 2 4 2 3 5", "9", |input, out| {
        out.line(
            WeightedTree::new(
                &Graph::undirected(3, read_value!(from * input, [(Usize1, Usize1, i32); 2])),
                1,
            )
            .distance(0, 2),
        )
    });
    solves("1 2 2 1", "NO", |input, out| {
        out.yes_no(
            topological_order(&Graph::directed(
                2,
                read_value!(from * input, [(Usize1, Usize1); 2]),
            ))
            .is_some(),
        )
    });
    solves("101 001", "2", |input, out| {
        let map: Grid<u8> = read_value!(from * input, [Bytes; 2]).into_iter().collect();
        out.line(
            grid_regions(&map, Moves::SIDES, |a, b| map[a] == map[b])
                .iter()
                .filter(|region| map[region[0]] == b'1')
                .count(),
        );
    });
    solves("ab cd", "ca\ndb", |input, out| {
        out.lines(Grid::from_rows(read_value!(from * input, [Bytes; 2])).rotated_clockwise().rows())
    });
    solves("3 1 1 3 2", "2", |input, out| {
        let (n, start, goal) = (
            input.read(),
            read_value!(from * input, (Usize1, Usize1)),
            read_value!(from * input, (Usize1, Usize1)),
        );
        out.line(
            grid_bfs(&Grid::filled(n, n, ()), Moves::KING, [start], |_, _| true)
                .distance(goal)
                .unwrap(),
        );
    });
}

#[test]
fn structures_and_geometry() {
    solves("a b a", "a 2 b 1", |input, out| {
        let mut counts = HashTable::new();
        (0..3).for_each(|_| *counts.entry(input.read::<String>()).or_insert(0) += 1);
        out.words(counts.iter());
    });
    solves("12 18 5 1 2", "6", |input, out| {
        out.line(
            input
                .vec(3)
                .into_iter()
                .collect::<SegmentTree<Gcd<u64>>>()
                .fold(read_value!(from * input, Usize1)..input.read()),
        )
    });
    solves("5 7", "7", |input, out| {
        let mut row = DynamicSequence::<Sum<i64>>::new();
        (0..2).for_each(|_| row.insert(0, input.read()));
        out.line(row.get(0));
    });
    solves("abc", "cba", |input, out| {
        out.line(input.read::<Vec<char>>().iter().rev().collect::<String>())
    });
    solves("1 2 3 4", "7 10", |input, out| {
        let mut at: Point = input.read();
        at += 2 * input.read::<Point>();
        out.line(at);
    });
    solves("0 0 1 1", "1.414", |input, out| {
        out.line(Decimals(input.read::<RealPoint>().distance(input.read()), 3))
    });
    solves("3 4", "Case #1: 25", |input, out| {
        writeln!(
            out,
            "Case #{}: {}",
            1,
            Point::from(input.read::<(i64, i64)>()).squared_distance(Point::default())
        )
        .unwrap();
    });
}
