//! What the command says about itself.

use crate::fixture::{ECHO, Fixture, run};

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_manual() {
    let fixture = Fixture::empty();
    let manual =
        std::fs::read_to_string(crate::fixture::repository().join("docs/commands.md")).unwrap();
    let help = fixture.run("--help").exits(0).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&it| it != "help")
        .collect();
    assert_eq!(commands.len(), 12);
    let completions = fixture.run("completions bash").exits(0).stdout;
    for command in commands {
        let help = fixture.run(&format!("{command} --help")).exits(0).stdout;
        let (options, examples) = help.split_once("Example:\n").expect(command);
        assert!(
            examples.contains(&format!(" {command}")) && completions.contains(command),
            "{command}"
        );
        assert!(manual.contains(&format!("`{command}")), "the manual lacks {command}");
        for flag in
            options.split_whitespace().filter(|word| word.starts_with("--") && *word != "--help")
        {
            assert!(manual.contains(flag), "the manual lacks {command} {flag}");
        }
    }
    fixture.run("--version").exits(0).prints(concat!("pasteup ", env!("CARGO_PKG_VERSION")));
    fixture.run("bundel").exits(2).tells("bundle");
}

#[test]
fn commands_say_where_they_work() {
    Fixture::empty().run("list").exits(2).tells("pasteup init");
    run(Fixture::empty().command("list").env("CARGO_PKG_NAME", "pasteup"), "")
        .tells("`cargo xtask init");
    Fixture::workspace().run("bench").exits(2).tells("only in a checkout of pasteup");
}

/// Saves each `text` block as the page and each `rust` block as the solution, and runs each command.
#[test]
fn the_walk_through_works_as_written() {
    let fixture = Fixture::workspace();
    let manual =
        std::fs::read_to_string(crate::fixture::repository().join("docs/solving.md")).unwrap();
    let mut commands = 0;
    for pair in manual.replace("\r\n", "\n").split("```").collect::<Vec<_>>().chunks_exact(2) {
        match pair[1].split_once('\n').unwrap() {
            ("text", page) => _ = fixture.write("page.txt", page),
            ("rust", code) => _ = fixture.write(pair[0].rsplit('`').nth(1).unwrap(), code),
            (_, session) => {
                for (line, printed) in
                    session.split("$ pasteup ").filter_map(|step| step.split_once('\n'))
                {
                    fixture.run(line).exits(0).prints(printed.trim());
                    commands += 1;
                }
            }
        }
    }
    assert_eq!(commands, 6);
}

#[test]
fn the_references_settings_and_generator_work() {
    let manual =
        std::fs::read_to_string(crate::fixture::repository().join("docs/commands.md")).unwrap();
    let block =
        |language| manual.split("```").find_map(|block| block.strip_prefix(language)).unwrap();
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/problem.toml", block("toml")).write("@boj/1/generate.rs", block("rust"));
    fixture
        .write("@boj/1/main.rs", ECHO)
        .run("test --json")
        .exits(0)
        .gives("case", "generated-max");
}
