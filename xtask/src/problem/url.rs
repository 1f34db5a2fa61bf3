//! Which judge and which problem a URL stands for.

use crate::cache::digest;

/// A problem's page. Two spellings of one page's URL give equal values.
#[derive(Debug, PartialEq, Eq)]
pub(crate) struct Address {
    /// The judge's name.
    pub site: &'static str,
    /// Fit for a folder's name. A LeetCode URL holds none.
    pub id: Option<String>,
    /// The name that a LeetCode URL holds instead.
    pub slug: Option<String>,
}

impl Address {
    /// `None` unless `url` looks like the address of a web page.
    pub(crate) fn parse(url: &str) -> Option<Self> {
        let url = url.trim().split('#').next()?;
        let after_scheme =
            url.split_once("://").filter(|(scheme, _)| scheme.to_lowercase().starts_with("http"));
        let (host, rest) = after_scheme.map_or(url, |(_, rest)| rest).split_once('/')?;
        let host = host.to_lowercase();
        if after_scheme.is_none() && (!host.contains('.') || host.starts_with('.')) {
            return None;
        }
        let path: Vec<&str> =
            rest.split('?').next()?.split('/').filter(|it| !it.is_empty()).collect();
        let labels: Vec<&str> = host.split('.').collect();
        let domain = labels[labels.len().saturating_sub(2)..].join(".");
        let (site, id) = match (domain.as_str(), path.as_slice()) {
            ("acmicpc.net", ["problem" | "submit", id, ..]) | ("boj.kr", [id]) => {
                ("boj", (*id).to_owned())
            }
            ("acmicpc.net", ["contest", "problem", contest, n]) => {
                ("boj", format!("c{contest}_{n}"))
            }
            (
                "leetcode.com" | "leetcode.cn",
                ["problems", slug, ..] | ["contest", _, "problems", slug, ..],
            ) => {
                return Some(Self { site: "leetcode", id: None, slug: Some(slug.to_lowercase()) });
            }
            ("yosupo.jp", ["problem", id]) => ("library-checker", (*id).to_owned()),
            ("atcoder.jp", ["contests", _, "tasks", id]) => ("atcoder", (*id).to_owned()),
            (
                "codeforces.com",
                ["problemset", "problem", contest, letter]
                | [.., "contest" | "gym", contest, "problem", letter],
            ) => ("codeforces", format!("{contest}{}", letter.to_uppercase())),
            _ => {
                let name = labels.iter().rev().nth(1).unwrap_or(&labels[0]);
                ("other", format!("{name}-{}", rest.to_lowercase()))
            }
        };
        Some(Self { site, id: Some(folder_name(&id)), slug: None })
    }
}

/// The page of a problem, where its id tells that.
pub(crate) fn page(site: &str, id: &str) -> Option<String> {
    match site {
        "boj" if id.bytes().all(|byte| byte.is_ascii_digit()) => {
            Some(format!("https://www.acmicpc.net/problem/{id}"))
        }
        "library-checker" => Some(format!("https://judge.yosupo.jp/problem/{id}")),
        _ => None,
    }
}

/// Whether `id` can name a problem's folder and its binary.
pub(crate) fn is_folder_name(id: &str) -> bool {
    let fits = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
    (1..=80).contains(&id.len()) && id.bytes().all(fits) && !id.starts_with('-') && id != "src"
}

/// A folder's name made from any text.
pub(crate) fn folder_name(text: &str) -> String {
    let words = text.split(|letter: char| !letter.is_ascii_alphanumeric() && letter != '_');
    let name = words.filter(|word| !word.is_empty()).collect::<Vec<_>>().join("-");
    if is_folder_name(&name) && text.is_ascii() {
        return name;
    }
    // What was left out could have told two problems apart.
    format!("{name:.60}-{:.8}", digest([text])).trim_start_matches('-').to_owned()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn urls_give_a_judge_and_an_id() {
        for (url, site, id) in [
            ("https://www.acmicpc.net/problem/1717?a=1#b", "boj", "1717"),
            ("boj.kr/1717/", "boj", "1717"),
            ("https://www.acmicpc.net/contest/problem/12/3", "boj", "c12_3"),
            ("https://judge.yosupo.jp/problem/two_sat", "library-checker", "two_sat"),
            ("https://atcoder.jp/contests/abc1/tasks/abc1_a?lang=en", "atcoder", "abc1_a"),
            ("https://codeforces.com/contest/4/problem/a", "codeforces", "4A"),
            ("http://m1.codeforces.com/problemset/problem/4/A", "codeforces", "4A"),
            ("https://cses.fi/problemset/task/1068", "other", "cses-problemset-task-1068"),
            ("https://example.org/../../x y?id=2", "other", "example-x-y-id-2"),
        ] {
            let address = Address::parse(url).unwrap();
            assert_eq!((address.site, address.id.as_deref()), (site, Some(id)));
        }
        let two_sum = Address::parse("https://leetcode.com/problems/two-sum/description/?x=1");
        assert_eq!(two_sum, Address::parse("leetcode.cn/problems/two-sum"));
        assert_ne!(two_sum, Address::parse("leetcode.com/problems/3sum"));
        assert_eq!([Address::parse("boj/1717"), Address::parse("../boj/1717")], [None, None]);
    }

    #[test]
    fn any_text_gives_a_folder_name_of_its_own() {
        for text in ["", "..", "src", "두 수", &"long".repeat(99)] {
            assert!(is_folder_name(&folder_name(text)), "{text}");
        }
        assert_ne!(folder_name("A. 두 수"), folder_name("A. 세 수"));
    }
}
