//! Which judge and which problem a URL stands for.

use super::pattern::{Names, Url, fill};
use crate::cache::digest;
use crate::config::Config;
use crate::profile::Judge;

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
    pub(crate) fn parse(url: &str, config: &'static Config) -> Option<Self> {
        let url = Url::parse(url)?;
        for judge in &config.judges {
            for (pattern, id) in &judge.website.problem_urls {
                let Some(names) = url.matches(pattern, judge.website.hosts) else { continue };
                let id = fill(id, &names).filter(|id| !id.is_empty()).map(|id| folder_name(&id));
                let slug = names.get("slug").map(|slug| slug.to_lowercase());
                return Some(Self { site: judge.name, id, slug });
            }
        }
        let id = folder_name(&format!("{}-{}", url.site_name(), url.rest.to_lowercase()));
        Some(Self { site: config.other().name, id: Some(id), slug: None })
    }
}

/// The page of a problem, where its id tells that.
pub(crate) fn page(judge: &Judge, id: &str) -> Option<String> {
    let mut names = Names::from([("id", id.to_owned())]);
    names.extend(id.parse::<u32>().ok().map(|_| ("number", id.to_owned())));
    judge.website.problem_page.iter().find_map(|template| fill(template, &names))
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

    fn parse(url: &str) -> Option<Address> {
        Address::parse(url, Config::built_in())
    }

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
            ("https://codeforces.com/gym/104114/problem/B2", "codeforces", "104114B2"),
            ("https://codeforces.com/problemset/gymProblem/104114/b", "codeforces", "104114B"),
            ("https://codeforces.com/group/Ab1/contest/55/problem/C", "codeforces", "55C"),
            ("codeforces.com/problemsets/acmsguru/problem/99999/100", "codeforces", "acmsguru100"),
            (
                "codeforces.com/edu/course/2/lesson/4/1/practice/contest/9/problem/A",
                "codeforces",
                "9A",
            ),
            ("https://codeforces.ml/contest/4/problem/A", "codeforces", "4A"),
            ("https://codeforc.es/contest/4/problem/A", "codeforces", "4A"),
            ("https://judge.example.ac.kr:8080/p/7", "other", "example-p-7"),
            ("https://cses.fi/problemset/task/1068", "other", "cses-problemset-task-1068"),
            ("https://example.org/../../x y?id=2", "other", "example-x-y-id-2"),
        ] {
            let address = parse(url).unwrap();
            assert_eq!((address.site, address.id.as_deref()), (site, Some(id)));
        }
        let two_sum = parse("https://leetcode.com/problems/two-sum/description/?x=1");
        assert_eq!(two_sum, parse("leetcode.cn/problems/two-sum"));
        assert_ne!(two_sum, parse("leetcode.com/problems/3sum"));
        assert_eq!([parse("boj/1717"), parse("../boj/1717")], [None, None]);
    }

    #[test]
    fn any_text_gives_a_folder_name_of_its_own() {
        for text in ["", "..", "src", "두 수", &"long".repeat(99)] {
            assert!(is_folder_name(&folder_name(text)), "{text}");
        }
        assert_ne!(folder_name("A. 두 수"), folder_name("A. 세 수"));
    }
}
