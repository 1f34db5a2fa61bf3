//! Measurements as a table, in words, and as JSON.

use serde_json::{Value, json};

use super::measure::{Measurements, Method, Point, TIME_NOISE_MS};
use crate::common::terminal::{BAD, FAINT, GOOD, harmless, paint};
use crate::testing::runner::Verdict;

/// The most sizes that the table shows.
const ROWS: usize = 8;

/// How a method does at full size.
enum Outlook {
    Measured(Point),
    /// It was spared the run, which would take this many milliseconds.
    Estimated(f64),
    Failed(u64, Verdict),
}

fn outlook(measurements: &Measurements, method: &Method) -> Outlook {
    let full = measurements.ladder.full();
    match (&method.failure, method.points.last()) {
        (Some((size, trial)), _) => Outlook::Failed(*size, trial.verdict),
        (None, Some(point)) if point.size == full => Outlook::Measured(*point),
        _ => {
            Outlook::Estimated(method.time_growth().map_or(f64::INFINITY, |it| it.at(full as f64)))
        }
    }
}

/// Time and memory at some of the sizes, with a column for each method.
pub(crate) fn table(measurements: &Measurements) -> String {
    let sizes = &measurements.ladder.sizes;
    let is_telling = |size: &u64| {
        let has_risen = |points: &[Point]| {
            points
                .iter()
                .any(|it| it.size == *size && it.time_ms > points[0].time_ms + TIME_NOISE_MS)
        };
        measurements.methods.iter().any(|method| has_risen(&method.points))
    };
    let first =
        sizes.iter().position(is_telling).unwrap_or(0).min(sizes.len().saturating_sub(ROWS));
    let mut shown: Vec<u64> = sizes[first..]
        .iter()
        .rev()
        .step_by((sizes.len() - first).div_ceil(ROWS))
        .copied()
        .collect();
    shown.extend(measurements.methods.iter().filter_map(|it| Some(it.failure.as_ref()?.0)));
    shown.sort_unstable();
    shown.dedup();

    let mut rows = vec![Vec::from_iter(
        ["n".to_owned()]
            .into_iter()
            .chain(measurements.methods.iter().map(|it| harmless(&it.name))),
    )];
    for size in shown {
        let cell = |method: &Method| match (
            method.points.iter().find(|it| it.size == size),
            &method.failure,
        ) {
            (Some(point), _) => {
                let memory = point.memory_mb.map_or("?".to_owned(), |it| format!("{it:.1}"));
                format!("{} {memory:>5} MB", duration(point.time_ms))
            }
            (None, Some((failed_at, trial))) if *failed_at == size => trial.verdict.to_string(),
            _ => "-".to_owned(),
        };
        rows.push(
            [size.to_string()].into_iter().chain(measurements.methods.iter().map(cell)).collect(),
        );
    }
    aligned(&rows, true)
}

/// For each method, how it grows and whether it meets the limits.
pub(crate) fn findings(measurements: &Measurements) -> String {
    let full = measurements.ladder.full();
    let mut rows = vec![
        ["method", "time", "memory", &format!("at full size, n = {full}")]
            .map(str::to_owned)
            .to_vec(),
    ];
    for (method, number) in measurements.methods.iter().zip(1..) {
        let outlook = match outlook(measurements, method) {
            Outlook::Measured(point) => {
                format!("{}: {}", paint(GOOD, "within the limits"), duration(point.time_ms))
            }
            Outlook::Estimated(time) => {
                format!("{}: about {}, not run", paint(BAD, "too slow"), duration(time))
            }
            Outlook::Failed(size, verdict) => format!("{} at n = {size}", paint(BAD, verdict)),
        };
        let time =
            method.complexity().map(|it| it.name + if it.is_counted { "" } else { ", timed" });
        let memory = method.memory_growth().map(|it| it.to_string());
        let flat = if method.has_flat_memory() { "flat" } else { "-" };
        let name = format!("{} {}", super::cells::mark(number - 1), harmless(&method.name));
        rows.push(vec![
            name,
            time.unwrap_or("cannot tell".into()),
            memory.unwrap_or(flat.into()),
            outlook,
        ]);
    }
    let mut text = aligned(&rows, false);
    let found = Vec::from_iter(
        measurements.methods.iter().filter(|it| !it.is_wrong()).map(Method::complexity),
    );
    if found.iter().flatten().any(|it| !it.is_counted) {
        text += "\ntimed: named from its times, which are less sure than counted steps";
    }
    if found.iter().any(Option::is_none) {
        text += "\ncannot tell: the sizes are too small for its times, and its steps show no steady growth";
    }
    text
}

pub(crate) fn json(measurements: &Measurements) -> Value {
    let rounded = |value: f64| (value * 1e3).round() / 1e3;
    let describe = |method: &Method| {
        let (verdict, time, failed_at) = match outlook(measurements, method) {
            Outlook::Measured(point) => (Verdict::Accepted, Some(point.time_ms), None),
            Outlook::Estimated(time) => (Verdict::TimeLimit, Some(time), None),
            Outlook::Failed(size, verdict) => (verdict, None, Some(size)),
        };
        let point = |it: &Point| json!({"size": it.size, "time_ms": rounded(it.time_ms), "memory_kb": it.memory_mb.map(|it| (it * 1024.0) as u64), "steps": it.steps});
        let complexity = method.complexity();
        json!({
            "method": method.name,
            "growth": complexity.as_ref().map(|it| &it.name),
            "growth_from": complexity.as_ref().map(|it| if it.is_counted { "steps" } else { "time" }),
            "exponent": complexity.as_ref().map(|it| rounded(it.exponent)),
            "memory_growth": method.memory_growth().map(|growth| growth.to_string()),
            "verdict": verdict.to_string(),
            "time_ms": time.map(rounded),
            "estimated": matches!(outlook(measurements, method), Outlook::Estimated(_)),
            "failed_at": failed_at,
            "points": Vec::from_iter(method.points.iter().map(point)),
        })
    };
    json!({
        "problem": measurements.problem,
        "full_size": measurements.ladder.full(),
        "time_limit_ms": measurements.limit_ms() as u64,
        "agree": !measurements.methods.iter().any(Method::is_wrong),
        "methods": Vec::from_iter(measurements.methods.iter().map(describe)),
    })
}

fn duration(ms: f64) -> String {
    match ms {
        ..100.0 => format!("{ms:.1} ms"),
        ..1e3 => format!("{ms:.0} ms"),
        ..1e4 => format!("{:.1} s", ms / 1e3),
        ..1e8 => format!("{:.0} s", ms / 1e3),
        _ => format!("{:.0e} s", ms / 1e3),
    }
}

/// Rows in columns, under the first as a heading. Only a last cell that is set left may be painted.
fn aligned(rows: &[Vec<String>], is_right: bool) -> String {
    let width =
        |column: usize| rows.iter().map(|row| row[column].chars().count()).max().unwrap_or(0);
    let line = |row: &Vec<String>| {
        let cells = row.iter().enumerate().map(|(column, cell)| match is_right {
            true => format!("{cell:>0$}", width(column)),
            false => format!("{cell:<0$}", width(column)),
        });
        cells.collect::<Vec<_>>().join("   ").trim_end().to_owned()
    };
    let lines = [paint(FAINT, line(&rows[0]))].into_iter().chain(rows[1..].iter().map(line));
    lines.collect::<Vec<_>>().join("\n")
}
