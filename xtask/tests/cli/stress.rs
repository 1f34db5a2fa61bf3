//! `stress`.

use std::fs;

use crate::fixture::{Fixture, repository};

const GENERATOR: &str = "use algo::generate::{Generator, Random};
fn main() {
    let mut random = Generator::from_args();
    let n = random.size(1..=30, 1000);
    println!(\"{n}\");
    random.vec(n, 1..=500).iter().for_each(|item| println!(\"{item}\"));
}";

/// A solution that prints `expression`, of the list `items`.
fn printing(expression: &str) -> String {
    format!(
        "fn main() {{\n    let mut input = algo::io::Input::stdin();\n    let n = input.read();\n    \
         let items: Vec<u32> = input.vec(n);\n    println!(\"{{}}\", {expression});\n}}\n"
    )
}

fn sum_problem(tested: &str) -> Fixture {
    let fixture = Fixture::workspace();
    fixture
        .write("@other/sum/main.rs", &printing(tested))
        .write("@other/sum/generate.rs", GENERATOR);
    fixture.write("@other/sum/alt/brute.rs", &printing("items.iter().sum::<u32>()"));
    fixture
}

#[test]
fn a_difference_is_shrunk_and_saved_with_the_trusted_answer() {
    let fixture = sum_problem("items.iter().map(|item| item.min(&400)).sum::<u32>()");
    fixture
        .run("stress sum")
        .exits(1)
        .prints("WA  other/sum")
        .prints("holds the answer of other/sum-brute");
    assert_eq!(
        [
            fixture.read("@other/sum/cases/stress-1.in"),
            fixture.read("@other/sum/cases/stress-1.out")
        ],
        ["1\n401\n", "401\n"]
    );
    fixture.run("stress sum --seed 50").exits(1).prints("already the case");
    fixture.run("test sum --json").exits(1).gives("verdict", "WA");

    fs::remove_dir_all(fixture.path("@other/sum/cases")).unwrap();
    fixture.write(
        "@other/sum/generate.rs",
        "fn main() { println!(\"2 7 {}\", std::env::args().nth(1).unwrap()); }",
    );
    fixture
        .run("stress sum --against brute --seed 380 --runs 21")
        .exits(0)
        .prints("no difference in 21 runs");
    fixture.run("stress sum --against brute --seed 380 --runs 40").exits(1).tells("stays as it is");
    assert_eq!(fixture.read("@other/sum/cases/stress-1.in"), "2 7 401\n");
    fixture.run("stress sum --against brut").exits(2).tells("it has `brute`");
}

#[test]
fn a_crash_of_either_method_is_found() {
    let fixture = sum_problem("items.iter().sum::<u32>() + 0 * items[2]");
    fixture
        .run("stress sum-brute --against main")
        .exits(1)
        .prints("RE  other/sum on")
        .prints("sum/main.rs:5:")
        .prints("no answer");
    assert_eq!(fixture.read("@other/sum/cases/stress-1.in"), "1\n1\n");
    fs::remove_file(fixture.path("@other/sum/generate.rs")).unwrap();
    fixture.run("stress sum").exits(2).tells("has no generate.rs");
}

/// BOJ 12100 by plain search. With `MERGES_TWICE`, a merged tile may merge again in the same move.
const GAME: &str = "fn best(board: &[Vec<u32>], moves: u32) -> u32 {
    let n = board.len();
    let (mut board, mut most) = (board.to_vec(), *board.iter().flatten().max().unwrap());
    for _ in 0..if moves > 0 { 4 } else { 0 } {
        board = (0..n).map(|row| (0..n).map(|column| board[n - 1 - column][row]).collect()).collect();
        most = most.max(best(&board.iter().map(|row| slide(row)).collect::<Vec<_>>(), moves - 1));
    }
    most
}
fn slide(row: &[u32]) -> Vec<u32> {
    let (mut slid, mut may_merge) = (Vec::new(), false);
    for &tile in row.iter().filter(|&&tile| tile > 0) {
        let merges = may_merge && slid.last() == Some(&tile);
        if merges { *slid.last_mut().unwrap() *= 2 } else { slid.push(tile) }
        may_merge = !merges || MERGES_TWICE;
    }
    slid.resize(row.len(), 0);
    slid
}
fn main() {
    let mut input = algo::io::Input::stdin();
    let n = input.read();
    println!(\"{}\", best(&(0..n).map(|_| input.vec(n)).collect::<Vec<_>>(), 5));
}";

const LARGE_BOARDS: &str = "use algo::generate::{Generator, Random};
fn main() {
    let mut random = Generator::from_args();
    let n = random.range(1..=12);
    println!(\"{n}\");
    for _ in 0..n {
        (0..n).for_each(|_| print!(\"{} \", (1 << random.range(0..=4)) & !1));
        println!();
    }
}";

#[test]
fn a_tile_that_merges_twice_is_shrunk_to_a_small_board() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/12100/main.rs", &GAME.replace("MERGES_TWICE", "true"));
    fixture.write("@boj/12100/alt/dfs.rs", &GAME.replace("MERGES_TWICE", "false"));
    let shipped =
        fs::read_to_string(repository().join("crates/solutions/boj/12100/generate.rs")).unwrap();
    for generator in [&shipped, LARGE_BOARDS] {
        fixture
            .write("@boj/12100/generate.rs", generator)
            .run("stress 12100 --against dfs")
            .exits(1);
        let board = fixture.read("@boj/12100/cases/stress-1.in");
        assert!(board.lines().next().unwrap().parse::<u32>().unwrap() <= 4, "{board}");
        fixture.run("test boj --json").exits(1).gives("verdict", "WA AC");
        fs::remove_dir_all(fixture.path("@boj/12100/cases")).unwrap();
    }
}
