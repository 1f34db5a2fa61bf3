//! What the command says about itself.

use crate::fixture::{Fixture, repository, run};

#[test]
fn every_command_has_an_example_a_completion_and_a_place_in_the_manual() {
    let fixture = Fixture::empty();
    let pages = std::fs::read_dir(repository().join("docs")).unwrap();
    let manual: String =
        pages.map(|page| std::fs::read_to_string(page.unwrap().path()).unwrap()).collect();
    let help = fixture.run("--help").exits(0).stdout;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let commands: Vec<_> = listed
        .map_while(|line| line.split_whitespace().next())
        .filter(|&it| it != "help")
        .collect();
    assert_eq!(commands.len(), 16);
    let completions = fixture.run("completions bash").exits(0).stdout;
    for command in commands {
        let help = fixture.run(&format!("{command} --help")).exits(0).stdout;
        let (options, examples) = help.split_once("Example:\n").expect(command);
        assert!(
            examples.contains(&format!(" {command}")) && completions.contains(command),
            "{command}"
        );
        assert!(manual.contains(&format!("[`{command}")), "the manual lacks {command}");
        // The benchmarks take minutes, and their page gives their figures.
        let has_example = manual
            .lines()
            .any(|it| it.starts_with('$') && it.contains(&format!("pasteup {command}")));
        assert!(has_example || command == "bench", "the manual has no example of {command}");
        for flag in options
            .split_whitespace()
            .filter(|word| word.starts_with("--") && *word != "--help")
            .filter_map(|word| word.split(['`', ',', '[']).next())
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
