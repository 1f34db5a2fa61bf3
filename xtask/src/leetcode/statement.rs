//! What a statement's prose says about which answers are right, in English or in Chinese.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::common::config::problem::AnyOrder;

/// How far an answer may differ from the expected one.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(super) enum Freedom {
    #[default]
    None,
    Order(AnyOrder),
    /// Only a checker can tell.
    SeveralAnswers,
}

/// The problems whose statements are silent on their rule, or misleading.
const EXCEPTIONS: [(Freedom, &[u32]); 3] = [
    (
        Freedom::Order(AnyOrder::Outer),
        &[22, 51, 113, 126, 131, 212, 229, 282, 336, 417, 442, 448, 472, 587, 652],
    ),
    (Freedom::Order(AnyOrder::Nested), &[40, 609, 1192]),
    (Freedom::SeveralAnswers, &[109, 162, 373, 1489, 1605, 1901, 2178, 2215, 3669]),
];

/// All the ways to say "any order". They become one word, so that its "any" misleads no pattern.
static ORDER_WORDS: LazyLock<Regex> = LazyLock::new(|| {
    one_of(&[
        "any (arbitrary )?order",
        "任[意何]的?顺序",
        "不限顺序|不要求按特定顺序",
        "顺序(不限|任意|并?不重要|可以是任意|无关)",
    ])
});

/// It must be the answer that may come in any order, and not the input or the steps.
static ANY_ORDER: LazyLock<Regex> = LazyLock::new(|| {
    one_of(&[
        r"\breturn(ed)?\b.*ORDER",
        "order (of the (output|elements|answer)|.*returned).*(does not matter|may be changed)",
        "ORDER.{0,6}(返回|输出|给出|答案)",
        "(返回|答案|结果|输出|数组中的元素).*ORDER",
        "不考虑.{0,6}(输出|答案).{0,4}顺序|元素的顺序可能发生改变",
    ])
});

/// A list of sets, each of which has no order either.
static OF_SETS: LazyLock<Regex> = LazyLock::new(|| {
    one_of(&["combinations|subsets|triplets|quadruplets|anagrams", "组合|子集|[三四]元组|异位词"])
});

static SEVERAL: LazyLock<Regex> = LazyLock::new(|| {
    one_of(&[
        r"return (any|one of)\b",
        r"(multiple|several|many|more than one).*(return|accept).* any\b",
        "any of them (will|is)|any (valid|correct) (answer|solution)|ORDER that",
        "返回[^，]{0,24}任[意何一]",
        "(多[个种组]|不止一|不唯一).*返回.*(任[意何一]|其中一)",
        "任何.*有效答案",
    ])
});

/// What an example's explanation says of another answer.
static ALSO_RIGHT: LazyLock<Regex> = LazyLock::new(|| {
    one_of(&[
        "also (be |have been )?accepted|also an? (valid|correct) answer|are also valid",
        "(another|other) (valid|accepted) (answer|tree)",
        "(也|同样|都是|另一个).{0,8}(正确|有效|符合题意)的?答案",
        "(也|同样).{0,18}被.{0,4}(接受|视作正确|视为正确)",
    ])
});

fn one_of(patterns: &[&str]) -> Regex {
    Regex::new(&patterns.join("|")).expect("the patterns are constants")
}

/// The sentences of `lines`, as the patterns expect them.
fn sentences(lines: &[&str]) -> Vec<String> {
    let normalised = |sentence: &str| {
        // Chinese has spaces only around stressed words.
        let is_chinese = sentence.chars().any(|it| ('\u{4e00}'..='\u{9fff}').contains(&it));
        let words = Vec::from_iter(sentence.split_whitespace());
        let sentence = words.join(if is_chinese { "" } else { " " }).to_lowercase();
        ORDER_WORDS.replace_all(&sentence.replace("not return any", ""), "ORDER").into_owned()
    };
    let sentences = lines.iter().flat_map(|line| line.split(". ")).flat_map(|it| it.split('。'));
    sentences.map(normalised).collect()
}

/// The freedom that a problem leaves. `rules` is its text before the first example, and `results`
/// are its examples' answers, or none if it is a design problem.
pub(super) fn freedom(
    number: Option<u32>,
    rules: &[&str],
    rest: &[&str],
    results: &[&str],
) -> Freedom {
    let listed =
        EXCEPTIONS.iter().find(|(_, numbers)| number.is_some_and(|it| numbers.contains(&it)));
    if let Some(&(freedom, _)) = listed {
        return freedom;
    }
    let (rules, rest) = (sentences(rules), sentences(rest));
    let says = |text: &[String], pattern: &Regex| text.iter().any(|it| pattern.is_match(it));
    let opens_with = |start: &str| results.iter().any(|result| result.starts_with(start));
    let is_yes_or_no = opens_with("true") || opens_with("false");
    let is_reordered = says(&rules, &ANY_ORDER) || says(&rest, &ANY_ORDER);
    if says(&rules, &SEVERAL) && !is_yes_or_no {
        Freedom::SeveralAnswers
    } else if opens_with("[") && is_reordered {
        let nested = opens_with("[[") && says(&rules, &OF_SETS);
        Freedom::Order(if nested { AnyOrder::Nested } else { AnyOrder::Outer })
    } else if (opens_with("[") || opens_with("\""))
        && (says(&rest, &ALSO_RIGHT) || says(&rest, &SEVERAL))
    {
        Freedom::SeveralAnswers
    } else {
        Freedom::None
    }
}
