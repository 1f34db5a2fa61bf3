// Accepts any values that satisfy every clause, or `UNSATISFIABLE` where the answer has it.

use algo::check::{checker, fail, require};

fn main() {
    checker(|input, output, answer| {
        input.vec::<String>(2);
        let (n, m): (isize, usize) = (input.read(), input.read());
        let (verdict, expected) =
            (output.vec::<String>(2).join(" "), answer.vec::<String>(2).join(" "));
        if verdict == "s SATISFIABLE" {
            require(output.read::<String>() == "v", "the values do not start with `v`");
            let literals = output.vec_in(n as usize, -n..=n);
            require(
                literals.iter().map(|x| x.abs()).eq(1..=n),
                "the variables are not 1 to N in order",
            );
            output.read_in(0..=0);
            for _ in 0..m {
                let clause = input.vec::<isize>(3);
                let holds = clause[..2].iter().any(|&x| literals[x.unsigned_abs() - 1] == x);
                require(holds, format_args!("the clause {} {} is false", clause[0], clause[1]));
            }
            if verdict != expected {
                fail("the answer has no values");
            }
        }
        require(verdict == expected, format_args!("`{verdict}`, not `{expected}`"));
    });
}
