// Accepts any flow whose potentials prove it cheapest, or `infeasible` where the answer has it.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, answer| {
        let claimed: String = output.read();
        require(claimed == answer.read::<String>(), "the cost is wrong");
        if claimed == "infeasible" {
            return;
        }
        let (n, m): (usize, usize) = (input.read(), input.read());
        let (mut left, potentials, mut total) =
            (input.vec::<i128>(n), output.vec_in(n, -10i128.pow(15)..=10i128.pow(15)), 0);
        for id in 0..m {
            let (from, to, least, most, cost): (usize, usize, i128, i128, i128) =
                (input.read(), input.read(), input.read(), input.read(), input.read());
            let (flow, reduced) =
                (output.read_in(least..=most), cost + potentials[from] - potentials[to]);
            require(
                (flow == least || reduced <= 0) && (flow == most || reduced >= 0),
                format_args!("the potentials do not fit edge {id}"),
            );
            left[from] -= flow;
            left[to] += flow;
            total += flow * cost;
        }
        require(left.iter().all(|&amount| amount == 0), "a supply or a demand is not met");
        require(total.to_string() == claimed, format_args!("the flow costs {total}"));
    });
}
