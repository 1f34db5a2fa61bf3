//! The snapshot suite fails when it should, on a small workspace.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use tempfile::TempDir;

const PROBLEM: &str = "crates/solutions/boj/1";
const LIBRARY: &str = "crates/lib/algo/src/lib.rs";
const SUBMISSION: &str = "submissions/boj/1/main.rs";
const SOLUTION: &str = "fn main() {\n    let line = std::io::stdin().lines().next().unwrap().unwrap();\n    \
                        println!(\"{}\", algo::double(line.parse().unwrap()));\n}\n";

/// With this set, the first test below is a child of itself, with a role to play in that workspace.
const ROLE: &str = "PASTEUP_TEST_ROLE";

struct Workspace(TempDir);

impl Workspace {
    fn with_library() -> Self {
        let workspace = Self(tempfile::tempdir().unwrap());
        workspace.write(
            "Cargo.toml",
            "[workspace]\nmembers = ['crates/*/*/src/..']\nresolver = '2'\n\
         [workspace.package]\nversion = '0.0.0'\nedition = '2021'\nrust-version = '1.70'\n",
        );
        workspace
            .write("crates/lib/algo/Cargo.toml", "[package]\nname = 'algo'\nedition = '2021'\n");
        workspace.write(LIBRARY, "pub fn double(n: u32) -> u32 { 2 * n }\n");
        workspace
    }

    fn write(&self, name: &str, text: &str) {
        let path = self.0.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, text).unwrap();
    }

    /// Runs the helper in a process of its own, as insta reads its settings only once.
    fn play(&self, role: &str, update: &str) -> Result<String, String> {
        let mut child = Command::new(env::current_exe().unwrap());
        child
            .args(["--exact", "only_right_answers_and_current_files_pass"])
            .current_dir(self.0.path());
        child
            .env(ROLE, role)
            .env("INSTA_UPDATE", update)
            .env_remove("INSTA_FORCE_PASS")
            .env_remove("CARGO_TARGET_DIR");
        let output = child.output().unwrap();
        let said = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        if output.status.success() { Ok(said) } else { Err(said) }
    }

    #[track_caller]
    fn fails(&self, role: &str, update: &str, cause: &str) {
        let said = self.play(role, update).unwrap_err();
        assert!(said.contains(cause), "no {cause:?} in\n{said}");
    }

    /// Fails for `cause` while the file holds `text`, even with every snapshot accepted.
    #[track_caller]
    fn fails_with(&self, name: &str, text: &str, cause: &str) {
        let old = fs::read_to_string(self.0.path().join(name)).unwrap();
        self.write(name, text);
        self.fails("boj/1", "always", cause);
        self.write(name, &old);
    }
}

#[test]
fn only_right_answers_and_current_files_pass() {
    match env::var(ROLE).as_deref() {
        Ok("bundle") => {
            return assert_eq!(
                pasteup::run(["pasteup", "bundle"]),
                std::process::ExitCode::SUCCESS
            );
        }
        Ok("new") => {
            return assert_eq!(
                pasteup::run(["pasteup", "new", "boj/2"]),
                std::process::ExitCode::SUCCESS
            );
        }
        Ok("tree") => return pasteup_suite::check_tree(env::current_dir().unwrap()),
        Ok(submission) => return pasteup_suite::check(env::current_dir().unwrap(), submission),
        Err(_) => {}
    }
    let workspace = Workspace::with_library();
    let in_problem = |name: &str| format!("{PROBLEM}/{name}");
    for (name, text) in [
        ("main.rs", SOLUTION),
        ("cases/1.in", "3"),
        ("cases/1.out", "6"),
        ("cases/1.wrong", "7"),
        ("cases/2.in", "5"),
    ] {
        workspace.write(&in_problem(name), text);
    }
    workspace.play("bundle", "no").unwrap();
    workspace.fails("boj/1", "no", "snapshot assertion");
    workspace.play("boj/1", "always").unwrap();
    let snapshot =
        || fs::read_to_string(workspace.0.path().join(in_problem("snapshots/boj-1.snap"))).unwrap();
    assert!(snapshot().ends_with("== 1\n6\n== 2\n10\n"), "{}", snapshot());

    workspace.fails_with(
        &in_problem("main.rs"),
        &SOLUTION.replace("algo::", "1 + algo::"),
        "expected `6`, found `7`",
    );
    workspace.fails_with(
        LIBRARY,
        "pub fn double(n: u32) -> u32 { n * n }\n",
        "expected `6`, found `9`",
    );
    workspace.fails_with(SUBMISSION, "fn main() {}\n", "is stale");
    workspace.fails_with(&in_problem("cases/1.wrong"), "6", "is meant to be wrong");
    assert!(snapshot().ends_with("== 1\n6\n== 2\n10\n"));
    workspace.play("boj/1", "no").unwrap();

    // A case with no answer has only its snapshot.
    workspace.write(&in_problem("cases/2.in"), "6");
    workspace.fails("boj/1", "no", "snapshot assertion");

    workspace.play("new", "no").unwrap();
    assert!(workspace.play("boj/2", "no").unwrap().contains("boj/2 is unsolved, and skipped"));
    workspace.play("tree", "no").unwrap();
    fs::remove_dir_all(workspace.0.path().join(PROBLEM)).unwrap();
    workspace.fails("tree", "no", &format!("orphaned: {SUBMISSION}"));
}

#[test]
fn generators_share_a_program_and_each_does_its_own_work() {
    let workspace = Workspace::with_library();
    let file = |id: u32, name: &str| format!("crates/solutions/boj/{id}/{name}");
    for id in 1..=3 {
        workspace.write(&file(id, "main.rs"), SOLUTION);
        workspace.write(&file(id, "problem.toml"), "[generated]\nmax = { seed = 7 }\n");
        let seed = "std::env::args().nth(1).unwrap()";
        let generator = format!("//! Docs.\nfn main() {{ println!(\"{id}{{}}\", {seed}) }} // end");
        workspace.write(&file(id, "generate.rs"), &generator);
    }
    workspace.play("bundle", "no").unwrap();
    let printed = |id: u32| {
        workspace.play(&format!("boj/{id}"), "always").unwrap();
        let snapshot = workspace.0.path().join(file(id, &format!("snapshots/boj-{id}.snap")));
        fs::read_to_string(snapshot).unwrap().lines().last().unwrap().to_owned()
    };
    assert_eq!([1, 2, 3].map(printed), ["34", "54", "74"]);
    let programs = fs::read_dir(workspace.0.path().join("target/pasteup/programs")).unwrap();
    assert_eq!(programs.count(), 3 + 1);

    workspace.fails_with(&file(1, "generate.rs"), "\nfn main() { todo!() }", "1/generate.rs:2:13");
    // As a module, it would not compile.
    workspace.write(
        &file(2, "generate.rs"),
        "const N: u8 = 4;\nfn main() { println!(\"{}\", crate::N) }",
    );
    assert_eq!([1, 2].map(printed), ["34", "8"]);
}

#[test]
fn a_new_folder_gets_a_test_with_its_id_in_the_name() {
    let workspace = Workspace(tempfile::tempdir().unwrap());
    let (root, script) =
        (workspace.0.path(), Path::new(env!("CARGO_MANIFEST_DIR")).join("build.rs"));
    let mut rustc = Command::new(env::var_os("RUSTC").unwrap_or("rustc".into()));
    assert!(
        rustc
            .arg("--edition=2021")
            .arg(script)
            .arg("--out-dir")
            .arg(root)
            .status()
            .unwrap()
            .success()
    );
    let tests = || {
        let ran = Command::new(root.join("build"))
            .current_dir(root)
            .env("OUT_DIR", root)
            .output()
            .unwrap();
        assert_eq!(ran.stdout, b"cargo:rerun-if-changed=crates/solutions\n");
        let text = fs::read_to_string(root.join("submissions.rs")).unwrap();
        text.lines()
            .filter_map(|line| Some(line.strip_prefix("fn ")?.split('(').next()?.to_owned()))
            .collect::<Vec<_>>()
    };
    assert!(tests().is_empty());
    for file in [
        "2193/main.rs",
        "2193/alt/top-down.rs",
        "2193/alt/top_down.rs",
        "2193/generate.rs",
        "src/lib.rs",
    ] {
        workspace.write(&format!("crates/solutions/boj/{file}"), "");
    }
    assert_eq!(tests(), ["boj_2193", "boj_2193_top_down", "_boj_2193_top_down"]);
}
