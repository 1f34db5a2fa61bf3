//! The manual's examples, run as they are written.
//!
//! A block that follows "`FILE`:" is saved as that file. In a `console` block, each `$` line must
//! print the lines below it, apart from the figures that are measured.

use std::fs;
use std::path::Path;

use regex_lite::Regex;
use serde_json::json;

use crate::fixture::{Fixture, Running, repository, run, wait_until};
use crate::listen::post;
use crate::round::{poll, port};

struct Reader {
    fixture: Fixture,
    /// A `listen` or a `watch` that is running, and its address.
    background: Option<(Running, String)>,
}

/// `text` without what differs from run to run, and from one version of the library to the next.
fn masked(text: &str) -> String {
    let figures = Regex::new(r" *[\d.]+ (ms|MB)|\(\d+ bytes\)|(port |127.0.0.1:)\d+").unwrap();
    figures.replace_all(text.trim_end(), " #").into_owned()
}

impl Reader {
    fn follow(page: &str) {
        let fixture = Fixture::empty();
        fixture.run("init .").exits(0);
        fixture.script("pbcopy", "cat > /dev/null").script("xdg-open", "");
        std::os::unix::fs::symlink(env!("CARGO_BIN_EXE_pasteup"), fixture.path("bin/pasteup"))
            .unwrap();
        let mut reader = Self { fixture, background: None };
        let text =
            fs::read_to_string(repository().join("docs").join(page)).unwrap().replace("\r\n", "\n");
        assert!(text.contains("```console"));
        for pair in text.split("```").collect::<Vec<_>>().chunks_exact(2) {
            let (language, block) = pair[1].split_once('\n').unwrap();
            if language == "console" {
                reader.session(block);
            } else if let Some(before) = pair[0].trim_end().strip_suffix("`:") {
                let file = before.rsplit('`').next().unwrap();
                if Path::new(file).extension().is_some() {
                    reader
                        .fixture
                        .write(".draft", block)
                        .write(&Path::new(file).with_file_name(".keep").to_string_lossy(), "");
                    fs::rename(reader.fixture.path(".draft"), reader.fixture.path(file)).unwrap();
                }
            }
        }
    }

    fn session(&mut self, block: &str) {
        let block = format!("\n{block}");
        let mut steps = block.split("\n$ ");
        self.hear(steps.next().unwrap().trim());
        for step in steps {
            let (line, printed) = step.split_once('\n').unwrap_or((step, ""));
            match line
                .strip_prefix("pasteup ")
                .filter(|it| it.starts_with("watch") || it.starts_with("listen"))
            {
                Some(words) => self.start(words, printed),
                None => self.run(line, printed),
            }
        }
    }

    fn run(&self, line: &str, printed: &str) {
        let address = self.background.as_ref().map(|it| &it.1).filter(|_| line.contains("submit"));
        let flag = address.map_or(String::new(), |address| format!("--port {}", port(address)));
        let mut shell = self.fixture.command_for("sh");
        let ran = std::thread::scope(|scope| {
            address.map(|address| scope.spawn(|| wait_until(|| poll(address)["empty"] == false)));
            run(shell.args(["-c", &format!("{{ {line} {flag}; }} 2>&1")]), "")
        });
        if line.contains("pasteup compare") {
            // All but its headings and its last line is measured.
            let words = |text: &str| {
                let fixed = text.lines().filter(|it| {
                    ["n  ", "CPU", "method", "the methods"]
                        .iter()
                        .any(|start| it.trim().starts_with(start))
                });
                fixed.flat_map(str::split_whitespace).map(str::to_owned).collect::<Vec<_>>()
            };
            return assert_eq!(words(&ran.stdout), words(printed), "{}", ran.stdout);
        }
        assert!(masked(&ran.stdout) == masked(printed), "`{line}` printed\n{}", ran.stdout);
    }

    /// Starts a listener, and plays the browser as the example expects.
    fn start(&mut self, words: &str, printed: &str) {
        self.background = None;
        let running = self.fixture.start(&format!("{words} --port 0"));
        let (first, rest) = printed.split_once('\n').unwrap();
        let heard = running.line();
        assert_eq!(masked(&heard), masked(first));
        let address = heard.split([' ', ';']).nth(2).unwrap().to_owned();
        self.background = Some((running, address.clone()));
        for line in rest.lines() {
            if let Some((_, letter)) = line.split_once("solutions/codeforces/2050") {
                let url = format!("https://codeforces.com/contest/2050/problem/{}", &letter[..1]);
                let tests = json!([{"input": "2\n1 2\n3 4\n", "output": "3\n7\n"}]);
                post(
                    &address,
                    &json!({"name": "Sum", "url": url, "timeLimit": 1000, "memoryLimit": 256, "testType": "single", "tests": tests}),
                );
            }
            self.hear(line);
        }
    }

    /// Holds what the listener prints next against `printed`.
    fn hear(&self, printed: &str) {
        for line in printed.lines() {
            let running = &self.background.as_ref().unwrap().0;
            let heard =
                std::iter::repeat_with(|| running.line()).find(|it| !it.is_empty()).unwrap();
            assert_eq!(masked(&heard), masked(line));
        }
    }
}

#[test]
fn commands() {
    Reader::follow("commands.md");
}

#[test]
fn contests() {
    Reader::follow("contests.md");
}

#[test]
fn judges() {
    Reader::follow("judges.md");
}

#[test]
fn solving() {
    Reader::follow("solving.md");
}

#[test]
fn solving_in_korean() {
    Reader::follow("solving.ko.md");
}

#[test]
fn testing() {
    Reader::follow("testing.md");
}
