//! What a statement's prose says about which answers are right, in English or in Chinese.

use std::sync::LazyLock;

use regex_lite::Regex;

use crate::settings::AnyOrder;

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
        &[22, 113, 126, 131, 212, 229, 282, 336, 417, 442, 448, 472, 652],
    ),
    (Freedom::Order(AnyOrder::Nested), &[40, 609, 1192]),
    (Freedom::SeveralAnswers, &[109, 162, 373, 1489, 1605, 1901, 2178, 2215]),
];

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants")
}

/// It must be the answer that may come in any order, and not the input or the steps.
static ANY_ORDER: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "\\breturn(ed)?\\b.*\\bany_order|order of the (output|elements|answer).*(does not matter|may be changed)\
         |任[意何]的?顺序.{0,6}(返回|输出|给出)|(返回|答案|结果|输出).*(任[意何]的?顺序|顺序(不限|任意|不重要|并不重要|可以是任意|无关))\
         |不考虑.{0,6}(输出|答案).{0,4}顺序|元素的顺序可能发生改变",
    )
});

/// A list of sets, each of which has no order either.
static OF_SETS: LazyLock<Regex> = LazyLock::new(|| {
    pattern("combinations|subsets|triplets|quadruplets|anagrams|组合|子集|[三四]元组|异位词")
});

static SEVERAL: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "return (any|one of)\\b|(multiple|several|many|more than one).*(return|accept).* any\\b\
         |any of them (will|is)|any (valid|correct) (answer|solution)|any_order that\
         |返回.{0,8}(任意|任何|任一)(一|的|满足|符合|有效|可能|合法|即可|$)|(任意|任何)一[个种].{0,8}(即可|都可以|均可|就可以)\
         |(多[个种组]|不止一|不唯一).*返回.*(任意|任何|任一|其中一)",
    )
});

/// What an example's explanation says of another answer.
static ALSO_RIGHT: LazyLock<Regex> = LazyLock::new(|| {
    pattern(
        "also (be |have been )?accepted|also an? (valid|correct) answer|are also valid|(another|other) (valid|accepted) (answer|tree)\
         |(也|同样).{0,8}(正确|有效|符合题意)的?答案|也.{0,4}被(接受|视作正确|视为正确)",
    )
});

/// The freedom that a problem leaves. `rules` is its text before the first example, and `results`
/// are its examples' answers, or none if it is a design problem.
pub(super) fn freedom(
    number: Option<u32>,
    rules: &[&str],
    rest: &[&str],
    results: &[&str],
) -> Freedom {
    let is_list = |depth: &str| results.iter().any(|result| result.starts_with(depth));
    let listed =
        EXCEPTIONS.iter().find(|(_, numbers)| number.is_some_and(|it| numbers.contains(&it)));
    if let Some(&(freedom, _)) = listed {
        return freedom;
    }
    let says = |lines: &[&str], pattern: &Regex| {
        let sentences =
            lines.iter().flat_map(|line| line.split(". ")).flat_map(|it| it.split('。'));
        let mut sentences = sentences.map(|it| it.split_whitespace().collect::<Vec<_>>().join(" "));
        sentences.any(|sentence| {
            let sentence = sentence.to_lowercase().replace("not return any", "");
            // One word, so that no pattern takes its `any` for that of "any answer".
            let sentence = sentence
                .replace("any arbitrary order", "any order")
                .replace("any order", "any_order");
            // Chinese has spaces only around stressed words.
            pattern.is_match(&sentence)
                || !sentence.is_ascii() && pattern.is_match(&sentence.replace(' ', ""))
        })
    };
    let is_plain = results.iter().all(|result| matches!(*result, "true" | "false"));
    if says(rules, &SEVERAL) && (results.is_empty() || !is_plain) {
        Freedom::SeveralAnswers
    } else if is_list("[") && (says(rules, &ANY_ORDER) || says(rest, &ANY_ORDER)) {
        let nested = is_list("[[") && says(rules, &OF_SETS);
        Freedom::Order(if nested { AnyOrder::Nested } else { AnyOrder::Outer })
    } else if (is_list("[") || is_list("\"")) && (says(rest, &ALSO_RIGHT) || says(rest, &SEVERAL)) {
        Freedom::SeveralAnswers
    } else {
        Freedom::None
    }
}
