//! `run --debugger`, with a script in the debugger's place.

use serde_json::Value;

use crate::fixture::{Fixture, run};

/// Runs the program as gdb would, by the last two of its arguments.
const GDB: &str = r#"[ "$1" = --version ] && exit
for word; do arguments=$program; program=$word; done
eval "\"\$program\" ${arguments#set args}""#;

#[test]
fn the_program_has_its_input_its_checks_and_its_authors_lines() {
    let fixture = Fixture::workspace();
    fixture.script("rust-gdb", GDB).case("other/a", "big", "255", "").case(
        "leetcode/1",
        "1",
        "1",
        "",
    );
    let sum = "fn main() {\n    println!(\"{}\", algo::io::Input::stdin().read::<u8>() + 1);\n}\n";
    fixture.write("@other/a/main.rs", sum);
    fixture.run("run a --debugger --case big").exits(1).tells("a/main.rs:2:").tells("overflow");

    let line = "// Which line?\n\nalgo::leetcode::stand_ins!();\n\nimpl Solution {\n\n    pub fn at(n: i32) -> String {\n        \
                let _ = algo::own();\n        panic!(\"given {n}\")\n    }\n}\n";
    fixture.write("@leetcode/1/main.rs", line);
    let ran = fixture.run("run leetcode/1 --debugger --case 1").exits(1);
    ran.tells("given 1").tells("crates/solutions/leetcode/1/main.rs:9:");
}

#[test]
fn the_launch_configuration_names_what_its_task_writes() {
    let fixture = Fixture::workspace();
    fixture.write("@other/a/main.rs", crate::fixture::ECHO).case("other/a", "1", "7", "7");
    let read = |text: &str| {
        let file = fixture.path("@other/a/main.rs");
        let text = text.replace("${workspaceFolder}", fixture.root.to_str().unwrap());
        let text = text.replace("${file}", file.to_str().unwrap()).replace("${input:case}", "1");
        serde_json::from_str::<Value>(&text).unwrap()
    };
    let launch = &read(include_str!("../../templates/workspace/launch.json"))["configurations"][0];
    let tasks = read(include_str!("../../templates/workspace/tasks.json"));
    let task =
        tasks["tasks"].as_array().unwrap().iter().find(|it| it["label"] == launch["preLaunchTask"]);
    let words = task.unwrap()["args"].as_array().unwrap().iter().map(|word| word.as_str().unwrap());
    run(fixture.command("").args(words), "").exits(0);
    let [program, folder, input] =
        [&launch["program"], &launch["cwd"], &launch["stdio"][0]].map(|it| it.as_str().unwrap());
    let mut command = fixture.command_for(program);
    let output = command.current_dir(folder).stdin(std::fs::File::open(input).unwrap()).output();
    assert_eq!(output.unwrap().stdout, b"7\n");
}
