//! A statement in HTML or Markdown, as the text that a reader sees.

use regex_lite::{Captures, Regex};

const BLOCKS: [&str; 10] = ["p", "div", "pre", "br", "li", "ul", "ol", "tr", "blockquote", "h3"];

/// A style that puts an element where nobody sees it. Its text is no part of the problem.
const OUT_OF_SIGHT: &str =
    r#"(?i)style\s*=.*((left|top|right):\s*-\d{3}|display:\s*none|opacity:\s*0\s*[;"'])"#;

/// Only real tags: Markdown, and careless HTML, have a bare `<` in `0<n` and in `"<DIV>"`.
const TAG: &str = r#"<!--[\s\S]*?-->|<(/?)(p|div|pre|br|li|[uo]l|t[rdh]|table|tbody|thead|blockquote|h\d|su[pb]|span|strong|[biua]|em|code|font|img|meta|style|var|small|video|source)((?:\s+[\w:-]+(?:\s*=\s*(?:"[^"]*"|'[^']*'|[^\s>]+))?)*)\s*/?>"#;

fn pattern(text: &str) -> Regex {
    Regex::new(text).expect("the patterns are constants")
}

pub(super) fn visible_text(statement: &str) -> String {
    let out_of_sight = pattern(OUT_OF_SIGHT);
    let (mut text, mut end) = (String::new(), 0);
    // The name of the hidden element that is open, and how many of that name are.
    let mut hidden: Option<(&str, usize)> = None;
    for tag in pattern(TAG).captures_iter(statement) {
        let [whole, slash, name, attributes] = [0, 1, 2, 3].map(|index| tag.get(index));
        let (Some(whole), name) = (whole, name.map_or("", |it| it.as_str())) else { continue };
        let closes = slash.is_some_and(|it| !it.is_empty());
        let before = &statement[std::mem::replace(&mut end, whole.end())..whole.start()];
        if let Some((open, depth)) = hidden.filter(|it| it.0 == name) {
            hidden = Some((open, if closes { depth - 1 } else { depth + 1 })).filter(|it| it.1 > 0);
        } else if hidden.is_none() {
            text += before;
            let is_styled_away = attributes.is_some_and(|it| out_of_sight.is_match(it.as_str()));
            match name {
                "img" | "meta" => {}
                _ if is_styled_away || name == "style" && !closes => hidden = Some((name, 1)),
                "sup" if !closes => text.push('^'),
                _ if BLOCKS.contains(&name) => text.push('\n'),
                _ => {}
            }
        }
    }
    text += if hidden.is_none() { &statement[end..] } else { "" };
    let is_html = ["<p>", "<p ", "<pre", "<div"].iter().any(|tag| statement.contains(tag));
    // Markdown may hold a tag or two, and HTML would spell a quote's mark `&gt;`.
    let text = if is_html && !statement.contains("\n>") { text } else { without_markdown(&text) };
    html_escape::decode_html_entities(&text).replace('\u{a0}', " ").replace('\u{200b}', "")
}

/// Stars may be part of a value, so only those around a line's label go.
fn without_markdown(text: &str) -> String {
    let opening = pattern(r"(?m)^(?:[ \t>#]|[-*] )*(?:\*\*([^*\n]+)\*\*)?");
    let label = |found: &Captures| found.get(1).map_or("", |it| it.as_str()).to_owned();
    opening.replace_all(&text.replace('`', ""), label).into_owned()
}

#[cfg(test)]
mod tests {
    #[test]
    fn a_statement_reads_as_it_looks() {
        for (statement, text) in [
            ("<p>1 &lt;= n &lt;= 10<sup>5</sup>&nbsp;</p>", "1 <= n <= 10^5"),
            (
                "<pre><b>Input:</b> s = &quot;&lt;b&gt;**&amp;lt;&#39;&quot;</pre>",
                "Input: s = \"<b>**&lt;'\"",
            ),
            ("<p>a<span style=\"opacity: 0; left: -9999px;\">b<span>c</span>d</span>e</p>", "ae"),
            ("<p>a<img alt=\"x > y\" style=\"display:none\" />b<!-- c --></p>", "ab"),
            (
                "<p></p>\n> **输入：** `s = \"a**b**\"`\n- `0<a && b>1`",
                "输入： s = \"a**b**\"\n0<a && b>1",
            ),
        ] {
            assert_eq!(super::visible_text(statement).trim(), text);
        }
    }
}
