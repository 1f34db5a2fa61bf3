//! Judges the problems whose answers are random, with a verdict that does not depend on luck.
//!
//! Every result must be possible. Its frequency must fit too, by a bound that a right solution
//! breaks less than once in a billion runs; so only a long case can show a bias.

use std::collections::{BTreeMap, HashSet};

use serde::de::DeserializeOwned;
use serde_json::{Value, from_value};

/// A right solution fails with a chance of at most e to the minus this.
const SURPRISE_ALLOWED: f64 = 21.0;

/// A range too wide to count each of its values is counted in this many parts.
const PARTS: i64 = 16;

/// Why a result is wrong.
type Fault = String;

/// A method's name, its arguments and its result.
type Call<'a> = (&'a str, &'a [Value], &'a Value);

/// Weighted outcomes, and how often each has come and should have.
#[derive(Default)]
struct Urn {
    outcomes: BTreeMap<i64, Outcome>,
    total_weight: f64,
    /// The sum of `1 / total_weight` over the draws, which brings an outcome up to date in one step.
    clock: f64,
}

#[derive(Default)]
struct Outcome {
    weight: f64,
    drawn: f64,
    /// The draws to expect until the clock showed `since`.
    expected: f64,
    since: f64,
}

impl Urn {
    fn of(weights: impl IntoIterator<Item = (i64, f64)>) -> Self {
        let mut urn = Self::default();
        weights.into_iter().for_each(|(key, weight)| urn.add(key, weight));
        urn
    }

    /// The parts of the numbers below `size`, weighted by how many each holds.
    fn of_parts(size: i64) -> Self {
        let start = |part: i64| (part * size + PARTS - 1) / PARTS;
        Self::of((0..PARTS).map(|part| (part, (start(part + 1) - start(part)) as f64)))
    }

    fn weight(&self, key: i64) -> f64 {
        self.outcomes.get(&key).map_or(0.0, |outcome| outcome.weight)
    }

    fn add(&mut self, key: i64, weight: f64) {
        let outcome = self.outcomes.entry(key).or_default();
        outcome.expected += outcome.weight * (self.clock - outcome.since);
        outcome.since = self.clock;
        outcome.weight += weight;
        self.total_weight += weight;
    }

    /// Counts a draw of `key`, and returns whether that was possible.
    fn draw(&mut self, key: i64) -> bool {
        let outcome = self.outcomes.get_mut(&key).filter(|outcome| outcome.weight > 0.0);
        outcome
            .map(|outcome| {
                (outcome.drawn, self.clock) =
                    (outcome.drawn + 1.0, self.clock + 1.0 / self.total_weight)
            })
            .is_some()
    }

    /// Holds each count against Chernoff's bound. `what` says what a key stands for.
    fn check(&self, what: &str) -> Result<(), Fault> {
        let allowed = SURPRISE_ALLOWED + (2.0 * self.outcomes.len() as f64).ln();
        for (key, &Outcome { weight, drawn, expected, since }) in &self.outcomes {
            let expected = expected + weight * (self.clock - since);
            let gain = if drawn > 0.0 { drawn * (drawn / expected).ln() } else { 0.0 };
            if gain - drawn + expected > allowed {
                return Err(format!(
                    "the results are biased: {what} {key} came {drawn} times, where about {expected:.0} are expected"
                ));
            }
        }
        Ok(())
    }
}

/// Judges the results of `count` calls that should each be uniform from 1 to 10.
pub(super) fn uniform_to_ten(count: usize, results: &Value) -> Result<(), Fault> {
    let results: Vec<i64> = read(results)?;
    if results.len() != count {
        return Err(format!("expected {count} results, found {}", results.len()));
    }
    let mut urn = Urn::of((1..=10).map(|value| (value, 1.0)));
    match results.into_iter().find(|&result| !urn.draw(result)) {
        Some(result) => Err(format!("{result} is not from 1 to 10")),
        None => urn.check("the value"),
    }
}

/// Whether `input` names a class that some problem with random answers has.
pub(super) fn may_be_random(input: &[u8]) -> bool {
    let start = String::from_utf8_lossy(&input[..input.len().min(40)]);
    start.contains("\"Solution\"") || start.contains("\"Randomized")
}

/// Judges the results of a design case, if it is of a problem with random answers.
pub(super) fn design(
    names: &Value,
    arguments: &Value,
    results: &Value,
) -> Option<Result<(), Fault>> {
    let names: Vec<&str> = names.as_array()?.iter().map(Value::as_str).collect::<Option<_>>()?;
    let arguments = arguments.as_array()?.iter().map(|list| list.as_array().map(Vec::as_slice));
    let arguments: Vec<&[Value]> = arguments.collect::<Option<_>>()?;
    let results = results.as_array().filter(|results| results.len() == names.len())?;
    let calls: Vec<Call> =
        names.iter().zip(&arguments).zip(results).map(|((&a, &b), c)| (a, b, c)).skip(1).collect();
    let (method, given, _) = *calls.iter().find(|(name, ..)| *name != "reset")?;
    Some(match (names[0], method, arguments[0], given) {
        ("RandomizedSet", ..) => collection(&calls, false),
        ("RandomizedCollection", ..) => collection(&calls, true),
        ("Solution", "shuffle", [items], _) => shuffles(&calls, &read::<Vec<_>>(items).ok()?),
        ("Solution", "getRandom", [list], _) => {
            let values: Vec<i64> = read(list).ok()?;
            draws(
                &calls,
                Urn::of(values.into_iter().map(|it| (it, 1.0))),
                "the value",
                Value::as_i64,
            )
        }
        ("Solution", "pickIndex", [weights], _) => {
            let weights: Vec<f64> = read(weights).ok()?;
            draws(&calls, Urn::of((0..).zip(weights)), "the index", Value::as_i64)
        }
        ("Solution", "pick", [items], [_]) => indices(&calls, &read::<Vec<_>>(items).ok()?),
        ("Solution", "pick", [rectangles], []) => {
            in_rectangles(&calls, &read::<Vec<_>>(rectangles).ok()?)
        }
        ("Solution", "pick", [n, banned], []) => unbanned(&calls, n.as_i64()?, &read(banned).ok()?),
        ("Solution", "flip", [rows, columns], _) => {
            flips(&calls, rows.as_i64()?, columns.as_i64()?)
        }
        ("Solution", "randPoint", [radius, x, y], _) => {
            in_circle(&calls, radius.as_f64()?, (x.as_f64()?, y.as_f64()?))
        }
        _ => return None,
    })
}

fn read<T: DeserializeOwned>(value: &Value) -> Result<T, Fault> {
    from_value(value.clone()).map_err(|cause| cause.to_string())
}

/// Holds every call against `is_possible`.
fn each(calls: &[Call], mut is_possible: impl FnMut(Call) -> Option<bool>) -> Result<(), Fault> {
    let Some(index) = calls.iter().position(|&call| is_possible(call) != Some(true)) else {
        return Ok(());
    };
    let (name, _, result) = calls[index];
    Err(format!(
        "at [{}]: `{name}` cannot give {}",
        index + 1,
        crate::common::text::cut(&result.to_string(), 80)
    ))
}

/// Judges calls that each draw from one urn. `key` gives a result's outcome, if it has one.
fn draws(
    calls: &[Call],
    mut urn: Urn,
    what: &str,
    key: impl Fn(&Value) -> Option<i64>,
) -> Result<(), Fault> {
    each(calls, |(_, _, result)| Some(urn.draw(key(result)?)))?;
    urn.check(what)
}

fn collection(calls: &[Call], keeps_copies: bool) -> Result<(), Fault> {
    let mut urn = Urn::default();
    each(calls, |(name, arguments, result)| {
        if name == "getRandom" {
            return Some(urn.draw(result.as_i64()?));
        }
        let value = arguments.first()?.as_i64()?;
        let (was_there, inserts) = (urn.weight(value) > 0.0, name == "insert");
        if inserts && (keeps_copies || !was_there) {
            urn.add(value, 1.0);
        } else if !inserts && was_there {
            urn.add(value, -1.0);
        }
        Some(result.as_bool()? == (was_there != inserts))
    })?;
    urn.check("the value")
}

/// Counts where each item lands, and for a short list each whole order.
fn shuffles(calls: &[Call], items: &[i64]) -> Result<(), Fault> {
    let n = items.len() as i64;
    let sorted = |mut items: Vec<i64>| (items.sort_unstable(), items).1;
    let mut places: Vec<Urn> =
        items.iter().map(|_| Urn::of(items.iter().map(|&it| (it, 1.0)))).collect();
    let is_short = n <= 6 && items.iter().collect::<HashSet<_>>().len() == items.len();
    let mut orders = Urn::of((0..if is_short { (1..=n).product() } else { 0 }).map(|it| (it, 1.0)));
    each(calls, |(name, _, result)| {
        let result: Vec<i64> = read(result).ok()?;
        if name == "reset" {
            return Some(result == items);
        }
        places.iter_mut().zip(&result).for_each(|(place, &item)| _ = place.draw(item));
        if is_short && result.len() == items.len() {
            let smaller_later =
                |at: usize| result[at..].iter().filter(|&&it| it < result[at]).count();
            orders.draw(
                (0..n).fold(0, |rank, at| rank * (n - at) + smaller_later(at as usize) as i64),
            );
        }
        Some(sorted(result) == sorted(items.to_vec()))
    })?;
    orders.check("the permutation of rank")?;
    places
        .iter()
        .enumerate()
        .try_for_each(|(at, urn)| urn.check(&format!("at index {at}, the value")))
}

fn indices(calls: &[Call], items: &[i64]) -> Result<(), Fault> {
    let mut urns: BTreeMap<i64, Urn> = BTreeMap::new();
    (0..).zip(items).for_each(|(index, &item)| urns.entry(item).or_default().add(index, 1.0));
    each(calls, |(_, target, result)| {
        Some(urns.get_mut(&target.first()?.as_i64()?)?.draw(result.as_i64()?))
    })?;
    urns.values().try_for_each(|urn| urn.check("the index"))
}

fn in_rectangles(calls: &[Call], rectangles: &[[i64; 4]]) -> Result<(), Fault> {
    let size = |&[a, b, x, y]: &[i64; 4]| (x - a + 1) as f64 * (y - b + 1) as f64;
    draws(calls, Urn::of((0..).zip(rectangles.iter().map(size))), "rectangle", |point| {
        let [u, v]: [i64; 2] = read(point).ok()?;
        let holds = |&[a, b, x, y]: &[i64; 4]| (a..=x).contains(&u) && (b..=y).contains(&v);
        rectangles.iter().position(holds).map(|index| index as i64)
    })
}

fn unbanned(calls: &[Call], n: i64, banned: &HashSet<i64>) -> Result<(), Fault> {
    let n = n.clamp(1, i32::MAX.into());
    let mut urn = Urn::of_parts(n);
    banned.iter().filter(|it| (0..n).contains(it)).for_each(|it| urn.add(it * PARTS / n, -1.0));
    draws(calls, urn, "of 16 equal ranges, range", |result| {
        let value = result.as_i64().filter(|it| (0..n).contains(it) && !banned.contains(it))?;
        Some(value * PARTS / n)
    })
}

fn flips(calls: &[Call], rows: i64, columns: i64) -> Result<(), Fault> {
    let size = rows.saturating_mul(columns).clamp(1, 1 << 40);
    let (mut urn, mut flipped) = (Urn::of_parts(size), HashSet::new());
    each(calls, |(name, _, result)| {
        if name == "reset" {
            flipped.drain().for_each(|cell: i64| urn.add(cell * PARTS / size, 1.0));
            return Some(true);
        }
        let [row, column]: [i64; 2] = read(result).ok()?;
        let inside = (0..rows).contains(&row) && (0..columns).contains(&column);
        let cell = inside.then(|| row * columns + column).filter(|&cell| flipped.insert(cell))?;
        let is_possible = urn.draw(cell * PARTS / size);
        urn.add(cell * PARTS / size, -1.0);
        Some(is_possible)
    })?;
    urn.check("of 16 equal runs of cells, run")
}

/// Counts the points in four rings of equal area, each cut in quarters.
fn in_circle(calls: &[Call], radius: f64, centre: (f64, f64)) -> Result<(), Fault> {
    /// Results are printed to five decimals.
    const ROUNDING: f64 = 1e-5;
    let mut urn = Urn::of_parts(PARTS);
    each(calls, |(_, _, point)| {
        let [x, y]: [f64; 2] = read(point).ok()?;
        let (x, y) = (x - centre.0, y - centre.1);
        let ring = ((4.0 * (x.hypot(y) / radius).powi(2)) as i64).min(3);
        urn.draw(4 * ring + 2 * i64::from(x < 0.0) + i64::from(y < 0.0));
        Some(x.hypot(y) <= radius + ROUNDING)
    })?;
    if radius < 1000.0 * ROUNDING { Ok(()) } else { urn.check("of 16 equal areas, area") }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    /// Whether 20,000 calls of `method` pass, with the results that `result` draws.
    fn passes(
        new: Value,
        method: &str,
        given: Value,
        mut result: impl FnMut(&mut fastrand::Rng) -> Value,
    ) -> bool {
        let mut random = fastrand::Rng::with_seed(1);
        let list =
            |first: Value, rest: Vec<Value>| Value::from_iter([first].into_iter().chain(rest));
        let results = list(Value::Null, (0..20_000).map(|_| result(&mut random)).collect());
        let names = list(json!("Solution"), vec![json!(method); 20_000]);
        design(&names, &list(new, vec![given; 20_000]), &results).unwrap().is_ok()
    }

    #[test]
    fn fair_draws_pass_and_biased_or_impossible_ones_fail() {
        // A row is the constructor's arguments, a call, and lists to draw a result from.
        for (new, method, given, fair, biased, impossible) in [
            (
                json!([[1, 3]]),
                "pickIndex",
                json!([]),
                json!([0, 1, 1, 1]),
                json!([0, 1, 1]),
                json!([2]),
            ),
            (
                json!([[5, 5, 6]]),
                "getRandom",
                json!([]),
                json!([5, 5, 6]),
                json!([5, 6]),
                json!([7]),
            ),
            (json!([[5, 6, 5]]), "pick", json!([5]), json!([0, 2]), json!([0]), json!([1])),
            (json!([4, [1]]), "pick", json!([]), json!([0, 2, 3]), json!([0, 2, 2, 3]), json!([1])),
            (
                json!([[[0, 0, 0, 1], [5, 5, 5, 5]]]),
                "pick",
                json!([]),
                json!([[0, 0], [0, 1], [5, 5]]),
                json!([[0, 0], [5, 5]]),
                json!([[1, 1]]),
            ),
            (
                json!([[1, 2, 3]]),
                "shuffle",
                json!([]),
                json!([[1, 2, 3], [1, 3, 2], [2, 1, 3], [2, 3, 1], [3, 1, 2], [3, 2, 1]]),
                json!([[1, 2, 3], [2, 3, 1], [3, 1, 2]]),
                json!([[1, 1, 3]]),
            ),
        ] {
            let verdicts = [fair, biased, impossible].map(|pool| {
                let pool = pool.as_array().unwrap();
                passes(new.clone(), method, given.clone(), |it| it.choice(pool).unwrap().clone())
            });
            assert_eq!(verdicts, [true, false, false], "{new} {method}");
        }
    }

    #[test]
    fn points_must_be_uniform_by_area_and_inside() {
        let verdicts = [(2.0, 0.5), (2.0, 1.0), (2.1, 0.5)].map(|(reach, power): (f64, f64)| {
            passes(json!([2.0, 1.0, 0.0]), "randPoint", json!([]), |random| {
                let (radius, angle) =
                    (reach * random.f64().powf(power), random.f64() * std::f64::consts::TAU);
                json!([1.0 + radius * angle.cos(), radius * angle.sin()])
            })
        });
        assert_eq!(verdicts, [true, false, false]);
    }

    #[test]
    fn a_cell_flips_once_until_a_reset() {
        let names = json!(["Solution", "flip", "flip", "reset", "flip"]);
        let judge = |results| design(&names, &json!([[1, 2], [], [], [], []]), &results).unwrap();
        assert_eq!(judge(json!([null, [0, 1], [0, 0], null, [0, 0]])), Ok(()));
        let twice = judge(json!([null, [0, 1], [0, 1], null, [0, 0]]));
        assert_eq!(twice.unwrap_err(), "at [2]: `flip` cannot give [0,1]");
    }
}
