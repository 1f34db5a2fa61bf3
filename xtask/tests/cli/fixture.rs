//! A throwaway workspace, and ways to run `pasteup` in it.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::path::{Path, PathBuf};
use std::process::{Child, Command, Stdio};
use std::sync::mpsc::{self, Receiver};
use std::time::Duration;

use serde_json::Value;
use tempfile::TempDir;

/// Only a test that has failed waits this long.
const PATIENCE: Duration = Duration::from_secs(90);

/// Prints its input.
pub const ECHO: &str =
    "fn main() { std::io::copy(&mut std::io::stdin(), &mut std::io::stdout()).unwrap(); }\n";

pub fn repository() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().unwrap()
}

pub struct Fixture {
    pub root: PathBuf,
    _folder: TempDir,
}

#[derive(Debug)]
pub struct Ran {
    pub code: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Fixture {
    /// An empty folder, whose path has a space and Korean letters.
    pub fn empty() -> Self {
        let folder = tempfile::tempdir().unwrap();
        let root = folder.path().canonicalize().unwrap().join("내 풀이");
        fs::create_dir(&root).unwrap();
        Self { root, _folder: folder }
    }

    /// A workspace whose facade has a few of the library's crates, and `own()`, which is 1.
    pub fn workspace() -> Self {
        let fixture = Self::empty();
        let mut manifest =
            "[package]\nname = 'algo'\nversion = '0.0.0'\nedition = '2021'\n[dependencies]\n"
                .to_owned();
        let mut facade = "pub fn own() -> usize { 1 }\npub fn unused() {}\n".to_owned();
        facade += "pub mod prelude { pub use algo_io::*; }\n";
        for name in ["io", "check", "generate", "leetcode"] {
            manifest +=
                &format!("algo-{name}.path = {:?}\n", repository().join("crates/lib").join(name));
            facade += &format!("pub extern crate algo_{name} as {name};\n");
        }
        fixture
            .write("crates/lib/algo/Cargo.toml", &manifest)
            .write("crates/lib/algo/src/lib.rs", &facade);
        fixture.write("crates/solutions/.gitkeep", "").write(
            "Cargo.toml",
            "[workspace]\nmembers = ['crates/*/*/src/..']\nresolver = '2'\n\
             [workspace.package]\nversion = '0.0.0'\nedition = '2021'\nrust-version = '1.70'\n",
        );
        fixture
    }

    /// `@boj/1` is short for `crates/solutions/boj/1`.
    pub fn path(&self, name: &str) -> PathBuf {
        self.root.join(name.replace('@', "crates/solutions/"))
    }

    pub fn write(&self, name: &str, text: &str) -> &Self {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
        self
    }

    pub fn case(&self, problem: &str, name: &str, input: &str, answer: &str) -> &Self {
        self.write(&format!("@{problem}/cases/{name}.in"), input);
        self.write(&format!("@{problem}/cases/{name}.out"), answer)
    }

    /// Makes a shell script in `bin`, which is first on the `PATH` of every command.
    #[cfg(unix)]
    pub fn script(&self, name: &str, body: &str) -> &Self {
        use std::os::unix::fs::PermissionsExt;
        let name = format!("bin/{name}");
        self.write(&name, &format!("#!/bin/sh\n{body}\n"));
        fs::set_permissions(self.path(&name), fs::Permissions::from_mode(0o755)).unwrap();
        self
    }

    #[track_caller]
    pub fn read(&self, name: &str) -> String {
        fs::read_to_string(self.path(name)).expect(name)
    }

    pub fn has(&self, name: &str) -> bool {
        self.path(name).exists()
    }

    pub fn command_for(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command.current_dir(&self.root).env("CARGO_NET_OFFLINE", "true");
        command.env("XDG_STATE_HOME", self.root.with_file_name("state"));
        let path = std::env::var_os("PATH").unwrap();
        let folders = [self.path("bin")].into_iter().chain(std::env::split_paths(&path));
        command.env("PATH", std::env::join_paths(folders).unwrap());
        for name in [
            "CARGO_PKG_NAME",
            "CARGO_TARGET_DIR",
            "CLICOLOR_FORCE",
            "NO_COLOR",
            "SSH_CONNECTION",
            "SSH_TTY",
            "TMUX",
            "VISUAL",
            "EDITOR",
            "BROWSER",
        ] {
            command.env_remove(name);
        }
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
        command
    }

    /// `line` is split at its spaces.
    pub fn command(&self, line: &str) -> Command {
        let mut command = self.command_for(env!("CARGO_BIN_EXE_pasteup"));
        command.args(line.split_whitespace());
        command
    }

    pub fn run(&self, line: &str) -> Ran {
        run(&mut self.command(line), "")
    }

    pub fn run_in(&self, folder: &str, line: &str) -> Ran {
        run(self.command(line).current_dir(self.path(folder)), "")
    }

    pub fn start(&self, line: &str) -> Running {
        Running::start(self.command(line))
    }
}

pub fn run(command: &mut Command, input: &str) -> Ran {
    let mut child = command.spawn().unwrap();
    child.stdin.take().unwrap().write_all(input.as_bytes()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [stdout, stderr] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    Ran { code: output.status.code(), stdout, stderr }
}

impl Ran {
    #[track_caller]
    pub fn exits(self, code: i32) -> Self {
        assert_eq!(self.code, Some(code), "\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn prints(self, text: &str) -> Self {
        assert!(self.stdout.contains(text), "no {text:?} in\n{}\n{}", self.stdout, self.stderr);
        self
    }

    #[track_caller]
    pub fn tells(self, text: &str) -> Self {
        assert!(self.stderr.contains(text), "no {text:?} in\n{}", self.stderr);
        self
    }

    /// The lines of `--json`.
    pub fn objects(&self) -> Vec<Value> {
        self.stdout.lines().map(|line| serde_json::from_str(line).expect(line)).collect()
    }

    /// Holds the values of `key` in those lines against `expected`, which has spaces between them.
    #[track_caller]
    pub fn gives(self, key: &str, expected: &str) -> Self {
        let found: Vec<_> =
            self.objects().iter().map(|line| line[key].as_str().unwrap().to_owned()).collect();
        assert_eq!(found.join(" "), expected, "\n{}\n{}", self.stdout, self.stderr);
        self
    }
}

/// A command in the background, which is killed on drop.
pub struct Running {
    pub child: Child,
    lines: Receiver<String>,
}

impl Running {
    pub fn start(mut command: Command) -> Self {
        let (reader, writer) = std::io::pipe().unwrap();
        let child = command.stdout(writer.try_clone().unwrap()).stderr(writer).spawn().unwrap();
        let (sender, lines) = mpsc::channel();
        std::thread::spawn(move || {
            BufReader::new(reader)
                .lines()
                .map_while(Result::ok)
                .try_for_each(|line| sender.send(line))
        });
        Self { child, lines }
    }

    /// The next line, on either stream.
    #[track_caller]
    pub fn line(&self) -> String {
        self.lines.recv_timeout(PATIENCE).unwrap()
    }

    /// Skips to the next line that holds `text`, on either stream.
    #[track_caller]
    pub fn expect(&self, text: &str) -> String {
        let mut skipped = String::new();
        while let Ok(line) = self.lines.recv_timeout(PATIENCE) {
            if line.contains(text) {
                return line;
            }
            skipped += &(line + "\n");
        }
        panic!("no {text:?} in\n{skipped}");
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        let _ = self.child.kill().and_then(|()| self.child.wait());
    }
}

#[cfg(unix)]
#[track_caller]
pub fn wait_until(mut holds: impl FnMut() -> bool) {
    let start = std::time::Instant::now();
    while !holds() {
        assert!(start.elapsed() < PATIENCE, "it never came to hold");
        std::thread::sleep(Duration::from_millis(5));
    }
}
