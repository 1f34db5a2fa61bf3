//! Residues, matrices, geometry and the knapsack.

use crate::{digest, race};
use algo::dp::knapsack;
use algo::geometry::{Circle, Point, RealPoint, Segment};
use algo::matrix::{Matrix, SmallMatrix};
use algo::modint::{Factorials, Mod1000000007 as Mint, ModInt};
use algo::random::{Random, Rng};
use std::hint::black_box;

const P: u64 = 1_000_000_007;

fn residues(random: &mut Rng, n: usize) -> Vec<u32> {
    random.vec(n, 0..P as u32)
}

fn power(base: u64, exponent: u64) -> u64 {
    let half = if exponent > 1 { power(base * base % P, exponent / 2) } else { 1 };
    if exponent % 2 == 1 { half * base % P } else { half }
}

pub fn run() {
    race(
        "Mod1000000007",
        residues,
        |values| values.iter().fold(Mint::new(0), |hash, &x| hash * 31_337 + x).val().into(),
        |values| {
            let zero = ac_library::ModInt1000000007::new(0);
            values.iter().fold(zero, |hash, &x| hash * 31_337 + x).val().into()
        },
    );
    race(
        "ModInt",
        residues,
        |values| {
            digest(
                values.iter().map(|&x| ModInt::<{ P as u32 }>::new(x).pow(x.into()).val().into()),
            )
        },
        |values| digest(values.iter().map(|&x| power(x.into(), x.into()))),
    );
    race(
        "Factorials",
        |_, n| n,
        |&n| {
            let table = Factorials::<Mint>::up_to(n);
            digest((0..=n).map(|k| table.binomial(n, k).val().into()))
        },
        |&n| {
            let (mut up, mut down) = (vec![1; n + 1], vec![1; n + 1]);
            (1..=n).for_each(|i| up[i] = up[i - 1] * i as u64 % P);
            down[n] = power(up[n], P - 2);
            (1..=n).rev().for_each(|i| down[i - 1] = down[i] * i as u64 % P);
            digest((0..=n).map(|k| up[n] * down[k] % P * down[n - k] % P))
        },
    );
    race(
        "SmallMatrix",
        |random, n| random.vec(n / 16, 0..(n * n) as u64),
        |exponents| {
            let step = SmallMatrix(black_box([[1, 1], [1, 0]]).map(|row| row.map(Mint::new)));
            digest(exponents.iter().map(|&exponent| step.pow(exponent)[0][1].val().into()))
        },
        |exponents| {
            let times = |a: [[u64; 2]; 2], b: [[u64; 2]; 2]| {
                let entry = |i: usize, j: usize| (a[i][0] * b[0][j] + a[i][1] * b[1][j]) % P;
                [[entry(0, 0), entry(0, 1)], [entry(1, 0), entry(1, 1)]]
            };
            digest(exponents.iter().map(|&exponent| {
                let (mut power, mut square) = ([[1, 0], [0, 1]], black_box([[1, 1], [1, 0]]));
                for bit in 0..64 - exponent.leading_zeros() {
                    if exponent >> bit & 1 == 1 {
                        power = times(power, square);
                    }
                    square = times(square, square);
                }
                power[0][1]
            }))
        },
    );
    race(
        "Matrix",
        |random, n| ((n as f64).cbrt() as usize, residues(random, n)),
        |(n, cells)| {
            let a = Matrix::from_fn(*n, *n, |i, j| Mint::raw(cells[i * n + j]));
            digest((&a * &a).cells().iter().map(|x| x.val().into()))
        },
        |&(n, ref cells)| {
            let mut square = vec![vec![0; n]; n];
            for (i, row) in square.iter_mut().enumerate() {
                for k in 0..n {
                    for (sum, &y) in row.iter_mut().zip(&cells[k * n..]) {
                        *sum = (*sum + u64::from(cells[i * n + k]) * u64::from(y)) % P;
                    }
                }
            }
            digest(square.into_iter().flatten())
        },
    );
    race(
        "Segment",
        |random, n| {
            Vec::from_iter((0..n).map(|_| Point::new(random.range(0..999), random.range(0..999))))
        },
        |points| {
            points
                .windows(4)
                .filter(|p| Segment(p[0], p[1]).intersects(Segment(p[2], p[3])))
                .count() as u64
        },
        |points| {
            let turn = |a: Point, b: Point, c: Point| {
                ((b.x - a.x) * (c.y - a.y) - (b.y - a.y) * (c.x - a.x)).signum()
            };
            let meet = |p: &&[Point]| {
                let (a, b, c, d) = (p[0], p[1], p[2], p[3]);
                match (turn(a, b, c) * turn(a, b, d), turn(c, d, a) * turn(c, d, b)) {
                    (0, 0) => a.min(b) <= c.max(d) && c.min(d) <= a.max(b),
                    (first, second) => first <= 0 && second <= 0,
                }
            };
            points.windows(4).filter(meet).count() as u64
        },
    );
    race(
        "Circle",
        |random, n| Vec::from_iter((0..n).map(|_| [(); 3].map(|()| random.fraction()))),
        |all| {
            let circle = |[x, y, radius]: [f64; 3]| Circle::new(RealPoint::new(x, y), radius);
            all.windows(2).map(|two| circle(two[0]).overlap_area(circle(two[1]))).sum::<f64>()
                as u64
        },
        |all| {
            let overlap = |[x, y, r]: [f64; 3], [u, v, s]: [f64; 3]| {
                let d = ((x - u).powi(2) + (y - v).powi(2)).sqrt();
                let part = |r: f64, s: f64| {
                    let angle = 2.0 * ((r * r + d * d - s * s) / (2.0 * r * d)).acos();
                    r * r * (angle - angle.sin()) / 2.0
                };
                match () {
                    () if d >= r + s => 0.0,
                    () if d <= (r - s).abs() => std::f64::consts::PI * r.min(s).powi(2),
                    () => part(r, s) + part(s, r),
                }
            };
            all.windows(2).map(|two| overlap(two[0], two[1])).sum::<f64>() as u64
        },
    );
    race(
        "knapsack",
        |random, n| (n, random.vec(16, 1..=n / 4), residues(random, 16)),
        |(room, weights, values)| {
            knapsack(*room, weights.iter().zip(values).map(|(&w, &v)| (w, u64::from(v), 1)))[*room]
        },
        |&(room, ref weights, ref values)| {
            let mut best = vec![0; room + 1];
            for (&weight, &value) in weights.iter().zip(values) {
                for i in (weight..room + 1).rev() {
                    best[i] = best[i].max(best[i - weight] + u64::from(value));
                }
            }
            best[room]
        },
    );
}
