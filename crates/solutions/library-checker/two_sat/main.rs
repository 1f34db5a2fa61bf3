// 2 Sat: "a or b" is the two implications "not a gives b" and "not b gives a". The formula fails if
// a literal and its negation are strongly connected; otherwise the later of the two holds.
// O(N + M).

use algo::graph::TwoSat;
use algo::io::{Input, Output};

fn main() {
    let mut input = Input::stdin();
    let mut out = Output::stdout();
    let (_, _, n, m) = input.read::<(String, String, usize, usize)>();
    let literal = |x: isize| (x.unsigned_abs() - 1, x > 0);
    let mut formula = TwoSat::new(n);
    for _ in 0..m {
        let (a, b, _) = input.read::<(isize, isize, u8)>();
        let ((i, f), (j, g)) = (literal(a), literal(b));
        formula.add_clause(i, f, j, g);
    }
    let Some(values) = formula.solve() else {
        return out.line("s UNSATISFIABLE");
    };
    let literals: Vec<isize> =
        (1..).zip(values).map(|(i, value)| if value { i } else { -i }).collect();
    out.line("s SATISFIABLE");
    out.line(("v", literals, 0));
}
