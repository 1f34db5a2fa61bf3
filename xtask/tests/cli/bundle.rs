//! `bundle`, and how problems are found and named.

use std::fs;

use crate::fixture::{ECHO, Fixture, run};

const ONE: &str = "fn main() { println!(\"{}\", algo::own()); }\n";

fn two_problems() -> Fixture {
    let fixture = Fixture::workspace();
    fixture
        .write("@boj/2193/main.rs", ONE)
        .write("@boj/2193/alt/top-down.rs", ECHO)
        .write("@other/sum/main.rs", ECHO);
    fixture
}

#[test]
fn check_reports_and_bundle_mends() {
    let fixture = two_problems();
    fixture.run("bundle --check").exits(1).prints("missing: crates/solutions/boj/Cargo.toml");
    assert!(!fixture.has("@boj/Cargo.toml") && !fixture.has("submissions"));
    fixture.run("bundle").exits(0).prints("wrote submissions/boj/2193-top-down/main.rs");
    assert!(fixture.read("@boj/Cargo.toml").ends_with(
        "name = \"boj-2193-top-down\"\npath = \"2193/alt/top-down.rs\"\ntest = false\n"
    ));
    assert_eq!(fixture.run("bundle").exits(0).stdout, "");
    let crlf = fixture.read("submissions/other/sum/main.rs").replace('\n', "\r\n");
    fixture.write("submissions/other/sum/main.rs", &crlf).run("bundle --check").exits(0);

    fixture.write("@boj/2193/main.rs", ECHO);
    fs::rename(fixture.path("@other/sum"), fixture.path("@other/total")).unwrap();
    let ran = fixture.run("bundle --check").exits(1).prints("stale: submissions/boj/2193/main.rs");
    ran.prints("missing: submissions/other/total/")
        .prints("orphaned: submissions/other/sum/")
        .prints("other/Cargo.toml");
    fixture
        .write("submissions/boj/mine/main.rs", ECHO)
        .run("bundle")
        .exits(0)
        .tells("pasteup did not write it");
    assert!(
        !fixture.has("submissions/other/sum") && !fixture.read("@other/Cargo.toml").contains("sum")
    );
    fs::remove_dir_all(fixture.path("submissions/boj/mine")).unwrap();
    fixture.run("bundle --check").exits(0);
}

#[test]
fn a_failed_bundle_leaves_the_old_submission() {
    let fixture = two_problems();
    fixture.run("bundle").exits(0);
    let old = fixture.read("submissions/boj/2193/main.rs");
    fixture
        .write("@boj/2193/main.rs", "fn main() {\n    missing();\n}\n")
        .write("@other/sum/main.rs", ONE);
    fixture
        .run("bundle")
        .exits(2)
        .tells("boj/2193/main.rs:2:5")
        .prints("wrote submissions/other/sum");
    assert_eq!(fixture.read("submissions/boj/2193/main.rs"), old);
    fixture
        .run("bundle 2193 --stdout --no-verify")
        .exits(0)
        .prints("missing();")
        .tells("skips the comparison");
}

#[test]
fn a_problem_has_many_names() {
    let fixture = two_problems();
    fixture.write("@other/sum/problem.toml", "url = 'https://example.org/task/1'\ntitle = 'A Sum'");
    fixture.case("boj/2193", "1", "1", "1").case("other/sum", "1", "1", "1");
    for (folder, typed, meant) in [
        ("", "", "boj/2193 boj/2193-top-down other/sum"),
        ("", "boj", "boj/2193 boj/2193-top-down"),
        ("", "2193 boj/2193 sum", "boj/2193 other/sum"),
        ("", "2193-top-down", "boj/2193-top-down"),
        ("", "https://www.acmicpc.net/problem/2193", "boj/2193"),
        ("", "http://example.org/task/1/", "other/sum"),
        ("", "crates/solutions/other/sum/", "other/sum"),
        ("@boj/2193/cases", "", "boj/2193"),
        ("@boj/2193", "alt/top-down.rs", "boj/2193-top-down"),
    ] {
        fixture.run_in(folder, &format!("test --json {typed}")).exits(0).gives("problem", meant);
    }
    fixture.run("list").exits(0).prints("A Sum").prints("(variants: top-down)");
    assert_eq!(run(&mut fixture.command("run sum"), "as typed").exits(0).stdout, "as typed");
    fixture.run("bundle boj/2139").exits(2).tells("the nearest are `boj/2193`");
    fixture.run("bundle --stdout").exits(2).tells("one submission");
    fixture
        .write("@other/2193/main.rs", ECHO)
        .run("bundle 2193")
        .exits(2)
        .tells("`boj/2193` or `other/2193`");
    fixture
        .write("@boj/2193-top-down/main.rs", ECHO)
        .run("bundle")
        .exits(2)
        .tells("would both be called `boj-2193-top-down`");
}

#[test]
fn a_clash_of_names_stops_no_other_solution() {
    let fixture = two_problems();
    fixture.write("@boj/2193/generate.rs", "fn main() {}").write("@boj/2193-generate/main.rs", ONE);
    fixture
        .write("@boj/2193-top-down/main.rs", ONE)
        .write("@2024/a.b/main.rs", ONE)
        .write("@2024/a_b/main.rs", ONE);
    fixture
        .run("bundle")
        .exits(2)
        .tells("alt/top-down.rs")
        .prints("boj/2193-generate/")
        .prints("2024/a.b/");
    assert!(fixture.read("submissions/boj/2193-top-down/main.rs").contains(ONE));
    fixture.run("bundle sum 2193-generate").exits(0);
    fixture.run("test crates/solutions/boj/2193/alt/top-down.rs").exits(2).tells("rename it");
}

#[cfg(unix)]
#[test]
fn only_a_bundle_is_overwritten_and_it_keeps_its_mode() {
    use std::os::unix::fs::{PermissionsExt, symlink};

    let (fixture, file) = (two_problems(), "submissions/other/sum/main.rs");
    fixture.write(file, "// Mine.\n").run("bundle sum").exits(2).tells("will not overwrite");
    assert_eq!(fixture.read(file), "// Mine.\n");

    // Even a solution that was once pasted back from a bundle.
    let pasted = fixture.run("bundle sum --stdout").stdout;
    fixture.write("@other/sum/main.rs", &pasted);
    fs::remove_dir_all(fixture.path("submissions/other/sum")).unwrap();
    symlink(fixture.path("@other/sum"), fixture.path("submissions/other/sum")).unwrap();
    fixture.run("bundle sum").exits(2).tells("will not overwrite");
    assert_eq!(fixture.read("@other/sum/main.rs"), pasted);

    fixture.write("README.md", "Mine.").case("boj/2193", "1", "1", "1");
    for kept in ["README.md", "crates/solutions/boj/2193/cases/1.in"] {
        fixture.run(&format!("bundle 2193 -o {kept}")).exits(2).tells("will not overwrite");
    }
    let file = fixture.path("submissions/boj/2193/main.rs");
    fixture.run("bundle 2193").exits(0);
    fs::set_permissions(&file, fs::Permissions::from_mode(0o640)).unwrap();
    fixture.write("@boj/2193/main.rs", ECHO).run("bundle 2193").exits(0).prints("wrote");
    assert_eq!(file.metadata().unwrap().permissions().mode() & 0o777, 0o640);
}

#[test]
fn a_file_to_paste_is_never_quietly_stale_or_wrong() {
    let fixture = two_problems();
    fixture.case("boj/2193", "1", "5", "5").run("test 2193").exits(1);
    fixture.run("bundle 2193").exits(0).tells("boj/2193 fails 1 of 1 case");
    fixture.write("@boj/2193/main.rs", ECHO);
    fixture.run("test 2193 --debug").exits(0).tells("2193/main.rs is left as it was, and is stale");
    fixture.run("bundle 2193 --check").exits(1);
    fixture.run("test 2193").exits(0);
    fixture.run("bundle 2193 --check").exits(0);
    assert!(!fixture.run("bundle 2193").exits(0).stderr.contains("fails"));
    assert_eq!(fixture.run("test 2193").exits(0).stderr, "");
}

#[test]
fn looking_writes_nothing() {
    let fixture = two_problems();
    fixture.run("list").exits(0);
    assert!(!fixture.has("@boj/Cargo.toml") && !fixture.has("target"));
}

#[test]
fn the_flags_shape_the_text() {
    let fixture = two_problems();
    let text = |flags: &str| fixture.run(&format!("bundle 2193 --stdout {flags}")).exits(0).stdout;
    let whole = text("--no-prune");
    assert!(whole.contains("fn unused") && !text("").contains("fn unused"));
    assert!(text("--no-prune --minify").len() < whole.len());
    assert!(!fixture.has("submissions"));
}

#[test]
fn any_cargo_project_is_bundled_and_no_source_is_overwritten() {
    let fixture = Fixture::empty();
    fixture.run("bundle").exits(2).tells("no Cargo.toml");
    fixture.write("Cargo.toml", "[package]\nname = 'app'\nversion = '0.1.0'\nedition = '2021'\n");
    fixture.write("src/main.rs", ECHO).run_in("src", "bundle").exits(0).prints(ECHO);
    fixture.write("src/bin/b.rs", "fn main() { /* b */ }\n");
    for _ in 0..2 {
        fixture.run("bundle --manifest-path Cargo.toml --bin b --judge boj -o out.rs").exits(0);
    }
    assert!(fixture.read("out.rs").contains("/* b */"));
    fixture.run("bundle --bin app -o out.rs --check").exits(1).prints("stale: out.rs");
    for source in ["src/main.rs", "src/bin/b.rs", "Cargo.toml"] {
        let before = fixture.read(source);
        fixture.run(&format!("bundle --bin b -o {source}")).exits(2).tells("will not overwrite");
        assert_eq!(fixture.read(source), before);
    }
}

#[cfg(target_os = "linux")]
#[test]
fn copy_goes_to_the_clipboard_program_or_over_ssh_to_the_terminal() {
    use std::io::Read;
    use std::os::fd::FromRawFd;
    use std::ptr::{null, null_mut};

    use base64::prelude::{BASE64_STANDARD, Engine};

    let fixture = two_problems();
    fixture.script("pbcopy", "cat > clipboard");
    let text = fixture.run("bundle sum --stdout").stdout;
    fixture.run("bundle sum --copy").exits(0).tells("copied");
    assert_eq!(fixture.read("clipboard"), text);

    fixture.script("tmux", "echo \"$@\" > buffer; cat >> buffer");
    let mut in_tmux = fixture.command("bundle sum --copy");
    run(in_tmux.env("SSH_TTY", "yes").env("TMUX", "yes"), "").exits(0).tells("tmux's buffer");
    assert_eq!(fixture.read("buffer"), format!("load-buffer -w -\n{text}"));

    let (mut ours, mut theirs) = (0, 0);
    // SAFETY: `openpty` fills in two new descriptors, which we then own.
    let [mut screen, terminal] = unsafe {
        assert_eq!(libc::openpty(&mut ours, &mut theirs, null_mut(), null(), null()), 0);
        [fs::File::from_raw_fd(ours), fs::File::from_raw_fd(theirs)]
    };
    run(
        fixture
            .command("bundle sum --copy")
            .env("SSH_TTY", "yes")
            .stderr(terminal.try_clone().unwrap()),
        "",
    )
    .exits(0);
    let expected = format!("\x1b]52;c;{}\x07", BASE64_STANDARD.encode(text));
    // A slow machine shows its progress first.
    drop(terminal);
    let mut sent = Vec::new();
    _ = screen.read_to_end(&mut sent);
    assert!(String::from_utf8_lossy(&sent).contains(&expected), "{}", sent.escape_ascii());
}

#[test]
fn a_fresh_clone_needs_no_compiler_until_an_input_or_a_submission_changes() {
    let fixture = two_problems();
    fixture.write("@other/sum/main.rs", "mod own;\nfn main() { own::used(); }\n");
    fixture.write("crates/lib/algo/Cargo.toml", "[package]\nname = 'algo'\nedition = '2021'\n");
    fixture.write("crates/lib/algo/src/lib.rs", "pub fn own() -> usize { 1 }\n");
    fixture.write("@other/sum/own.rs", "pub fn used() {}\npub fn idle() {}\n");
    fixture.run("bundle").exits(0);
    let text = fixture.read("submissions/other/sum/main.rs");
    assert!(text.contains("fn used") && !text.contains("fn idle"), "{text}");
    let without_compiler = |line: &str| {
        _ = fs::remove_dir_all(fixture.path("target"));
        run(fixture.command(line).env("CARGO", "absent").env("RUSTC", "absent"), "").code
    };
    assert_eq!(["bundle", "bundle --check"].map(without_compiler), [Some(0), Some(2)]);
    let inputs =
        ["@other/sum/main.rs", "@other/sum/own.rs", "crates/lib/algo/src/lib.rs", "Cargo.toml"];
    for file in inputs.into_iter().chain(["submissions/other/sum/main.rs"]) {
        let old = fixture.read(file);
        fixture.write(file, &format!("{old}\n"));
        assert_eq!(without_compiler("bundle"), Some(2), "{file}");
        fixture.write(file, &old.replace('\n', "\r\n"));
        assert_eq!(without_compiler("bundle"), Some(0), "{file}");
    }
}

#[test]
fn a_command_for_one_problem_leaves_the_others_orphans() {
    let fixture = two_problems();
    fixture.run("bundle").exits(0);
    fs::remove_dir_all(fixture.path("@other/sum")).unwrap();
    fixture.run("bundle 2193").exits(0);
    assert!(fixture.has("submissions/other/sum/main.rs"));
    fixture.run("bundle").exits(0);
    assert!(!fixture.has("submissions/other/sum/main.rs"));
}
