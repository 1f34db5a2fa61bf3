//! Each search against listing everything.

use crate::{members, rounds};
use algo::prelude::*;

#[test]
fn grids_and_states_agree_with_a_listed_graph() {
    for (width, mut random) in rounds(200, 5) {
        let (width, moves) = (width + 1, *random.pick(&[Moves::SIDES, Moves::KING, Moves::KNIGHT]));
        let grid = Grid::from_fn(4, width, |_, _| random.range(0..5usize));
        let (id, sources) =
            (|(i, j): Position| i * width + j, [(0, 0), (3, random.range(0..width))]);
        for (kind, costs) in [[1; 4], [0, 1, 1, 0], [0, 2, 3, 7]].into_iter().enumerate() {
            let cost = |_: Position, to: Position| costs.get(grid[to]).copied();
            let steps = |&from: &Position| -> Vec<_> {
                moves
                    .0
                    .iter()
                    .filter_map(|&step| grid.shifted(from, step))
                    .filter_map(|to| Some((to, cost(from, to)?)))
                    .collect()
            };
            let edges = grid.positions().flat_map(|from| {
                steps(&from).into_iter().map(move |(to, cost)| (id(from), id(to), cost))
            });
            let expected =
                bellman_ford(&Graph::directed(4 * width, edges), sources.map(id)).unwrap();
            let (on_grid, on_states) = match kind {
                0 => (
                    grid_bfs(&grid, moves, sources, |a, b| cost(a, b).is_some()),
                    state_bfs(sources, |at| steps(at).into_iter().map(|step| step.0), |_| false),
                ),
                1 => (
                    grid_zero_one_bfs(&grid, moves, sources, cost),
                    state_zero_one_bfs(sources, steps, |_| false),
                ),
                _ => (
                    grid_dijkstra(&grid, moves, sources, cost),
                    state_dijkstra(sources, steps, |_| false),
                ),
            };
            for cell in grid.positions() {
                let distance = expected.distance(id(cell));
                let along = |path: Vec<Position>| {
                    path.windows(2).map(|w| cost(w[0], w[1])).sum::<Option<usize>>()
                };
                assert_eq!([on_grid.distance(cell), on_states.distance(&cell)], [distance; 2]);
                assert_eq!(
                    [
                        on_grid.path_to(cell).and_then(along),
                        on_states.path_to(&cell).and_then(along)
                    ],
                    [distance; 2]
                );
                let stopped = state_dijkstra(sources, steps, |&at| at == cell);
                assert_eq!(stopped.goal(), distance.map(|distance| (&cell, distance)));
                assert!(
                    stopped.iter().all(|(&at, found)| expected.distance(id(at)) == Some(found))
                );
            }
        }
        let alike = |a: Position, b: Position| grid[a] % 2 == grid[b] % 2;
        let regions = grid_regions(&grid, moves, alike);
        assert_eq!(regions.iter().map(Vec::len).sum::<usize>(), 4 * width);
        for region in regions {
            let paths = grid_bfs(&grid, moves, [region[0]], alike);
            assert!(
                grid.positions()
                    .all(|cell| paths.distance(cell).is_some() == region.contains(&cell))
            );
        }
    }
}

#[test]
fn parallel_searches_find_the_first_step() {
    for (n, mut random) in rounds(100, 9) {
        let (steps, goals) = (random.vec(n, 0..3u32), random.vec(9 - n, 0..9));
        let found = parallel_binary_search(
            n,
            goals.len(),
            || 0,
            |sum, i| *sum += steps[i],
            |sum, q| *sum >= goals[q],
        );
        assert!(found.into_iter().eq(
            goals.iter().map(|&goal| (0..=n).find(|&len| steps[..len].iter().sum::<u32>() >= goal))
        ));
    }
}

#[test]
fn minima_and_integrals_are_the_known_ones() {
    for (n, mut random) in rounds(100, 9) {
        let (low, centre) = (random.range(-9..9i64), random.range(-9..9));
        let (high, f) = (low + n as i64, |x: i64| ((x - centre).abs() - 1).max(0));
        assert_eq!(Some(ternary_search(low..=high, f).0), (low..=high).min_by_key(|&x| f(x)));
        let (a, b, c) = (low as f64, high as f64, centre as f64 + 0.3);
        assert!((ternary_search_real(a..=b, |x| (x - c).abs()).0 - c.clamp(a, b)).abs() < 1e-12);
        let primitive = |x: f64| (x - c) * (x - c).abs() / 2.0 - (3.0 * x).cos() / 3.0;
        assert!(
            (integrate(a..=b, 1e-8, |x| (x - c).abs() + (3.0 * x).sin()) - primitive(b)
                + primitive(a))
            .abs()
                < 1e-7
        );
    }
}

#[test]
fn exact_covers_are_all_found() {
    for (n, mut random) in rounds(300, 9) {
        let (required, options) = (random.range(0..5), random.vec(n, 0..64usize));
        let (mut puzzle, needed) = (ExactCover::new(required, 6 - required), (1 << required) - 1);
        options.iter().for_each(|&items| _ = puzzle.add_option(members(items)));
        let covers = |chosen: &Vec<usize>| {
            let all = chosen.iter().try_fold(0, |all, &i| {
                (all & options[i] == 0 && options[i] & needed != 0).then_some(all | options[i])
            });
            all.is_some_and(|all| all & needed == needed)
        };
        let (mut expected, mut found): (Vec<_>, Vec<_>) =
            ((0..1 << n).map(|mask| members(mask).collect()).filter(covers).collect(), Vec::new());
        puzzle.for_each_solution(|chosen| {
            found.push(chosen.to_vec());
            true
        });
        assert_eq!(puzzle.solve().as_ref(), found.first());
        found.sort();
        expected.sort();
        assert_eq!(found, expected);
    }
}

#[test]
fn a_wide_beam_finds_the_best() {
    for (depth, mut random) in rounds(30, 5) {
        let salt = random.range(1..50);
        let next = |&x: &u32| [(x * 7 + salt) % 101, (x * x + 1) % 101];
        let ends = (0..depth).fold(vec![1], |states, _| states.iter().flat_map(next).collect());
        for width in [1, 3, 32] {
            let (end, moves) = beam_search(1, depth, width, next, |&x| x);
            assert_eq!(moves.into_iter().fold(1, |x, index| next(&x)[index]), end);
            assert!(width < 32 || Some(&end) == ends.iter().max());
        }
    }
}

#[test]
fn annealing_keeps_losses_as_often_as_it_says() {
    let mut annealing = Annealing::new(100.0, 1.0, 1);
    annealing.cool(0.5);
    assert!((3500..3900).contains(&(0..10_000).filter(|_| annealing.accepts(-10.0)).count()));
    assert!(annealing.accepts(0.0) && Timer::start(0.0).is_over() && !Timer::start(1e9).is_over());
}
