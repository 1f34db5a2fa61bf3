//! The time and memory limits of a BOJ page, as they hold for Rust.

use regex_lite::Regex;

/// What a limit is measured in, and what the page calls it.
struct Quantity {
    unit: &'static str,
    heading: &'static str,
}

const TIME: Quantity = Quantity { unit: "초|sec", heading: "시간 제한|time limit" };
const MEMORY: Quantity = Quantity { unit: "MB|MiB", heading: "메모리 제한|memory limit" };

/// The seconds and the megabytes. `lines` are the page from its table of limits on, trimmed.
pub(super) fn read(lines: &[&str]) -> [Option<f64>; 2] {
    let table = lines.iter().take_while(|line| **line != "문제").take(14);
    let table = Vec::from_iter(table.copied()).join(" ");
    [TIME, MEMORY].map(|Quantity { unit, heading }| {
        let figure = format!(r"(\d[\d.,]*) ?(?:{unit})");
        let after = |start: &str| Regex::new(&format!("(?i){start}{figure}")).ok();
        let numbers = |pattern: Option<Regex>, lines: &[&str]| {
            let found = lines.iter().filter_map(|line| pattern.as_ref()?.captures(line));
            let comma = if unit == TIME.unit { "." } else { "" };
            Vec::from_iter(found.filter_map(|it| it[1].replace(',', comma).parse::<f64>().ok()))
        };
        // Further down, a list may give each language its own, and each subtask may have one.
        let for_rust = numbers(after(r"^[-•*\s]*rust[^:]*: ?"), lines).into_iter().reduce(f64::min);
        let of_subtasks = numbers(after(&format!(r"(?:{heading}|^서브태스크 \d+) ?: ?")), lines);
        // A full score needs every subtask, and the hardest has the largest limit.
        for_rust
            .or(numbers(after(""), &[&table]).pop())
            .or(of_subtasks.into_iter().reduce(f64::max))
    })
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_limit_is_rusts_and_the_largest_subtasks() {
        for (values, below, limits) in [
            (
                "0,5 초 (추가 시간 없음)\t1,024 MB",
                "3 초 안에 8 MB를 읽는다.",
                [Some(0.5), Some(1024.0)],
            ),
            (
                "1 초 (하단 참고)\t8 MB (하단 참고)",
                "시간 제한\nJava 8: 3 초\n메모리 제한\nRust 2021: 32 MB",
                [Some(1.0), Some(32.0)],
            ),
            (
                "1 초 (하단 참고)\t8 MB",
                "시간 제한\nPyPy3: 9 초\nRust 2018: 1.5 초",
                [Some(1.5), Some(8.0)],
            ),
            (
                "서브태스크 참고 (추가 시간 없음)\t1024 MB",
                "Test Set 1 (5점)\n시간 제한: 20 초\nTest Set 2\n시간 제한: 40 초",
                [Some(40.0), Some(1024.0)],
            ),
            ("서브태스크 참고\t1024 MB", "2 초 뒤에 온다.", [None, Some(1024.0)]),
        ] {
            let page = format!("시간 제한\t메모리 제한\t제출\n{values}\t7\n문제\n{below}");
            assert_eq!(super::read(&Vec::from_iter(page.lines())), limits, "{values}");
        }
    }
}
