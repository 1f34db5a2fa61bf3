//! `listen`, on a loopback port that the system picks.

use std::io::{Read, Write};
use std::net::TcpStream;

use serde_json::json;

use crate::fixture::{ECHO, Fixture, Running};

const JSON: &str = "Host: localhost\r\nContent-Type: application/json\r\n";

pub fn listen(fixture: &Fixture) -> (Running, String) {
    listen_with(fixture, "listen")
}

pub fn listen_with(fixture: &Fixture, line: &str) -> (Running, String) {
    let running = fixture.start(&format!("{line} --port 0"));
    let address =
        running.expect("listening on 127.0.0.1:").split([' ', ';']).nth(2).unwrap().to_owned();
    (running, address)
}

pub fn request(name: &str, url: &str) -> String {
    let tests = [json!({"input": " 2 5\r\n", "output": "7"})];
    with_body(
        JSON,
        &json!({"name": name, "url": url, "timeLimit": 1500, "memoryLimit": 256, "tests": tests})
            .to_string(),
    )
}

pub fn post(address: &str, body: &serde_json::Value) {
    post_to(address, "/", body);
}

/// The reply, which is a success.
pub fn post_to(address: &str, path: &str, body: &serde_json::Value) -> String {
    let reply = exchange(address, &with_body(JSON, &body.to_string()).replacen('/', path, 1));
    assert!(reply.starts_with("HTTP/1.1 200"), "{reply}");
    reply
}

fn with_body(headers: &str, body: &str) -> String {
    format!("POST / HTTP/1.1\r\n{headers}Content-Length: {}\r\n\r\n{body}", body.len())
}

/// The status of the reply.
pub fn send(address: &str, request: &str) -> u32 {
    exchange(address, request).split(' ').nth(1).unwrap().parse().unwrap()
}

fn exchange(address: &str, request: &str) -> String {
    let (mut stream, mut reply) = (TcpStream::connect(address).unwrap(), String::new());
    stream.write_all(request.as_bytes()).unwrap();
    stream.read_to_string(&mut reply).unwrap();
    reply
}

#[test]
fn a_contest_arrives_at_once_while_another_connection_idles() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    let _idle = TcpStream::connect(&address).unwrap();
    std::thread::scope(|scope| {
        for n in 1..=5 {
            let (address, url) =
                (&address, format!("https://www.acmicpc.net/contest/problem/7/{n}"));
            let from_extension =
                request("두 수", &url).replace("Host:", "Origin: moz-extension://a\r\nHost:");
            scope.spawn(move || assert_eq!(send(address, &from_extension), 200));
        }
    });
    assert_eq!(fixture.read("@boj/Cargo.toml").matches("[[bin]]").count(), 5);
    assert_eq!(
        [fixture.read("@boj/c7_5/cases/1.in"), fixture.read("@boj/c7_5/cases/1.out")],
        [" 2 5\n", "7\n"]
    );
    assert!(
        fixture
            .read("@boj/c7_1/problem.toml")
            .contains("time_limit_ms = 1500\nmemory_limit_mb = 256")
    );

    fixture.write("@boj/c7_1/main.rs", ECHO);
    assert_eq!(
        send(&address, &request("again", "https://www.acmicpc.net/contest/problem/7/1")),
        200
    );
    assert!(fixture.read("@boj/c7_1/main.rs") == ECHO && !fixture.has("@boj/c7_1/cases/2.in"));
}

#[test]
fn problems_with_one_url_stay_apart_and_each_is_known_again() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    let problems = [
        ("A. One", "https://codeforces.com/gym/100001/problems", "codeforces/100001A"),
        ("B. Two", "https://codeforces.com/gym/100001/problems", "codeforces/100001B"),
        ("One", "https://vjudge.net/contest/5#problem/A", "other/vjudge-contest-5-problem-a"),
        ("One", "https://vjudge.net/contest/5#problem/B", "other/vjudge-contest-5-problem-b"),
        ("One", "https://oj.example.ac.kr/set#a", "other/example-set"),
        ("Two", "https://oj.example.ac.kr/set#b", "other/example-set_two"),
        ("Two", "https://oj.example.ac.kr/set#c", "other/example-set_two_2"),
        ("One", "https://www.acmicpc.net/problem/7", "boj/7"),
        ("Two", "https://www.acmicpc.net/problem/7", "boj/7_two"),
    ];
    for (name, url, folder) in problems.into_iter().chain(problems.into_iter().rev()) {
        post(
            &address,
            &json!({"name": name, "url": url, "tests": [{"input": folder, "output": ""}]}),
        );
        assert_eq!(fixture.read(&format!("@{folder}/cases/1.in")), format!("{folder}\n"));
        assert!(!fixture.has(&format!("@{folder}/cases/2.in")), "{folder}");
    }
    assert_eq!(fixture.run("list").stdout.lines().count(), 1 + problems.len());
    assert!(fixture.read("@codeforces/100001B/problem.toml").contains("gym/100001/problem/B"));
}

#[test]
fn a_post_names_no_command() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    let text = "x\"\nchecker = [\"false\"]\n#";
    let batch = json!({"id": "a", "size": 2});
    post(
        &address,
        &json!({"name": text, "group": text, "url": "http://a.org/1", "checker": ["false"], "batch": batch}),
    );
    let settings: toml_edit::DocumentMut = fixture.read("@other/a-1/problem.toml").parse().unwrap();
    assert_eq!(
        Vec::from_iter(settings.iter().map(|it| it.0)),
        ["title", "url", "contest", "letter"]
    );
}

#[test]
fn titles_and_urls_stay_text() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    let title = "a\"\ncompile_error!(\"x\");\r*/ \u{202e}\u{1b}[0m\n[generated]";
    assert_eq!(send(&address, &request(title, "https://example.org/../../up\"\n")), 200);
    let settings: toml_edit::DocumentMut =
        fixture.read("@other/example-up/problem.toml").parse().unwrap();
    assert_eq!(settings["title"].as_str(), Some(title));
    fixture.run("bundle example-up").exits(0);
    assert!(!fixture.run("list").exits(0).stdout.contains('\x1b'));
}

#[test]
fn pages_and_odd_requests_are_refused() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    let good = request("a", "https://www.acmicpc.net/problem/1");
    for (request, status) in [
        (good.replace("Host:", "Origin: https://example.org\r\nHost:"), 403),
        (good.replace("Host:", "Origin: null\r\nHost:"), 403),
        (good.replace("localhost", "example.org:80"), 403),
        (good.replace("application/json", "text/plain"), 415),
        (good.replace("POST", "OPTIONS"), 405),
        (
            good.replace("POST /", "POST /question")
                .replace("Host:", "Origin: https://leetcode.com\r\nHost:"),
            403,
        ),
        (good.replace("POST /", "POST /offer"), 403),
        (
            good.replace("POST /", "POST /offer").replace("Host:", "pasteup-password: 0\r\nHost:"),
            403,
        ),
        (good.replace("Content-Length: ", "Content-Length: 99999"), 413),
        (with_body(JSON, "{\"name\": 1}"), 400),
        ("nonsense\r\n\r\n".to_owned(), 400),
    ] {
        assert_eq!(send(&address, &request), status, "{request}");
    }
    assert!(!fixture.has("@boj"));
    assert_eq!(send(&address, &good), 200);
    fixture
        .run(&format!("listen --port {}", address.rsplit(':').next().unwrap()))
        .exits(2)
        .tells("another --port");
}

#[test]
fn a_query_makes_no_second_folder() {
    let fixture = Fixture::workspace();
    let (_running, address) = listen(&fixture);
    for (name, query) in
        [("One", "?session=1"), ("One", "?cursor=abc"), ("One", ""), ("Two", "?session=2")]
    {
        assert_eq!(send(&address, &request(name, &format!("https://example.org/p{query}"))), 200);
    }
    fixture.run("list --json").gives("title", "One Two");
}

#[test]
fn named_files_reach_the_settings_and_the_template() {
    let fixture = Fixture::empty();
    fixture.run("init .").exits(0);
    let (_running, address) = listen(&fixture);
    let file = |name: &str| json!({"type": "file", "fileName": name});
    let tests = [json!({"input": "2\na b\nc d\n", "output": "a\nb\n"})];
    let body = json!({"name": "Cows", "url": "http://usaco.org/1", "input": file("cow.in"), "output": file("cow.out"), "tests": tests});
    post(&address, &body);
    assert!(fixture.read("@other/usaco-1/problem.toml").contains("multi = true"));
    fixture.run("test --json").exits(0).gives("verdict", "AC").tells("unsolved");
    fixture
        .write("@other/usaco-1/main.rs", "fn main() { println!(\"a\\nb\"); }")
        .run("test")
        .exits(1);
    post(&address, &json!({"name": "Up", "url": "http://usaco.org/2", "output": file("../up")}));
    assert!(!fixture.read("@other/usaco-2/problem.toml").contains("output_file"));
}

#[test]
fn the_contest_that_was_received_last_is_current_while_the_listener_runs() {
    let fixture = Fixture::workspace();
    let (running, address) = listen(&fixture);
    for contest in [1, 2] {
        let url = format!("https://codeforces.com/contest/{contest}/problem/A");
        assert_eq!(send(&address, &request("A. One", &url)), 200);
    }
    let old = std::fs::File::options().write(true).open(fixture.path("@codeforces/1A/main.rs"));
    old.unwrap()
        .set_modified(std::time::SystemTime::now() + std::time::Duration::from_secs(9))
        .unwrap();
    fixture.run("list a --json").gives("problem", "codeforces/2A").tells("`a` is codeforces/2A");
    drop(running);
    fixture.run("list a --json").gives("problem", "codeforces/1A");
}
