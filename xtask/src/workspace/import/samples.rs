//! A BOJ page as text: its number, title, limits and samples. English headings work too.

use anyhow::{Result, bail, ensure};
use unicode_normalization::UnicodeNormalization;

use super::draft::Draft;
use super::limits;
use super::many_tests::has_many_tests;
use super::tolerance::Leeway;
use crate::common::text::cut;

/// What may follow the title, run together.
const BADGES: [&str; 14] = [
    "부분 성공",
    "성공",
    "실패",
    "스페셜 저지",
    "서브태스크",
    "다국어",
    "인터랙티브",
    "언어 제한",
    "함수 구현",
    "전체 채점",
    "점수",
    "투 스텝",
    "한국어",
    "영어",
];

/// The headings at which the samples end.
const ENDINGS: [&str; 7] =
    ["힌트", "노트", "출처", "알고리즘 분류", "채점 및 기타 정보", "비슷한 문제", "메모"];

#[derive(Clone, Copy, PartialEq)]
enum Part {
    Input,
    Output,
}

pub(crate) fn has_sample(text: &str) -> bool {
    text.lines().any(|line| heading(line).is_some())
}

pub(crate) fn read(text: &str) -> Result<Draft> {
    let mut draft = Draft::default();
    let mut lines: Vec<&str> = text.lines().collect();
    let whole: String = text.nfc().collect();
    let filled = Vec::from_iter(whole.lines().map(str::trim).filter(|line| !line.is_empty()));
    let table = filled.iter().position(|line| is_table_heading(line));
    let first_sample = lines.iter().position(|line| heading(line).is_some());
    ensure!(
        first_sample.is_some() || table.is_some(),
        "there is no sample: no line is `예제 입력 1` or `Sample Input 1`\n\
         help: select the whole problem page, copy it, and paste it into the file"
    );
    if let Some(table) = table {
        let [seconds, megabytes] = limits::read(&filled[table..]);
        (draft.time_limit_ms, draft.memory_limit_mb) = (seconds.map(|it| it * 1000.0), megabytes);
        if seconds.is_none() || megabytes.is_none() {
            draft
                .warnings
                .push("a limit could not be read\nhelp: set it in problem.toml".to_owned());
        }
    }
    draft.tags = tags(&filled);
    let first_sample = first_sample.unwrap_or(lines.len());
    let top: String = lines[..first_sample].join("\n").nfc().collect();
    draft.leeway = Leeway::stated_in(&top);
    read_top(&Vec::from_iter(top.lines()), &mut draft);
    let is_double_spaced = lines.windows(2).all(|pair| pair[0].is_empty() || pair[1].is_empty());
    lines.drain(..first_sample);

    let mut sections: Vec<(Part, &str, Vec<&str>)> = Vec::new();
    let mut is_open = false;
    for line in lines {
        if let Some(part) = heading(line) {
            sections.push((part, line.trim(), Vec::new()));
            is_open = true;
        } else if let Some((part, _, body)) = sections.last_mut() {
            is_open &= *part == Part::Input || !ENDINGS.contains(&line.trim());
            let is_button =
                ["복사", "Copy"].contains(&line.trim()) && body.iter().all(|it| it.is_empty());
            body.extend((is_open && !is_button).then_some(line));
        }
    }
    for (pair, number) in sections.chunks(2).zip(1..) {
        let [(Part::Input, _, input), (Part::Output, _, output)] = pair else {
            bail!(
                "`{}` lacks its other half\nhelp: copy the page down to the end of its last sample",
                pair[0].1
            );
        };
        let [mut input, mut output] =
            [input, output].map(|body| without_outer_blanks(body).to_vec());
        output.truncate(answer_length(&output, number, is_double_spaced, &mut draft.warnings));
        if is_double_spaced && (input.contains(&"") || output.contains(&"")) {
            draft.warnings.push(format!(
                "every line of the page has a blank one after it, so sample {number} had its blank lines removed"
            ));
            input.retain(|line| !line.is_empty());
            output.retain(|line| !line.is_empty());
        }
        let join =
            |lines: &[&str]| lines.iter().map(|line| format!("{line}\n")).collect::<String>();
        draft.samples.push((join(&input), join(&output)));
    }
    draft.samples.retain(|(input, output)| input.len() + output.len() > 0);
    if draft.samples.is_empty() {
        draft.warnings.push("the page has no sample, so the problem has no case".to_owned());
    }
    draft.is_multi = has_many_tests(&draft.samples);
    Ok(draft)
}

fn heading(line: &str) -> Option<Part> {
    let joined = line.split_whitespace().collect::<String>().to_lowercase();
    let bare = joined
        .trim_end_matches("복사")
        .trim_end_matches("copy")
        .trim_end_matches(|it: char| it.is_ascii_digit());
    match bare {
        "예제입력" | "sampleinput" => Some(Part::Input),
        "예제출력" | "sampleoutput" => Some(Part::Output),
        _ => None,
    }
}

/// A line of spaces may be a sample's whole input, so it stays unless an empty line parts it off.
fn without_outer_blanks<'a, 'b>(lines: &'a [&'b str]) -> &'a [&'b str] {
    let has_text = |line: &&str| !line.trim().is_empty();
    let first = lines.iter().position(has_text).or(lines.iter().position(|line| !line.is_empty()));
    let Some(first) = first else { return &[] };
    let last = lines.iter().rposition(has_text).unwrap_or(first);
    let before = lines[..first].iter().rev().take_while(|line| !line.is_empty()).count();
    let after = lines[last + 1..].iter().take_while(|line| !line.is_empty()).count();
    &lines[first - before..=last + after]
}

/// How many lines of a sample's output are the answer: an explanation may follow with no heading.
fn answer_length(
    output: &[&str],
    number: usize,
    is_double_spaced: bool,
    warnings: &mut Vec<String>,
) -> usize {
    let is_prose = |line: &&str| {
        let is_korean = line.chars().any(|letter| ('가'..='힣').contains(&letter));
        let words = line.split_whitespace().count();
        is_korean && words > 1
            || words > 3 && line.trim_end().ends_with('.') && line.contains(char::is_alphabetic)
    };
    let has_gap = !is_double_spaced && output.iter().any(|line| line.trim().is_empty());
    match output.iter().position(is_prose) {
        Some(start @ 1..) => {
            warnings.push(format!(
                "sample {number}: `{}` and what follows was taken for an explanation, and left out\n\
                 help: look at cases/{number}.out",
                cut(output[start], 40)
            ));
            output[..start]
                .iter()
                .rposition(|line| !line.trim().is_empty())
                .map_or(0, |last| last + 1)
        }
        prose => {
            if has_gap || prose.is_some() && output.len() > 1 {
                warnings.push(format!("sample {number}: the output may run on into an explanation\nhelp: look at cases/{number}.out"));
            }
            output.len()
        }
    }
}

fn read_top(lines: &[&str], draft: &mut Draft) {
    let lines: Vec<&str> =
        lines.iter().map(|line| line.trim()).filter(|line| !line.is_empty()).collect();
    let number = |line: &str| {
        let digits = line.split_once('번')?.0;
        digits.parse::<u32>().is_ok().then(|| digits.to_owned())
    };
    let Some(limits) = lines.iter().position(|line| is_table_heading(line)) else {
        draft.number = lines.first().and_then(|line| number(line));
        return draft.warnings.push(
            "the text has no time and memory limits\nhelp: set them in problem.toml".to_owned(),
        );
    };
    let is_number = |line: &str| line.ends_with('번') && number(line).is_some();
    draft.number =
        lines[..limits].iter().find(|line| is_number(line)).and_then(|line| number(line));
    let mut badges = Vec::new();
    for mut line in lines[..limits].iter().rev().copied().filter(|line| !is_number(line)) {
        while let Some(badge) = BADGES.iter().find(|badge| line.ends_with(*badge)) {
            line = line[..line.len() - badge.len()].trim_end();
            badges.push(*badge);
        }
        if !line.is_empty() {
            draft.title = Some(line.to_owned());
            break;
        }
    }
    if badges.contains(&"스페셜 저지") && !draft.leeway.has_tolerance() {
        draft.warnings.push(
            "this problem has a special judge, so a right answer may differ from a sample\n\
             help: set float_tolerance or ignore_case in problem.toml, or start a checker with `pasteup new PROBLEM --check`"
                .to_owned(),
        );
    }
    draft.is_interactive = badges.contains(&"인터랙티브");
}

/// The lines under the heading of the algorithms' names, which a user may have hidden.
fn tags(lines: &[&str]) -> Vec<String> {
    let listed = lines.iter().skip_while(|line| **line != "알고리즘 분류").skip(1);
    let is_tag = |line: &&&str| {
        let is_heading =
            ENDINGS.contains(line) || ["시간 제한", "메모리 제한", "보기"].contains(line);
        !is_heading && !line.starts_with("Baekjoon") && line.chars().count() < 30
    };
    listed.take_while(is_tag).map(|line| (*line).to_owned()).collect()
}

fn is_table_heading(line: &str) -> bool {
    line.starts_with("시간 제한") || line.starts_with("Time Limit")
}

#[cfg(test)]
mod tests {
    use super::*;

    const TOP: &str = "9001번\n두 수의 합 부분 성공스페셜 저지다국어\n\n시간 제한\t메모리 제한\t제출\t정답\n\
                       0.5 초 (추가 시간 없음)\t256 MB\t1,200\t7\n문제\n3 초 안에 더한다.\n";

    fn samples(draft: &Draft) -> Vec<[&str; 2]> {
        draft.samples.iter().map(|(input, output)| [input.as_str(), output]).collect()
    }

    #[test]
    fn reads_a_whole_page() {
        let page = format!(
            "{TOP}예제 입력 1  복사\n\n 1 2 \n\n3\n\n예제 출력 1 \n3\n예제 입력 2\n \n예제 출력 2\n복사\n0\n\n출처\n어딘가\n"
        );
        let draft = read(&page).unwrap();
        assert_eq!(
            (draft.number.as_deref(), draft.title.as_deref()),
            (Some("9001"), Some("두 수의 합"))
        );
        assert_eq!((draft.time_limit_ms, draft.memory_limit_mb), (Some(500.0), Some(256.0)));
        assert_eq!(samples(&draft), [[" 1 2 \n\n3\n", "3\n"], [" \n", "0\n"]]);
        assert!(matches!(&draft.warnings[..], [only] if only.contains("special judge")));
    }

    #[test]
    fn an_explanation_is_never_taken_or_left_in_silence() {
        for (output, answer, warning) in [
            ("3\n1과 2를 더하면 된다.\n4\n", "3\n", "left out"),
            ("3\n\nOne and two make three.\n", "3\n", "left out"),
            ("3\n\n1+2=3\n", "3\n\n1+2=3\n", "may run on"),
        ] {
            let draft = read(&format!("{TOP}예제 입력 1\n1 2\n예제 출력 1\n{output}")).unwrap();
            assert_eq!(samples(&draft), [["1 2\n", answer]]);
            assert!(draft.warnings[1].contains(warning), "{:?}", draft.warnings);
        }
    }

    #[test]
    fn a_double_spaced_page_is_closed_up() {
        let page = "예제 입력 1\n1\n2\n예제 출력 1\n3\n4\n".replace('\n', "\n\n");
        assert_eq!(samples(&read(&page).unwrap()), [["1\n2\n", "3\n4\n"]]);
    }

    #[test]
    fn half_a_sample_is_refused() {
        assert!(read("예제 입력 1\n1 2\n").unwrap_err().to_string().contains("other half"));
        assert!(read("문제\n더한다.").unwrap_err().to_string().contains("no sample"));
    }

    #[test]
    fn a_page_with_no_sample_still_has_its_limits_and_its_tags() {
        let draft = read(&format!("{TOP}알고리즘 분류\n수학\n\n그래프 이론\n메모\n")).unwrap();
        assert_eq!((draft.samples.len(), draft.time_limit_ms), (0, Some(500.0)));
        assert_eq!(draft.tags, ["수학", "그래프 이론"]);
    }
}
