// Accepts any matching in which no man and woman prefer each other to their partners.

use algo::check::{checker, require};

fn main() {
    checker(|input, output, _| {
        let n: usize = input.read();
        let rankings: Vec<Vec<usize>> = (0..2 * n).map(|_| input.vec(n)).collect();
        let wives = output.vec_in(n, 1..=n);
        // For each woman, the men whom she prefers to her husband.
        let mut would_take = vec![Vec::new(); n + 1];
        for (man, &wife) in (1..).zip(&wives) {
            require(would_take[wife].is_empty(), format_args!("woman {wife} has two partners"));
            would_take[wife] = vec![false; n + 1];
            rankings[n + wife - 1]
                .iter()
                .take_while(|&&other| other != man)
                .for_each(|&other| would_take[wife][other] = true);
        }
        for (man, wife) in (1..).zip(&wives) {
            for &woman in rankings[man - 1].iter().take_while(|&woman| woman != wife) {
                require(
                    !would_take[woman][man],
                    format_args!("man {man} and woman {woman} prefer each other"),
                );
            }
        }
    });
}
