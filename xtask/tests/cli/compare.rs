//! `compare`. No test here depends on a time.

use serde_json::Value;

use crate::fixture::Fixture;

const GENERATOR: &str = "use algo::generate::{Generator, Random};\nfn main() {\n\
    let mut random = Generator::from_args();\n\
    let (n, most) = (random.size(1..=5, 300), random.size(1..=9, 1_000_000));\n\
    println!(\"{n}\");\n(0..n).for_each(|_| println!(\"{}\", random.range(1..=most)));\n}\n";

fn summing(extra: &str) -> String {
    format!(
        "fn main() {{ let mut input = algo::io::Input::stdin(); let n: usize = input.read();\nlet sum: usize = input.vec(n).iter().sum(); println!(\"{{}}\", sum + {extra}); }}"
    )
}

fn sizes(method: &Value) -> Vec<u64> {
    method["points"].as_array().unwrap().iter().map(|it| it["size"].as_u64().unwrap()).collect()
}

#[test]
fn every_method_runs_up_to_the_generators_full_size_and_must_agree() {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", &summing("0")).run("compare").exits(2).tells("--generate");
    let stuck = summing("if n > 100 { loop { std::hint::black_box(0); } } else { 0 }");
    fixture.write("@other/a/generate.rs", GENERATOR).write("@other/a/alt/a&b.rs", &stuck);
    fixture.write("@other/a/problem.toml", "time_limit_ms = 300");
    let found = fixture.run("compare --json --svg plot.svg").exits(0).objects().remove(0);
    let [main, stuck] = [0, 1].map(|index| &found["methods"][index]);
    assert_eq!((&found["full_size"], &found["agree"]), (&300.into(), &true.into()));
    assert!(sizes(main).is_sorted() && sizes(main).ends_with(&[110, 150, 210, 300]));
    assert_eq!([&main["verdict"], &stuck["verdict"]], ["AC", "TLE"]);
    assert_eq!((&stuck["failed_at"], sizes(stuck).pop()), (&110.into(), Some(75)));
    let plot = fixture.read("plot.svg");
    assert!(
        plot.contains("a&amp;b")
            && plot.matches("<circle").count() == 2 * (sizes(main).len() + sizes(stuck).len())
    );

    fixture.write("@other/a/alt/a&b.rs", &summing("usize::from(n >= 20)"));
    fixture
        .run("compare --svg plot.svg --max-size 20")
        .exits(1)
        .prints("CPU time")
        .tells("a&b differs from main at n = 20");
    fixture
        .write("mine.svg", "<svg/>")
        .run("compare --svg mine.svg")
        .exits(2)
        .tells("will not overwrite");
}

#[test]
fn a_generator_of_ones_own_gets_the_size_or_runs_as_it_is() {
    let fixture = Fixture::workspace();
    let generator = |n: &str| {
        format!("fn main() {{ let n = {n}; println!(\"{{n}} {{}}\", \"1 \".repeat(n)); }}")
    };
    fixture.write("@other/a/main.rs", &summing("0")).write("@other/a/generate.rs", &generator("4"));
    let measured = || sizes(&fixture.run("compare --json").exits(0).objects()[0]["methods"][0]);
    assert_eq!(measured(), [4]);
    fixture.write(
        "@other/a/generate.rs",
        &generator("std::env::args().nth(3).map_or(4, |it| it.parse().unwrap())"),
    );
    assert_eq!(measured(), [2, 3, 4]);
}

#[test]
fn growths_are_named_from_counted_steps() {
    let fixture = Fixture::workspace();
    // Each counts the different values.
    let method = |count: &str| {
        format!(
            "fn main() {{ let text = std::io::read_to_string(std::io::stdin()).unwrap();\n\
             let mut all: Vec<&str> = text.lines().collect(); println!(\"{{}}\", {{ {count} }}); }}"
        )
    };
    let generator = "fn main() { let n = std::env::args().nth(3).map_or(0, |it| it.parse().unwrap());\n\
        (0..n).for_each(|it: u64| println!(\"{:04}\", it * it * it % 9973)); }";
    let table = "let mut seen = [0; 9973]; all.iter().for_each(|it| seen[it.parse::<usize>().unwrap()] = 1); seen.iter().sum::<u32>()";
    let heap =
        "all = std::collections::BinaryHeap::from(all).into_sorted_vec(); all.dedup(); all.len()";
    let pairs = "(0..all.len()).filter(|&at| !all[..at].contains(&all[at])).count()";
    fixture
        .write("@other/a/generate.rs", generator)
        .write("@other/a/main.rs", &method(heap))
        .write("@other/a/alt/pairs.rs", &method(pairs))
        .write("@other/a/alt/table.rs", &method(table));
    let found = fixture.run("compare --json --max-size 800").exits(0).objects().remove(0);
    let growths = [0, 1, 2].map(|index| found["methods"][index]["growth"].clone());
    assert_eq!(growths, ["O(n log n)", "O(n^2)", "O(n)"], "{found}");
}
