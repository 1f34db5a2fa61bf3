//! Every verdict, and the limits that give them.

use std::fs;
use std::os::unix::process::CommandExt;
use std::path::Path;

use crate::fixture::{ECHO, Fixture, Running, run, wait_until};

/// Does what the first word of its input says, then prints `ok`.
const ACTOR: &str = r#"use std::hint::black_box;
use std::os::unix::process::CommandExt;
fn dive(depth: u32) -> u8 { let frame = black_box([1u8; 1000]); if depth == 0 { 0 } else { dive(depth - 1) ^ black_box(frame)[7] } }
fn nap() { std::thread::sleep(std::time::Duration::from_secs(300)) }
fn sleeper(own_group: bool) -> u32 {
    let mut command = std::process::Command::new(std::env::current_exe().unwrap());
    if own_group { command.process_group(0); }
    command.arg("child").spawn().unwrap().id()
}
fn main() {
    if std::env::args().len() > 1 { return nap(); }
    let line = std::io::stdin().lines().next().unwrap().unwrap();
    let (act, file) = line.split_once(' ').unwrap_or((&line, ""));
    match act {
        "wrong" => print!("not "),
        "spin" => loop { black_box(0); },
        "sleep" => nap(),
        "flood" => for _ in 0..400 { println!("{}", "x".repeat(1 << 20)) },
        "drip" => loop { println!("a line") },
        "eat" => drop(black_box((0..400).map(|_| vec![1u8; 1 << 20]).collect::<Vec<_>>())),
        "hold" => drop(black_box(vec![1u8; 30 << 20])),
        "panic" => print!("{}", black_box([0; 1])[line.len()]),
        "exit" => std::process::exit(3),
        "deep" => drop(black_box(dive(20_000))),
        "overflow" => drop(black_box(black_box(u8::MAX) + 1)),
        "noisy" => eprintln!("debugging"),
        "swarm" => { (0..80).for_each(|_| { sleeper(false); }); nap() }
        "stall" => { println!("{}", "x".repeat(1 << 20)); nap() }
        "fork" | "stay" => {
            std::fs::write(file, format!("{} {} {}.", std::process::id(), sleeper(false), sleeper(true))).unwrap();
            if act == "stay" { nap() }
        }
        _ => {}
    }
    println!("ok");
}
"#;

fn actor(acts: &[&str], settings: &str) -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ACTOR).write("@boj/1/problem.toml", settings);
    for (number, act) in acts.iter().enumerate() {
        fixture.case(
            "boj/1",
            &number.to_string(),
            &format!("{act} {}\n", fixture.path("ids").display()),
            "ok\n",
        );
    }
    fixture
}

fn are_all_gone(ids: &str) -> bool {
    ids.trim_end_matches('.').split(' ').all(|id| !Path::new("/proc").join(id).exists())
}

#[test]
fn time_runs_out_for_spinning_sleeping_and_dripping() {
    let fixture = actor(&["fine", "spin", "sleep", "drip", "stall"], "time_limit_ms = 300");
    let ran = fixture.run("test --json").exits(1).gives("verdict", "AC TLE TLE OLE OLE");
    assert!(ran.objects()[1]["time_ms"].as_u64().unwrap() >= 300);
    ran.tells("passed the time limit of 300 ms").tells("still waiting");
}

#[test]
fn the_other_verdicts() {
    let acts = ["wrong", "panic", "exit", "eat", "flood", "swarm", "deep", "hold", "noisy"];
    let fixture = actor(&acts, "time_limit_ms = 20000\nmemory_limit_mb = 200");
    let ran = fixture.run("test --json").exits(1).gives("verdict", "WA RE RE MLE OLE RE AC AC RE");
    let memory = |index: usize| ran.objects()[index]["memory_kb"].as_u64().unwrap() >> 10;
    assert!(memory(0) < 5 && (30..40).contains(&memory(7)) && memory(3) < 400, "{ran:?}");
    assert_eq!(ran.objects()[0].as_object().unwrap().len(), 5);
    ran.tells("line 1, word 1: expected `ok`, found `not`")
        .tells("input:\n        wrong ")
        .tells("panicked at crates/solutions/boj/1/main.rs:22:")
        .tells("exited with code 3");
}

#[test]
fn debug_finds_overflow_and_shows_the_caller_of_the_library() {
    let fixture = actor(&["overflow"], "");
    fixture.run("test").exits(0).prints("AC  boj/1: 1 of 1 case passed");
    fixture
        .run("test --debug")
        .exits(1)
        .prints("main.rs:25:")
        .prints("attempt to add with overflow");
    fixture.run("test --debug --memory-limit-mb 8 --json").exits(1).gives("verdict", "RE");
    fixture.write("@boj/1/main.rs", "fn main() {\n    algo::io::Input::stdin().read::<u8>();\n}\n");
    fixture
        .run("test --debug")
        .exits(1)
        .prints("crates/lib/io/src/")
        .prints("at crates/solutions/boj/1/main.rs:2:");
}

#[test]
fn a_compile_error_is_one_line_and_at_the_authors_place() {
    let fixture = actor(&["fine", "fine"], "");
    fixture.write("@boj/1/main.rs", "fn main() {\n    let _: u8 = algo::own();\n}\n");
    fixture.run("test --json").exits(1).gives("verdict", "CE").tells("boj/1/main.rs:2:17");
    fixture.write("@boj/1/main.rs", "fn main() {\n");
    fixture.run("test --json").exits(1).gives("verdict", "CE").tells("boj/1/main.rs:");
}

#[test]
fn no_process_is_left_behind() {
    let fixture = actor(&["fork"], "time_limit_ms = 100000");
    fixture.run("test").exits(0);
    assert!(are_all_gone(&fixture.read("ids")));

    fixture.case("boj/1", "0", &format!("stay {}", fixture.path("ids").display()), "ok");
    for signal in [libc::SIGINT, libc::SIGKILL] {
        fs::remove_file(fixture.path("ids")).unwrap();
        let mut command = fixture.command("test");
        // A test run that is a shell's background job would hand down an ignored SIGINT.
        // SAFETY: `signal` may be called between fork and exec.
        unsafe {
            command.process_group(0).pre_exec(|| {
                libc::signal(libc::SIGINT, libc::SIG_DFL);
                Ok(())
            })
        };
        let running = Running::start(command);
        wait_until(|| fixture.has("ids") && fixture.read("ids").ends_with('.'));
        assert!(!are_all_gone(&fixture.read("ids")));
        // To the whole group, as a terminal sends it.
        // SAFETY: the group is led by our own child, which has not been reaped.
        assert_eq!(unsafe { libc::killpg(running.child.id().cast_signed(), signal) }, 0);
        wait_until(|| are_all_gone(&fixture.read("ids")));
    }
}

#[test]
fn cases_are_normalised_and_generated_ones_run() {
    let fixture = Fixture::workspace();
    let show =
        "fn main() { println!(\"{:?}\", std::io::read_to_string(std::io::stdin()).unwrap()); }";
    fixture.write("@other/a/main.rs", show).case(
        "other/a",
        "1",
        "\u{feff} a  b \r\nc",
        "\u{feff}\" a  b \\nc\\n\"\r\n",
    );
    fixture.write("@other/a/problem.toml", "\u{feff}[generated]\r\nmax = { seed = 7 }");
    fixture.run("test").exits(2).tells("no generate.rs");
    fixture.write(
        "@other/a/generate.rs",
        "fn main() { assert_eq!(std::env::args().skip(1).collect::<String>(), \"7max\"); }",
    );
    fixture.run("test --json").exits(0).gives("case", "1 generated-max");
    fixture.write("@other/a/problem.toml", "[generated]\npath = { seed = 7 }");
    fixture
        .run("test")
        .exits(2)
        .tells("no fault of the solution")
        .tells("other/a/generate.rs:1:13");
    fixture.write("@other/a/problem.toml", "time_limt_ms = 5");
    fixture
        .run("test")
        .exits(2)
        .tells("problem.toml:1:1: unknown key `time_limt_ms`")
        .tells("`time_limit_ms`");
}

#[test]
fn any_cargo_project_is_judged_on_a_folder_of_cases() {
    let fixture = Fixture::empty();
    fixture.write("Cargo.toml", "[package]\nname = 'app'\nversion = '0.1.0'\nedition = '2021'\n");
    fixture.write("src/main.rs", ECHO).write("data/big.zip", "");
    fixture.run_in("src", "test").exits(2).tells("--cases DIR");
    fixture
        .run_in("src", "test --cases ../data")
        .exits(2)
        .tells("there is no case")
        .tells("big.zip");
    fixture
        .write("data/in/1.txt", "a")
        .write("data/out/1.txt", "a")
        .write("data/2.in", "a")
        .write("data/2.ans", "b");
    fixture
        .run_in("src", "test --cases ../data --json")
        .exits(1)
        .gives("verdict", "WA AC")
        .gives("problem", "app app")
        .tells("big.zip");
    let coloured = |name| {
        run(fixture.command("test --cases data").env("CLICOLOR_FORCE", "1").env(name, "1"), "")
    };
    assert!(
        coloured("OTHER").stdout.contains('\x1b') && !coloured("NO_COLOR").stdout.contains('\x1b')
    );
}

#[test]
fn the_stack_is_the_judges_and_not_the_callers() {
    let fixture = actor(&["deep"], "");
    fixture.run("test").exits(0);
    fixture
        .write("pasteup.toml", "[judges.boj]\nstack_mb = 8")
        .run("test")
        .exits(1)
        .prints("overflowed its stack");
    let in_thread = ACTOR
        .replace("fn main()", "fn main() { std::thread::spawn(act).join().unwrap() }\nfn act()");
    fixture.write("pasteup.toml", "").write("@boj/1/main.rs", &in_thread);
    run(fixture.command("test").env("RUST_MIN_STACK", "900000000"), "")
        .exits(1)
        .prints("overflowed its stack");
}

#[test]
fn standard_error_is_a_runtime_error_where_the_judge_says_so() {
    let fixture = actor(&["noisy", "panic"], "");
    let ran = fixture.run("test --json").exits(1).gives("verdict", "RE RE").tells("`debug!`");
    assert_eq!(ran.tells("panicked\n").stderr.matches("punishes_stderr = false").count(), 1);
    fixture.write("pasteup.toml", "[judges.boj]\npunishes_stderr = false");
    fixture.run("test --json").gives("verdict", "AC RE");
}

#[test]
fn a_low_limit_of_the_machine_is_not_the_solutions_fault() {
    let fixture = actor(&["fine", "deep", "flood"], "");
    fixture.run("test --case 0").exits(0);
    let under = |limit: &str, case: &str| {
        let line = format!("ulimit {limit} && exec \"$0\" test --case {case}");
        run(fixture.command_for("sh").args(["-c", &line, env!("CARGO_BIN_EXE_pasteup")]), "")
    };
    under("-s 8192", "0").exits(0);
    under("-s 8192", "1").exits(2).tells("hard limit on the stack is 8192 KB");
    under("-f 8192", "2").exits(2).tells("hard limit on the size of a file");
    under("-f 32", "2").exits(2).tells("the temporary folder");
}

#[test]
fn the_edition_can_be_chosen() {
    let fixture = Fixture::workspace();
    fixture
        .write("@boj/1/main.rs", "fn main() { let gen = 1; print!(\"{gen}\"); }")
        .case("boj/1", "1", "", "1");
    fixture.run("test --json --rustc rustc").exits(0);
    fixture.run("test --json --edition 2024").exits(1).gives("verdict", "CE");
    fixture.run("test --rustc ./none").exits(2).tells("none");
}
