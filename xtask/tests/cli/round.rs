//! A whole round, against stand-ins for the two browser extensions on loopback.

use std::io::{Read, Write};
use std::net::{TcpListener, TcpStream};

use serde_json::{Value, json};

use crate::fixture::{ECHO, Fixture, wait_until};
use crate::listen::{listen, listen_with, post, send};

const POLL: &str = "GET /getSubmit HTTP/1.1\r\nHost: localhost\r\ncph-submit: true\r\n\r\n";

/// What cph-submit hears when it asks.
pub fn poll(address: &str) -> Value {
    let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(POLL.as_bytes()).and_then(|()| stream.read_to_string(&mut reply)).unwrap();
    assert!(!reply.to_lowercase().contains("access-control"));
    serde_json::from_str(reply.split_once("\r\n\r\n").unwrap().1).unwrap()
}

pub fn port(address: &str) -> &str {
    address.rsplit(':').next().unwrap()
}

/// Runs `submit`, and returns what the extension is given.
fn submit(fixture: &Fixture, address: &str, words: &str) -> Value {
    let mut running = fixture.start(&format!("submit {words} --wait 90 --port {}", port(address)));
    running.expect("waiting for the cph-submit");
    let mut given = Value::Null;
    wait_until(|| {
        given = poll(address);
        given["empty"] == false
    });
    running.expect("handed");
    assert!(running.child.wait().unwrap().success());
    assert_eq!(poll(address), json!({"empty": true}));
    given
}

/// A program whose `main` has `input` and `out`.
fn program(body: &str) -> String {
    format!(
        "use algo::io::{{Input, Output}};\nfn main() {{\nlet (mut input, mut out) = (Input::stdin(), Output::stdout());\n{body}\n}}\n"
    )
}

#[test]
fn five_problems_arrive_are_solved_and_are_submitted() {
    let fixture = Fixture::workspace();
    // The compiler keeps a copy of each text that it makes a program of.
    let rustc = "for word; do case $word in */main.rs) cp \"$word\" \"$(mktemp \"$0.XXXXXX\")\";; esac; done\nPATH=${PATH#*:} exec rustc \"$@\"";
    fixture
        .script("rustc", rustc)
        .script("edit", "echo \"$1\" >> edited")
        .write("pasteup.toml", "editor = ['edit']");
    let (watch, address) = listen_with(&fixture, "watch --listen --open");
    let page = "https://codeforces.com/contest/2050";
    std::thread::scope(|scope| {
        for (name, url, input, output) in [
            ("A. Sum", "problem/A", "2 5", "7"),
            ("B. Squares", "problem/B", "2\n3\n4", "9\n16"),
            ("C. Guess", "problem/C", "4\n0", "? 4\n! 4"),
            ("D. Largest", "problems", "3\n1 2 3", "3"),
            ("E. Length", "problems", "abc", "3"),
        ] {
            let body = json!({
                "name": name, "url": format!("{page}/{url}"), "timeLimit": 2000, "memoryLimit": 256,
                "testType": "single",
                "interactive": name.starts_with('C'), "tests": [{"input": input, "output": output}],
                "batch": {"id": "one-click", "size": 5},
            });
            let address = &address;
            scope.spawn(move || post(address, &body));
        }
    });
    watch.expect("codeforces/2050: A unsolved | B unsolved | C unsolved | D unsolved | E unsolved");
    wait_until(|| fixture.has("edited"));
    assert_eq!(fixture.read("edited").lines().count(), 1);
    assert!(
        !fixture.has("@codeforces/2050C/cases/1.in")
            && fixture.read("@codeforces/2050C/main.rs").contains("flush")
    );

    let save = |letter: &str, source: &str, verdict: &str| {
        // As an editor does, so that no half of the file is ever seen.
        fixture.write("draft", source);
        std::fs::rename(
            fixture.path("draft"),
            fixture.path(&format!("@codeforces/2050{letter}/main.rs")),
        )
        .unwrap();
        watch.expect(&format!("{verdict}  codeforces/2050{letter}"));
    };
    save("A", &program("out.line(input.read::<i32>() * input.read::<i32>());"), "WA");
    watch.expect("A WA 0/1 | B unsolved");
    fixture.run(&format!("submit a --port {}", port(&address))).exits(1).tells("not submitted");
    assert_eq!(poll(&address), json!({"empty": true}));
    save(
        "A",
        &program("out.line(input.read::<i32>() + input.read::<i32>()); // 합, \"quoted\""),
        "AC",
    );
    let many = fixture.read("@codeforces/2050B/main.rs");
    save("B", &many.replace("String", "i32").replace("line(first)", "line(first * first)"), "AC");

    fixture.write("@codeforces/2050C/cases/1.in", "9 4").run("new c --interact").exits(0);
    let guess = "for x in 1..=input.read::<i32>() { out.line(('?', x)); out.flush(); if input.read::<i32>() == 0 { return out.line(('!', x)); } }";
    save("C", &program(guess), "AC");

    let largest = |how: &str| {
        program(&format!(
            "let n = input.read(); out.line(input.vec::<i32>(n).into_iter().{how}.unwrap());"
        ))
    };
    save("D", &largest("last()"), "AC");
    fixture.run("new d --generate --brute").exits(0);
    fixture.write("@codeforces/2050D/alt/brute.rs", &largest("max()"));
    fixture.run("stress d").exits(1).prints("cases/stress-1.in");
    fixture.run(&format!("submit d --port {}", port(&address))).exits(1).prints("WA  stress-1");
    save("D", &largest("reduce(i32::max)"), "AC");
    save("E", &program("out.line(input.word().len());"), "AC");

    let compiled = std::fs::read_dir(fixture.path("bin")).unwrap();
    let compiled: Vec<_> =
        compiled.map(|it| std::fs::read_to_string(it.unwrap().path()).unwrap()).collect();
    for letter in ["A", "B", "C", "D", "E"] {
        let given = submit(&fixture, &address, &letter.to_lowercase());
        let text = fixture.read(&format!("submissions/codeforces/2050{letter}/main.rs"));
        assert!(
            compiled.contains(&text)
                && text.contains(&fixture.read(&format!("@codeforces/2050{letter}/main.rs")))
        );
        let (url, name) = (format!("{page}/problem/{letter}"), format!("2050{letter}"));
        assert_eq!(
            given,
            json!({"empty": false, "url": url, "problemName": name, "sourceCode": text, "languageId": 75})
        );
    }
    watch.expect("A AC, sent | B AC, sent | C AC, sent | D AC, sent | E AC, sent");
}

fn solved(problem: &str) -> Fixture {
    let fixture = Fixture::workspace();
    fixture.write(&format!("@{problem}/main.rs"), ECHO).case(problem, "1", "1", "1");
    fixture
}

#[test]
fn no_web_page_gets_the_text_and_an_offer_ends_with_its_submit() {
    let fixture = solved("codeforces/4A");
    let (_listening, address) = listen(&fixture);
    let line = format!("submit --port {}", port(&address));
    let running = fixture.start(&format!("{line} --wait 90"));
    running.expect("waiting");
    for (request, status) in [
        (POLL.replace("cph-submit: true\r\n", ""), 405),
        (POLL.replace("Host:", "Origin: https://codeforces.com\r\nHost:"), 403),
        (POLL.replace("localhost", "example.org"), 403),
        (POLL.replace("GET", "OPTIONS"), 405),
    ] {
        assert_eq!(send(&address, &request), status);
    }
    drop(running);
    fixture.run(&format!("{line} --wait 1")).exits(2).tells("nothing was submitted");
    assert_eq!(poll(&address), json!({"empty": true}));

    fixture.case("codeforces/4A", "1", "1", "22").run(&line).exits(1);
    assert_eq!(submit(&fixture, &address, "--force --edition 2024")["languageId"], 98);
}

#[test]
fn only_the_user_who_runs_the_listener_can_offer_a_text() {
    use std::os::unix::fs::PermissionsExt;
    let (fixture, stranger) = (Fixture::workspace(), solved("codeforces/4A"));
    let (_listening, address) = listen(&fixture);
    let secret = fixture.root.with_file_name(format!("state/pasteup/port-{}", port(&address)));
    assert_eq!(secret.metadata().unwrap().permissions().mode() & 0o077, 0);
    stranger.run(&format!("submit --port {}", port(&address))).exits(2).tells("another user's");
    assert_eq!(poll(&address), json!({"empty": true}));
}

#[test]
fn submit_serves_the_extension_itself_and_tells_another_program_nothing() {
    let fixture = solved("codeforces/4A");
    let running = fixture.start("submit --port 0 --wait 90");
    let address = format!("127.0.0.1:{}", running.expect("waiting").rsplit(' ').next().unwrap());
    wait_until(|| poll(&address)["sourceCode"].as_str().is_some_and(|text| text.contains(ECHO)));
    running.expect("handed codeforces/4A");
    let mut running = running;
    assert!(running.child.wait().unwrap().success());
    fixture.run("submit --port 0").exits(2).tells("sent already").tells("--force");

    let stranger = TcpListener::bind("127.0.0.1:0").unwrap();
    let line = format!("submit --port {}", stranger.local_addr().unwrap().port());
    fixture.run(&line).exits(2).prints("nothing has changed since").tells("another program");
    let mut heard = String::new();
    stranger.accept().unwrap().0.read_to_string(&mut heard).unwrap();
    assert!(heard.starts_with("GET") && !heard.contains("main"));
}

#[test]
fn elsewhere_the_text_is_copied_and_the_submit_page_opens() {
    let fixture = solved("atcoder/abc1_a");
    fixture.script("pbcopy", "cat > clipboard");
    for opener in ["xdg-open", "open"] {
        fixture.script(opener, "echo \"$1\" > page; mv page opened");
    }
    fixture.run("submit").exits(0);
    assert_eq!(fixture.read("clipboard"), fixture.read("submissions/atcoder/abc1_a/main.rs"));
    wait_until(|| fixture.has("opened"));
    assert_eq!(
        fixture.read("opened"),
        "https://atcoder.jp/contests/abc1/submit?taskScreenName=abc1_a\n"
    );

    fixture.write("clipboard", "").case("atcoder/abc1_a", "2", "2", "3");
    let watch = fixture.start("watch --copy");
    watch.expect("WA  atcoder");
    assert_eq!(fixture.read("clipboard"), "");
    fixture.case("atcoder/abc1_a", "2", "3", "3");
    watch.expect("copied atcoder/abc1_a");
    assert!(fixture.read("clipboard").contains(ECHO));
}
