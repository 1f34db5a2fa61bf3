//! The ready-made monoids and actions against plain loops.

use algo_algebra::*;
use algo_random::{Random, Rng};
use std::{fmt::Debug, num::Wrapping};

fn lists() -> impl Iterator<Item = Vec<i64>> {
    let mut random = Rng::new(1);
    (0..200).map(move |round| random.vec(round % 7, -9..=9))
}

/// Folds in one go and in two parts, so that the identity and the grouping are tried too.
fn assert_fold<M: Monoid>(values: &[M::Value], expected: M::Value)
where
    M::Value: PartialEq + Debug,
{
    assert_eq!(M::fold(values), expected);
    for (left, right) in (0..=values.len()).map(|cut| values.split_at(cut)) {
        assert_eq!(M::combine(&M::fold(left), &M::fold(right)), expected);
    }
}

#[test]
fn monoids_fold_as_loops_do() {
    for values in lists() {
        assert_fold::<Sum<i64>>(&values, values.iter().sum());
        assert_fold::<Product<i64>>(&values, values.iter().product());
        assert_fold::<Min<i64>>(&values, *values.iter().min().unwrap_or(&i64::MAX));
        assert_fold::<Max<i64>>(&values, *values.iter().max().unwrap_or(&i64::MIN));
        assert_fold::<BitAnd<i64>>(&values, values.iter().fold(-1, |all, x| all & x));
        assert_fold::<BitOr<i64>>(&values, values.iter().fold(0, |all, x| all | x));
        assert_fold::<BitXor<i64>>(&values, values.iter().fold(0, |all, x| all ^ x));
    }
}

#[test]
fn maps_compose_from_the_left_and_reversed_from_the_right() {
    for values in lists() {
        let maps: Vec<_> = values.iter().copied().zip(1..).collect();
        let step = |x, &(a, b): &(i64, i64)| a * x + b;
        assert_eq!(Affine::evaluate(&Affine::fold(&maps), 5), maps.iter().fold(5, step));
        assert_eq!(
            Affine::evaluate(&Reversed::<Affine<i64>>::fold(&maps), 5),
            maps.iter().rfold(5, step)
        );
        let writes: Vec<_> = values.iter().map(|&x| (x > 0).then_some(x)).collect();
        assert_fold::<Assign<i64>>(&writes, values.iter().copied().rfind(|&x| x > 0));
    }
}

fn assert_action<M: Monoid<Value = i64>, A: Action<M>>(map: A::Map, on_one: impl Fn(i64) -> i64) {
    let then = |earlier: &_, later: &_| A::compose(algo_algebra::InOrder { earlier, later });
    let twice = then(&then(&map, &A::identity_map()), &map);
    for values in lists().filter(|values| !values.is_empty()) {
        let apply = |map| A::apply(map, &M::fold(&values), values.len());
        let once: Vec<_> = values.iter().map(|&x| on_one(x)).collect();
        assert_eq!(apply(&map), M::fold(&once));
        assert_eq!(apply(&twice), M::fold(&once.into_iter().map(&on_one).collect::<Vec<_>>()));
    }
}

#[test]
fn acting_on_a_fold_is_acting_on_each_value() {
    for k in [-3, 0, 7] {
        assert_action::<Sum<i64>, Add<i64>>(k, |x| x + k);
        assert_action::<Min<i64>, Add<i64>>(k, |x| x + k);
        assert_action::<Max<i64>, Add<i64>>(k, |x| x + k);
        assert_action::<Sum<i64>, Affine<i64>>((k, 2), |x| k * x + 2);
    }
    for write in [None, Some(-4)] {
        assert_action::<Sum<i64>, Assign<i64>>(write, |x| write.unwrap_or(x));
        assert_action::<Min<i64>, Assign<i64>>(write, |x| write.unwrap_or(x));
        assert_action::<Max<i64>, Assign<i64>>(write, |x| write.unwrap_or(x));
    }
}

#[test]
fn adding_leaves_an_infinity_alone() {
    assert_eq!(<Add<i8> as Action<Min<i8>>>::apply(&1, &i8::MAX, 1), i8::MAX);
    assert_eq!(<Add<i8> as Action<Max<i8>>>::apply(&-1, &i8::MIN, 1), i8::MIN);
}

#[test]
fn groups_undo() {
    for values in lists().filter(|values| values.len() == 2) {
        let (a, b) = (values[0], values[1]);
        assert_eq!((Sum::inverse(&a), Sum::difference(&(a + b), &a)), (-a, b));
        assert_eq!(BitXor::difference(&(a ^ b), &a), b);
    }
    assert_eq!(Sum::difference(&u8::MAX, &1), 254);
}

#[test]
fn numbers_know_their_constants() {
    fn half<T: Field>() -> T {
        T::one() / T::from_count(2) + T::zero()
    }
    assert_eq!((half::<f32>(), half::<f64>()), (0.5, 0.5));
    assert_eq!(Wrapping::<u8>::from_count(257), Wrapping::<u8>::one() + Wrapping::<u8>::zero());
    assert_eq!(Min::<f64>::fold(&[f64::MAX]), f64::MAX);
    assert_eq!(Max::<f64>::fold(&[]), f64::NEG_INFINITY);
    assert_eq!(Min::<(u8, usize)>::fold(&[(255, 1), (255, 0), (255, 2)]), (255, 0));
}
