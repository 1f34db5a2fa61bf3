//! Runs that are killed, that run side by side, whose writes fail, or whose cache is damaged.

use std::fs;
use std::io::Write;
use std::net::TcpStream;
use std::path::{Path, PathBuf};
use std::time::Duration;

use crate::fixture::{ECHO, Fixture, Ran, run};
use crate::listen::{listen, request, send};

fn files_below(folder: &Path) -> Vec<PathBuf> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths.flat_map(|path| if path.is_dir() { files_below(&path) } else { vec![path] }).collect()
}

/// A page whose one sample is 200 KB.
fn long_page() -> String {
    format!("예제 입력 1\n{}예제 출력 1\n1\n", "1\n".repeat(100_000))
}

/// Runs `line` where no file may grow past 16 blocks.
fn with_small_files(fixture: &Fixture, line: &str) -> Ran {
    let script = format!("ulimit -f 16 && exec \"$0\" {line}");
    run(fixture.command_for("sh").args(["-c", &script, env!("CARGO_BIN_EXE_pasteup")]), "")
}

#[test]
fn a_failed_write_is_reported_and_loses_nothing() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ECHO).case("boj/1", "1", "1", "1").run("bundle").exits(0);
    let old = fixture.read("submissions/boj/1/main.rs");
    fixture
        .write("@boj/1/main.rs", &("// A long editorial.\n".repeat(2000) + ECHO))
        .write("page.txt", &long_page());
    with_small_files(&fixture, "bundle --no-verify")
        .exits(2)
        .tells("cannot write submissions/boj/1/main.rs");
    with_small_files(&fixture, "bundle").exits(2);
    with_small_files(&fixture, "test --json").exits(2).gives("verdict", "");
    with_small_files(&fixture, "new boj/2 --from page.txt")
        .exits(2)
        .tells("cannot write crates/solutions/boj/2");
    assert!(fixture.read("submissions/boj/1/main.rs") == old && !fixture.has("@boj/2"));
    assert!(
        !files_below(&fixture.root).iter().any(|path| path.to_string_lossy().contains(".pasteup-"))
    );
    for line in ["bundle", "test", "new boj/2 --from page.txt"] {
        fixture.run(line).exits(0);
    }
}

#[test]
fn a_killed_run_leaves_whole_files_and_the_next_one_recovers() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ECHO).write("page.txt", &long_page()).run("bundle").exits(0);
    for round in 0..12 {
        let id = round + 2;
        fixture.write("@boj/1/main.rs", &format!("// Round {round}.\n{ECHO}// The end.\n"));
        let runs =
            [fixture.start("bundle 1"), fixture.start(&format!("new boj/{id} --from page.txt"))];
        std::thread::sleep(Duration::from_millis(round * round));
        drop(runs);
        assert!(fixture.read("submissions/boj/1/main.rs").contains(ECHO));
        assert!(
            !fixture.has(&format!("@boj/{id}"))
                || fixture.read(&format!("@boj/{id}/cases/1.in")).len() == 200_000
        );
        fixture.run(&format!("new boj/{id} --from page.txt")).exits(0);
    }
    let (running, address) = listen(&fixture);
    let post = request("a", "https://www.acmicpc.net/problem/99");
    TcpStream::connect(&address).unwrap().write_all(post.as_bytes()).unwrap();
    drop(running);
    let (_running, address) = listen(&fixture);
    assert_eq!(send(&address, &post), 200);
    assert_eq!(files_below(&fixture.path("@boj/99")).len(), 4);
    fixture.run("bundle 1").exits(0);
    fixture.run("bundle --check").exits(0);
}

#[test]
fn runs_side_by_side_all_succeed() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ECHO).case("boj/1", "1", "1", "1");
    std::thread::scope(|scope| {
        for line in
            ["bundle 1", "bundle 1", "test 1", "test 1", "new boj/2", "new boj/3", "new other/a"]
        {
            scope.spawn(|| fixture.run(line).exits(0));
        }
    });
    fixture.run("bundle --check").exits(0);
}

#[test]
fn nothing_is_compiled_twice_unless_the_cache_is_damaged() {
    let fixture = Fixture::workspace();
    fixture.write("@boj/1/main.rs", ECHO).case("boj/1", "1", "1", "1");
    let programs = || {
        let inode = |path: &PathBuf| std::os::unix::fs::MetadataExt::ino(&path.metadata().unwrap());
        fixture.run("test").exits(0);
        files_below(&fixture.path("target/pasteup/programs")).iter().map(inode).collect::<Vec<_>>()
    };
    assert_eq!(programs(), programs());
    fixture.run("bundle").exits(0);
    let cut_short = |path: &Path| fs::write(path, &fs::read(path).unwrap()[..20]).unwrap();
    let make_folder =
        |path: &Path| fs::remove_file(path).and_then(|()| fs::create_dir(path)).unwrap();
    let unrunnable = |path: &Path| {
        fs::set_permissions(path, std::os::unix::fs::PermissionsExt::from_mode(0o644)).unwrap()
    };
    for damage in [cut_short, unrunnable, make_folder] {
        files_below(&fixture.path("target/pasteup")).iter().for_each(|path| damage(path));
        fixture.run("test").exits(0);
        fixture.run("bundle --check").exits(0);
    }
    fs::remove_dir_all(fixture.path("target/pasteup")).unwrap();
    fixture.write("target/pasteup", "not a folder").run("test").exits(0);
}
