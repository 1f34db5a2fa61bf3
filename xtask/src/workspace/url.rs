//! From a URL to a problem or a contest, and from a problem to its pages.

use super::contest_slot::ContestSlot;
use super::pattern::{Names, Url, fill};
use crate::common::cache::digest;
use crate::common::config::Config;
use crate::common::config::judge::Judge;
use crate::common::files::is_plain_name;

/// A problem's page. Two spellings of one page's URL give equal values.
#[derive(Debug)]
pub(crate) struct Address {
    /// The judge's name.
    pub site: &'static str,
    /// Fit for a folder's name. Some URLs hold none.
    pub id: Option<String>,
    /// The name that such a URL holds instead.
    pub slug: Option<String>,
    pub contest: Option<String>,
    /// Whether it is known to be the page of one problem, for it fits a judge's pattern.
    pub is_exact: bool,
}

impl PartialEq for Address {
    fn eq(&self, other: &Self) -> bool {
        (self.site, &self.id, &self.slug) == (other.site, &other.id, &other.slug)
    }
}

impl Address {
    /// `None` unless `url` looks like the address of a web page.
    pub(crate) fn parse(url: &str, config: &'static Config) -> Option<Self> {
        let url = Url::parse(url)?;
        for judge in &config.judges {
            let Some((mut names, id)) = first_match(&url, judge, &judge.website.problem_urls)
            else {
                continue;
            };
            let id = fill(id, &names).filter(|id| !id.is_empty()).map(|id| folder_name(&id));
            let slug = names.get("slug").map(|slug| slug.to_lowercase());
            return Some(Self {
                site: judge.name,
                id,
                slug,
                contest: names.remove("contest"),
                is_exact: true,
            });
        }
        let parts = [Some(url.rest), url.route].into_iter().flatten();
        let path = Vec::from_iter(parts.map(without_incidentals)).join("/");
        let id = folder_name(&format!("{}-{}", url.site_name(), path.to_lowercase()));
        Some(Self {
            site: config.other().name,
            id: Some(id),
            slug: None,
            contest: None,
            is_exact: false,
        })
    }
}

/// A contest, as a URL or a name gives it.
pub(crate) struct ContestPage {
    pub judge: &'static Judge,
    pub contest: String,
    /// The names in its URL, and the template of its problems' pages.
    matched: Option<(Names, &'static str)>,
}

impl ContestPage {
    pub(crate) fn of(judge: &'static Judge, contest: &str) -> Self {
        Self { judge, contest: contest.to_owned(), matched: None }
    }

    /// `None` unless `url` is of a known judge's contest, and not of one problem.
    pub(crate) fn parse(url: &str, config: &'static Config) -> Option<Self> {
        let url = Url::parse(url)
            .filter(|_| Address::parse(url, config).is_some_and(|it| !it.is_exact))?;
        config.judges.iter().find_map(|judge| {
            let matched = first_match(&url, judge, &judge.website.contest_urls)?;
            Some(Self { judge, contest: matched.0.get("contest")?.clone(), matched: Some(matched) })
        })
    }

    /// The id of the problem with that letter. AtCoder's have `_` where the contest has `-`.
    pub(crate) fn problem_id(&self, letter: &str) -> Option<String> {
        ContestSlot::new(&self.contest.replace('-', "_"), letter)
            .id(self.judge)
            .map(|id| folder_name(&id))
    }

    pub(crate) fn problem_page(&self, letter: &str) -> Option<String> {
        let id = self.problem_id(letter)?;
        let Some((mut names, template)) = self.matched.clone() else {
            return Pages::of(self.judge, &id, None).problem;
        };
        names.extend(
            ContestSlot::new(&self.contest, letter).names().into_iter().chain([("id", id)]),
        );
        fill(template, &names)
    }
}

/// Where a problem is read and submitted, as far as its id and its URL tell.
pub(crate) struct Pages {
    pub problem: Option<String>,
    pub submit: Option<String>,
    /// Its page, if cph-submit can tell the problem from that.
    pub for_cph_submit: Option<String>,
}

impl Pages {
    pub(crate) fn of(judge: &Judge, id: &str, url: Option<&str>) -> Self {
        let website = &judge.website;
        let matched = |url: &str| first_match(&Url::parse(url)?, judge, &website.problem_urls);
        let mut names = ContestSlot::of_id(judge, id).map(|slot| slot.names()).unwrap_or_default();
        names.extend(id.parse::<u32>().ok().map(|_| ("number", id.to_owned())));
        names.insert("id", id.to_owned());
        names.extend(url.and_then(matched).into_iter().flat_map(|(names, _)| names));
        let first =
            |templates: &[&str]| templates.iter().find_map(|template| fill(template, &names));
        let given = url
            .map(|url| if url.contains("://") { url.to_owned() } else { format!("https://{url}") });
        // cph-submit has permission for a judge's main host alone, and only over HTTPS.
        let for_cph = |page: String| {
            let url = Url::parse(&page)?;
            let listed = website.cph_hosts.iter().find(|host| url.is_at(&[host]));
            let at = |host: &&str| format!("https://{host}/{}", url.rest);
            listed
                .map(at)
                .or_else(|| matched(&page).map(|_| website.hosts.first().map_or(page.clone(), at)))
        };
        let pages = [given, first(website.problem_page)].into_iter().flatten();
        let for_cph_submit =
            pages.clone().find_map(for_cph).filter(|_| !website.cph_languages.is_empty());
        Self {
            problem: pages.into_iter().next(),
            submit: first(website.submit_page),
            for_cph_submit,
        }
    }
}

/// `path` without the keys of its query that say only how the user came to the page.
fn without_incidentals(path: &str) -> String {
    const INCIDENTAL: [&str; 9] =
        ["cursor", "lang", "locale", "tab", "ref", "from", "source", "fbclid", "gclid"];
    let (path, query) = path.split_once('?').unwrap_or((path, ""));
    let matters = |pair: &&str| {
        let key = pair.split('=').next().unwrap_or("");
        !INCIDENTAL.contains(&key) && !key.starts_with("utm_")
    };
    Vec::from_iter([path].into_iter().chain(query.split('&').filter(matters))).join("/")
}

fn first_match(
    url: &Url,
    judge: &Judge,
    patterns: &[(&'static str, &'static str)],
) -> Option<(Names, &'static str)> {
    patterns
        .iter()
        .find_map(|&(pattern, value)| Some((url.matches(pattern, judge.website.hosts)?, value)))
}

/// Whether `id` can name a problem's folder and its binary.
pub(crate) fn is_folder_name(id: &str) -> bool {
    let fits = |byte: u8| byte.is_ascii_alphanumeric() || byte == b'_' || byte == b'-';
    (1..=80).contains(&id.len())
        && id.bytes().all(fits)
        && !id.starts_with('-')
        && id != "src"
        && is_plain_name(id)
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
            ("https://vjudge.net/contest/5#problem/B", "other", "vjudge-contest-5-problem-b"),
            ("https://cses.fi/problemset/task/1068", "other", "cses-problemset-task-1068"),
            ("https://example.org/p?cursor=QQ%3D&id=2&utm_source=x", "other", "example-p-id-2"),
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
    fn cph_submit_gets_the_main_host() {
        for (site, url, given) in [
            (
                "codeforces",
                "http://m1.codeforces.com/gym/9/problem/A",
                "codeforces.com/gym/9/problem/A",
            ),
            ("codeforces", "codeforc.es/contest/4/problem/A", "codeforces.com/contest/4/problem/A"),
            ("other", "http://www.cses.fi/problemset/task/1", "cses.fi/problemset/task/1"),
        ] {
            let pages = Pages::of(Config::built_in().of_folder(site), "x", Some(url));
            assert_eq!(pages.for_cph_submit, Some(format!("https://{given}")));
        }
    }

    #[test]
    fn any_text_gives_a_folder_name_of_its_own() {
        for text in ["", "..", "src", "con", "AUX.", "com1", "why?", "두 수", &"long".repeat(99)]
        {
            assert!(is_folder_name(&folder_name(text)), "{text}");
        }
        assert!(!is_folder_name("Nul") && is_folder_name("com10") && is_folder_name("console"));
        assert_ne!(folder_name("A. 두 수"), folder_name("A. 세 수"));
    }
}
