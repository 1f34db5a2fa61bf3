// Runs a solution or a checker on each case, and ends the program where one is at fault.

use std::io::Write;

/// Calls `solve` for each case on standard input, and writes a line for each result. `names` are
/// those of a case's values, in lower case and without `_`.
fn run(shape: &str, names: &[&str], mut solve: impl FnMut(&mut Case) -> String) {
    let mut input = Case::new(std::io::stdin());
    let mut paths = std::env::args_os().skip(1);
    let mut results: Box<dyn Write> = match paths.next() {
        Some(path) => Box::new(std::fs::File::create(path).expect("a file for the results")),
        None => Box::new(std::io::stdout()),
    };
    if let Some(path) = paths.next() {
        std::fs::write(path, shape).expect("a file for the shape");
    }
    let mut run_file = |case: &mut Case, end: &str| {
        let mut write = |text: &str| results.write_all(text.as_bytes()).expect("room for results");
        case.for_each(names, |case| write(&(solve(case) + "\n")));
        write(end);
    };
    // Where one process runs several files of cases, a form feed ends each.
    if input.text.ends_with('\x0c') {
        for file in input.text.split_terminator('\x0c') {
            run_file(&mut Case::new(file.as_bytes()), "\x0c");
        }
    } else {
        run_file(&mut input, "");
    }
}

/// Runs a checker that is called as `check INPUT OUTPUT ANSWER`, with testlib's exit codes.
fn run_checker(
    names: &[&str],
    mut check: impl FnMut(&mut Case, &mut Case, &mut Case) -> Option<String>,
) {
    let [mut input, mut output, mut answer] = [1, 2, 3].map(|index| {
        let path = std::env::args_os().nth(index).expect("the input, the output and the answer");
        Case::new(std::fs::File::open(path).expect("a file to check"))
    });
    output.is_output = true;
    input.for_each(names, |input| {
        if let Some(fault) = check(input, &mut output, &mut answer) {
            eprintln!("{}", fault);
            std::process::exit(1);
        }
    });
    if !output.rest().is_empty() {
        output.refuse("the end");
    }
}

/// What a typed checker may return.
trait Finding {
    fn fault(self) -> Option<String>;
}

impl Finding for bool {
    fn fault(self) -> Option<String> {
        if self { None } else { Some(String::new()) }
    }
}

impl<E: std::fmt::Display> Finding for Result<(), E> {
    fn fault(self) -> Option<String> {
        self.err().map(|fault| fault.to_string())
    }
}

fn bad_case(cause: String) -> ! {
    eprintln!("pasteup: bad case: {}", cause);
    std::process::exit(3)
}

/// Ends the run with a wrong answer, for breaking a rule of the judge.
fn wrong(cause: String) -> ! {
    eprintln!("pasteup: wrong answer: {}", cause);
    std::process::exit(4)
}

/// The items that count, where a solution returns how many it left at the front.
fn prefix<T>(mut items: Vec<T>, length: i32) -> Vec<T> {
    if length as usize > items.len() {
        wrong(format!("returned a length of {}, for {} items", length, items.len()));
    }
    items.truncate(length as usize);
    items
}
