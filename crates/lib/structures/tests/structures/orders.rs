use crate::{lengths, range};
use algo_algebra::Sum;
use algo_random::{Random, Rng};
use algo_structures::{LiChaoTree, RectangleSums, WaveletMatrix};

#[test]
fn wavelet_matrix_selects_and_counts() {
    for (len, mut random) in lengths() {
        let values = random.vec::<i8>(len, ..);
        let matrix = WaveletMatrix::from_vec(values.clone());
        for _ in 0..100 {
            let (range, within) = (range(&mut random, len), random.range(..)..=random.range(..));
            let mut sorted = values[range.clone()].to_vec();
            sorted.sort_unstable();
            let k = random.range(0..=sorted.len());
            assert_eq!(matrix.kth_smallest(range.clone(), k), sorted.get(k).copied());
            let count = sorted.iter().filter(|&x| within.contains(x)).count();
            assert_eq!(matrix.count_within(range, within), count);
        }
        assert_eq!(matrix.count_within(.., ..), len);
    }
}

#[test]
fn rectangles_sum_their_points() {
    let places = [i64::MIN, -7, -1, 0, 1, 2, 9, i64::MAX];
    for (len, mut random) in lengths() {
        let mut points: Vec<_> =
            (0..len).map(|i| (*random.pick(&places), *random.pick(&places), i)).collect();
        let mut sums = RectangleSums::<i64, Sum<usize>>::from_vec(points.clone());
        for _ in 0..100 {
            let [left, right, low, high] = [(); 4].map(|()| *random.pick(&places));
            let inside = points
                .iter()
                .filter(|p| (left..right).contains(&p.0) && (low..=high).contains(&p.1));
            assert_eq!(sums.fold(left..right, low..=high), inside.map(|p| p.2).sum());
            if let Some((x, y, weight)) = points.get_mut(random.range(0..=len)) {
                *weight += 1000;
                sums.add(*x, *y, 1000);
            }
        }
        assert_eq!(sums.fold(.., ..), points.iter().map(|p| p.2).sum());
    }
}

#[test]
fn li_chao_tree_finds_the_lowest() {
    for top in [5, 2_000_000_000i64] {
        for (len, mut random) in lengths().chain([(256, Rng::new(1)), (700, Rng::new(2))]) {
            let points = random.vec(len, -top..=top);
            let (mut tree, mut lowest) = (LiChaoTree::new(points.clone()), vec![None; len]);
            for _ in 0..30 {
                let (a, b) = (random.range(-top..=top), random.range(-top * top..=top * top));
                let mut xs = random.range(-top..=top)..=random.range(-top..=top);
                if random.chance(1, 8) {
                    xs = -top..=top;
                    tree.add_line((a, b));
                } else {
                    tree.add_segment(xs.clone(), (a, b));
                }
                for (&x, low) in points.iter().zip(&mut lowest) {
                    *low = low.iter().copied().chain(xs.contains(&x).then_some(a * x + b)).min();
                    assert_eq!(tree.min_at(x), *low);
                }
            }
        }
    }
}
