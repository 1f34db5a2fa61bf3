use crate::{lengths, range};
use algo_algebra::Sum;
use algo_random::{Random, Rng};
use algo_structures::{LiChaoTree, OrderedMultiset, RangeLis, RectangleSums, WaveletMatrix};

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
            assert_eq!(matrix.kth(range.clone(), k), sorted.get(k).copied());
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

#[test]
fn a_large_multiset_grows_and_shrinks_in_step_with_a_sorted_list() {
    for kinds in [3, 100_000u32] {
        let (mut random, mut set, mut values) = (Rng::new(3), OrderedMultiset::new(), Vec::new());
        // It is emptied, and then filled again.
        for step in 0..26_000 {
            let x = random.range(0..kinds);
            if (12_000..24_000).contains(&step) {
                let rank = if step % 2 == 0 { 0 } else { random.range(0..values.len()) };
                assert!(set.remove(&values.remove(rank)));
            } else {
                values.insert(values.partition_point(|&y| y < x), x);
                set.insert(x);
            }
            let k = random.range(0..=values.len());
            assert_eq!((set.len(), set.kth(k)), (values.len(), values.get(k)));
            assert_eq!(set.count_within(..=x), values.partition_point(|&y| y <= x));
        }
        assert!(set.iter().eq(&values));
    }
}

#[test]
fn a_large_multiset_is_built_at_once_and_walked_from_both_ends() {
    let mut random = Rng::new(5);
    for len in [127, 128, 2207, 2208, 2209, 50_000] {
        let mut values = random.vec(len, 0..3000u32);
        let mut set = OrderedMultiset::from_vec(values.clone());
        let more = random.vec(len.min(3000), 0..3000);
        set.extend(more.clone());
        values.extend(more);
        values.sort_unstable();
        for _ in 0..20 {
            let (low, high) = (random.range(0..1500), random.range(1500..3000));
            let rank = |x| values.partition_point(|&y| y < x);
            let (mut ours, mut plain) =
                (set.range(low..high), values[rank(low)..rank(high)].iter());
            for skipped in random.vec(300, 0..200) {
                assert_eq!(ours.next_back(), plain.next_back());
                assert_eq!(ours.nth(skipped / 100 * skipped), plain.nth(skipped / 100 * skipped));
                assert_eq!(ours.len(), plain.len());
            }
        }
    }
}

#[test]
fn long_ranges_have_their_longest_increasing_subsequences() {
    let mut random = Rng::new(4);
    for len in [65, 200, 500] {
        let values = random.vec(len, 0..300);
        let lis = RangeLis::new(&values);
        for _ in 0..100 {
            let part = range(&mut random, len);
            let expected = algo_sequence::longest_increasing_subsequence(&values[part.clone()]);
            assert_eq!(lis.length(part), expected.len());
        }
    }
}
