//! The URL patterns and the templates of a judge's profile.

use std::collections::HashMap;

/// What each `{name}` stands for.
pub(super) type Names = HashMap<&'static str, String>;

/// What comes between a university's or a firm's name and its country, as in `example.ac.kr`.
const SECOND_LEVELS: [&str; 11] =
    ["ac", "co", "com", "edu", "go", "gov", "hs", "ne", "net", "or", "org"];

/// The parts of a web page's address.
pub(super) struct Url<'a> {
    /// In lower case, without a port.
    host: String,
    /// The path and the query.
    pub rest: &'a str,
    /// What follows `#`, if that names a page of a web app, and not a place on a page.
    pub route: Option<&'a str>,
}

impl<'a> Url<'a> {
    /// `None` unless `url` looks like the address of a web page.
    pub(super) fn parse(url: &'a str) -> Option<Self> {
        let (url, fragment) = url.trim().split_once('#').unwrap_or((url.trim(), ""));
        let route = fragment.contains(['/', '=']).then_some(fragment);
        let after_scheme =
            url.split_once("://").filter(|(scheme, _)| scheme.to_lowercase().starts_with("http"));
        let (host, rest) = after_scheme.map_or(url, |(_, rest)| rest).split_once('/')?;
        if after_scheme.is_none() && (!host.contains('.') || host.starts_with('.')) {
            return None;
        }
        Some(Self { host: host.split(':').next()?.to_lowercase(), rest, route })
    }

    /// The label of the host that people call the site by.
    pub(super) fn site_name(&self) -> &str {
        match self.host.rsplit('.').collect::<Vec<_>>()[..] {
            _ if self.host.parse::<std::net::Ipv4Addr>().is_ok() => &self.host,
            [country, kind, name, ..] if country.len() == 2 && SECOND_LEVELS.contains(&kind) => {
                name
            }
            [_, name, ..] => name,
            _ => &self.host,
        }
    }

    /// Whether the host is one of `hosts`, or a subdomain of one.
    pub(super) fn is_at(&self, hosts: &[&str]) -> bool {
        let before = |host: &&str| self.host.strip_suffix(host);
        hosts.iter().filter_map(before).any(|it| it.is_empty() || it.ends_with('.'))
    }

    /// The names in `pattern`, if the URL fits it. A pattern with no host is for any of `hosts`.
    pub(super) fn matches(&self, pattern: &'static str, hosts: &[&str]) -> Option<Names> {
        let (host, wanted) = pattern.split_once('/')?;
        if !self.is_at(if host.is_empty() { hosts } else { std::slice::from_ref(&host) }) {
            return None;
        }
        let segments =
            |path: &'a str| path.split('/').filter(|it| !it.is_empty()).collect::<Vec<_>>();
        let wanted: Vec<&'static str> = wanted.split('/').collect();
        match_segments(&wanted, &segments(self.rest.split('?').next()?))
    }
}

fn match_segments(wanted: &[&'static str], path: &[&str]) -> Option<Names> {
    match (wanted, path) {
        ([], []) => Some(Names::new()),
        (["**", rest @ ..], _) => {
            (0..=path.len()).find_map(|skip| match_segments(rest, &path[skip..]))
        }
        ([first, rest @ ..], [segment, path @ ..]) => {
            let name = first.strip_prefix('{').and_then(|it| it.strip_suffix('}'));
            let is_number = segment.bytes().all(|byte| byte.is_ascii_digit());
            let fits = name.is_some_and(|name| name != "number" || is_number)
                || first.split('|').any(|word| word == *segment);
            let mut names = fits.then(|| match_segments(rest, path))??;
            names.extend(name.map(|name| (name, (*segment).to_owned())));
            Some(names)
        }
        _ => None,
    }
}

/// `template` with each `{name}` filled in, and each `{NAME}` in capitals. `None` if one is unknown.
pub(super) fn fill(template: &str, names: &Names) -> Option<String> {
    let mut pieces = template.split('{');
    let mut text = pieces.next()?.to_owned();
    for piece in pieces {
        let (name, rest) = piece.split_once('}')?;
        let capitals = || Some(names.get(name.to_lowercase().as_str())?.to_uppercase());
        text += &names.get(name).cloned().or_else(capitals)?;
        text += rest;
    }
    Some(text)
}
