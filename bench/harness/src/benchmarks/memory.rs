//! The judge's own memory on a 100 MB case, against a case of one line.

use std::io::{BufWriter, Write};

use anyhow::Result;

use crate::files;
use crate::process::measure;
use crate::scratch::Scratch;
use crate::statistics::take_turns;
use crate::table::{Ratio, Table, Target, Unit};

/// A + B to the end of the input. Its solution streams, so the largest process is the judge.
const PROBLEM: &str = "boj/10951";
const LARGE_BYTES: usize = 100 << 20;
const FLAT: Target = Target::AtMost(1.25);
const ROUNDS: usize = 3;

pub fn run(scratch: &Scratch) -> Result<Vec<Table>> {
    let peak = |cases: &str| {
        let args = ["test", PROBLEM, "--time-limit-ms", "60000", "--cases", cases];
        Ok([measure(&mut scratch.pasteup(&args))?.memory])
    };
    write_case(scratch, "small", 1, "\n")?;
    // This compiles the solution, so that the compiler's memory is in no later figure.
    peak("small")?;

    let mut table = Table::new("Peak memory of `test`", ["100 MB case", "one line"], Ratio::Cost);
    for (name, newline) in [("a clean case", "\n"), ("a case with CRLF", "\r\n")] {
        write_case(scratch, "large", LARGE_BYTES, newline)?;
        let [peaks] = take_turns(ROUNDS, || peak("large"), || peak("small"))?;
        table.add(name, peaks, Unit::Bytes, FLAT);
    }
    Ok(vec![table, any_order(scratch)?])
}

/// The peak where a right output comes in another order, against the size of that output.
fn any_order(scratch: &Scratch) -> Result<Table> {
    const LINES: usize = 2_000_000;
    let folder = scratch.problem("other/any-order");
    let echo =
        "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }";
    files::write(&folder.join("main.rs"), echo)?;
    files::write(&folder.join("cases/1.in"), "")?;
    let test = || measure(&mut scratch.pasteup(&["test", "any-order"]));
    // This compiles it, as above.
    test()?;
    let mut table = Table::new("Peak memory with `any_order`", ["test", "output"], Ratio::Cost);
    for (name, tolerance, digit) in
        [("exact", "", 0), ("with a tolerance", "float_tolerance = 1e-6", 1)]
    {
        files::write(&folder.join("problem.toml"), &format!("any_order = 'outer'\n{tolerance}"))?;
        for (file, step, digit) in [("1.in", 7919, digit), ("1.out", 1, 0)] {
            let mut file = BufWriter::new(files::create(&folder.join("cases").join(file))?);
            (0..LINES)
                .map(|line| line * step % LINES)
                .try_for_each(|it| writeln!(file, "{} 0.{it:07}{digit}", it % 1000))?;
            file.flush()?;
        }
        let size = folder.join("cases/1.in").metadata()?.len() as f64;
        table.add(name, (test()?.memory, size), Unit::Bytes, Target::AtMost(3.0));
    }
    Ok(table)
}

fn write_case(scratch: &Scratch, folder: &str, bytes: usize, newline: &str) -> Result<()> {
    let lines = bytes.div_ceil("7 8".len() + newline.len());
    for (name, line) in [("1.in", "7 8"), ("1.out", "15")] {
        let mut file = BufWriter::new(files::create(&scratch.path(folder).join(name))?);
        let line = [line, newline].concat();
        (0..lines).try_for_each(|_| file.write_all(line.as_bytes()))?;
        file.flush()?;
    }
    Ok(())
}
