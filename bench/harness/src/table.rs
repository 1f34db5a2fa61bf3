//! Figures beside a peer's, held against targets.

use std::fmt;

#[derive(Clone, Copy)]
pub enum Unit {
    Seconds,
    Bytes,
    Count,
}

impl Unit {
    fn show(self, value: f64) -> String {
        let scales: &[(f64, &str)] = match self {
            Self::Seconds => &[(1.0, "s"), (1e-3, "ms"), (1e-6, "µs")],
            Self::Bytes => &[(1e6, "MB"), (1e3, "KB")],
            Self::Count => return format!("{value:.0}"),
        };
        let fitting = scales.iter().find(|(scale, _)| value >= *scale);
        let (scale, name) = fitting.unwrap_or(&scales[scales.len() - 1]);
        format!("{} {name}", rounded(value / scale))
    }
}

/// About three significant digits.
fn rounded(value: f64) -> String {
    let decimals = usize::from(value < 100.0) + usize::from(value < 10.0);
    format!("{value:.decimals$}")
}

/// What a row's ratio must be.
#[derive(Clone, Copy)]
pub enum Target {
    Any,
    AtLeast(f64),
    AtMost(f64),
}

/// Which way a table divides.
#[derive(Clone, Copy)]
pub enum Ratio {
    /// The peer's figure by ours: how many times better we are.
    Gain,
    /// Our figure by the peer's: how many times more we take.
    Cost,
}

struct Row {
    name: String,
    figures: [String; 2],
    ratio: f64,
    target: Target,
}

impl Row {
    fn is_met(&self) -> bool {
        match self.target {
            Target::Any => true,
            Target::AtLeast(least) => self.ratio >= least,
            Target::AtMost(most) => self.ratio <= most,
        }
    }

    fn cells(&self) -> [String; 6] {
        let result = if self.is_met() { "met" } else { "MISSED" };
        let (target, result) = match self.target {
            Target::Any => (String::new(), ""),
            Target::AtLeast(least) => (format!(">= {least}"), result),
            Target::AtMost(most) => (format!("<= {most}"), result),
        };
        let [ours, peer] = self.figures.clone();
        [self.name.clone(), ours, peer, rounded(self.ratio), target, result.to_owned()]
    }
}

pub struct Table {
    title: String,
    /// The headings of our figure and the peer's.
    sides: [&'static str; 2],
    ratio: Ratio,
    rows: Vec<Row>,
    /// What should have had a row, and could not be measured.
    pub left_out: Vec<String>,
}

impl Table {
    pub fn new(title: impl Into<String>, sides: [&'static str; 2], ratio: Ratio) -> Self {
        Self { title: title.into(), sides, ratio, rows: Vec::new(), left_out: Vec::new() }
    }

    pub fn add(&mut self, name: &str, (ours, peer): (f64, f64), unit: Unit, target: Target) {
        let ratio = match self.ratio {
            Ratio::Gain => peer / ours,
            Ratio::Cost => ours / peer,
        };
        let figures = [unit.show(ours), unit.show(peer)];
        self.rows.push(Row { name: name.to_owned(), figures, ratio, target });
    }

    pub fn is_met(&self) -> bool {
        self.rows.iter().all(Row::is_met)
    }
}

impl fmt::Display for Table {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let ratio = match self.ratio {
            Ratio::Gain => "times better",
            Ratio::Cost => "times as much",
        };
        let headings = ["", self.sides[0], self.sides[1], ratio, "target", ""].map(str::to_owned);
        let lines: Vec<_> =
            [headings].into_iter().chain(self.rows.iter().map(Row::cells)).collect();
        let width = |column: usize| lines.iter().map(|cells| cells[column].chars().count()).max();
        writeln!(f, "{}", self.title)?;
        for cells in &lines {
            let mut line = String::new();
            for (column, cell) in cells.iter().enumerate() {
                let width = width(column).unwrap_or(0);
                line += &match column {
                    1..=3 => format!("  {cell:>width$}"),
                    _ => format!("  {cell:width$}"),
                };
            }
            writeln!(f, "{}", line.trim_end())?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_missed_target_fails_the_table() {
        let mut table = Table::new("Title", ["ours", "peer"], Ratio::Gain);
        table.add("size", (2e3, 1.5e6), Unit::Bytes, Target::Any);
        table.add("time", (0.025, 1.5), Unit::Seconds, Target::AtLeast(50.0));
        assert!(table.is_met());
        table.add("slow", (0.5, 0.25), Unit::Seconds, Target::AtLeast(1.0));
        assert!(!table.is_met());
        let expected = [
            "Title",
            "           ours     peer  times better  target",
            "  size  2.00 KB  1.50 MB           750",
            "  time  25.0 ms   1.50 s          60.0  >= 50   met",
            "  slow   500 ms   250 ms          0.50  >= 1    MISSED",
        ];
        assert_eq!(table.to_string().lines().collect::<Vec<_>>(), expected);
    }

    #[test]
    fn a_cost_divides_the_other_way_and_nothing_measured_is_a_miss() {
        for (figures, is_met) in [((3.0, 2.0), true), ((4.0, 2.0), false), ((0.0, 0.0), false)] {
            let mut table = Table::new("Title", ["ours", "peer"], Ratio::Cost);
            table.add("row", figures, Unit::Count, Target::AtMost(1.5));
            assert_eq!(table.is_met(), is_met, "{figures:?}");
        }
    }
}
