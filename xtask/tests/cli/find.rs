//! `find`.

use crate::fixture::{Fixture, repository};

#[test]
fn ones_own_items_are_found_by_name_alias_or_need() {
    let fixture = Fixture::workspace();
    let facade = fixture.read("crates/lib/algo/src/lib.rs")
        + "mod sets;\npub use sets::{Joiner as Sets, secret};";
    fixture.write("crates/lib/algo/src/lib.rs", &facade).write(
        "crates/lib/algo/src/sets.rs",
        "/// Merges groups of friends. It is quick.\r\n///\r\n/// ```\r\n/// # setup();\r\n/// algo_io::go();\r\n/// ```\r\n\
         #[doc(alias = \"DSU\", alias = \"분리 집합\")]\r\npub struct Joiner;\r\n\
         impl Joiner {\r\n/// Splits a group, in O(log(n)).\r\npub fn part(\r\nmut size: &mut u8,\r\nat: (u8, u8),\r\n) -> bool { true }\r\n}\r\n\
         #[doc(hidden)]\r\npub fn secret() {}",
    );
    let shown = "algo::Sets  O(log(n))\n  Merges groups of friends.\n  also: DSU, 분리 집합\n  fn part(size: &mut u8, at: (u8, u8)) -> bool\n\n    algo::io::go();\n";
    for query in ["sets", "dsu", "분리집합", "분리 집합", "merge a friend group"] {
        let printed = fixture.run(&format!("find {query}")).exits(0).stdout;
        assert!(printed.starts_with(shown), "{query}: {printed}");
    }
    fixture.run("find Sets::part --json").exits(0).prints("\"path\":\"algo::Sets::part\"");
    fixture
        .write(
            "@boj/1/main.rs",
            "use algo::Sets;\nfn main() {\n    let sets = Sets; // mine\n    sets.part();\n}",
        )
        .write("@boj/2/main.rs", "use algo::own; // Sets\nfn main() { OffSets.part(); }")
        .write("@boj/3/main.rs", "use algo::own;\nstruct Sets;\nfn main() { Sets; }");
    fixture
        .run("find dsu")
        .prints("used in 1 solution here:\n    boj/1, line 3: let sets = Sets;\n");
    fixture
        .run("find Sets::part --json")
        .prints(r#""used_by":[{"problem":"boj/1","line":4,"code":"sets.part();"}]"#);
    fixture.run("find secret").exits(1);
    fixture.run("find DSV").exits(1).tells("`DSU`");
    fixture.run("find").exits(0).prints("algo::io ");
}

#[test]
fn the_library_answers_to_its_common_names() {
    let fixture = Fixture::empty();
    let init = fixture.command("init . --library").arg(repository()).output().unwrap();
    assert!(init.status.success(), "{init:?}");
    for (query, path) in [
        ("DSU", "algo::structures::UnionFind"),
        ("fenwick tree", "algo::structures::FenwickTree"),
        ("다익스트라", "algo::graph::dijkstra"),
    ] {
        let printed =
            fixture.run(&format!("find {query}")).exits(0).prints("O(").prints("use algo::").stdout;
        assert!(printed.starts_with(&format!("{path} ")), "{query}: {printed}");
    }
}
