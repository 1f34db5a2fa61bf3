//! A doc comment, and the parts of it that the index shows.

/// An item's doc comment and its `#[doc(alias)]` names.
#[derive(Clone, Debug, Default)]
pub(super) struct Docs {
    pub text: String,
    pub aliases: Vec<String>,
    pub is_hidden: bool,
}

impl Docs {
    /// The text outside code blocks, with the lines of each paragraph joined and links made plain.
    pub(super) fn prose(&self) -> String {
        let outside: String = self.text.split("```").step_by(2).collect();
        let paragraphs =
            outside.split("\n\n").map(|it| Vec::from_iter(it.split_whitespace()).join(" "));
        let mut prose = Vec::from_iter(paragraphs.filter(|it| !it.is_empty())).join("\n");
        while let Some(start) = prose.find("`](") {
            let end = prose[start..].find(')').map_or(prose.len(), |end| start + end + 1);
            prose.replace_range(start + 2..end, "");
        }
        prose.replace("[`", "`").replace("`]", "`")
    }

    /// The first sentence, which says what the item is for.
    pub(super) fn purpose(&self) -> String {
        let prose = self.prose();
        let paragraph = prose.lines().next().unwrap_or("");
        let ends = paragraph.match_indices(". ").map(|(at, _)| at + 1);
        let mut ends = ends.filter(|&end| paragraph[..end].matches('`').count().is_multiple_of(2));
        paragraph[..ends.next().unwrap_or(paragraph.len())].to_owned()
    }

    /// Each `O(..)` in the prose, once.
    pub(super) fn costs(&self) -> Vec<String> {
        let (prose, mut costs) = (self.prose(), Vec::new());
        for (start, _) in prose.match_indices("O(") {
            let mut depth = 0;
            let length = prose[start..].find(|letter| {
                depth += i32::from(letter == '(') - i32::from(letter == ')');
                letter == ')' && depth == 0
            });
            let Some(end) = length.map(|length| start + length + 1) else { continue };
            let is_about = |word: &&str| {
                prose[end..].trim_start_matches([' ', ',']).starts_with(word)
                    || prose[..start].trim_end().ends_with(word)
            };
            let kind = ["amortised", "expected"].into_iter().find(is_about);
            let cost = [Some(&prose[start..end]), kind]
                .into_iter()
                .flatten()
                .collect::<Vec<_>>()
                .join(" ");
            if !prose[..start].ends_with(char::is_alphanumeric) && !costs.contains(&cost) {
                costs.push(cost);
            }
        }
        costs
    }

    /// The doctests, without their hidden lines.
    pub(super) fn examples(&self) -> impl Iterator<Item = String> {
        self.text.split("```").skip(1).step_by(2).filter_map(|block| {
            let (language, code) = block.split_once('\n')?;
            let shown =
                code.lines().filter(|line| line.trim() != "#" && !line.trim().starts_with("# "));
            matches!(language, "" | "rust" | "no_run").then(|| Vec::from_iter(shown).join("\n"))
        })
    }

    /// The problems in a sentence such as: Verified by `boj/1717` and `boj/1976`.
    pub(super) fn verified_by(&self) -> Vec<String> {
        let prose = self.prose();
        let claims = prose.split("Verified by").skip(1).filter_map(|rest| rest.lines().next());
        let quoted = claims.flat_map(|claim| claim.split('`').skip(1).step_by(2));
        quoted.filter(|name| name.contains('/') && !name.contains(' ')).map(str::to_owned).collect()
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_parts_of_a_doc_comment() {
        let text = "Joins [`Set`](crate::Set)s of `a. b`,\nin O(α(n)) amortised. Making one takes O(n).\n\n\
            ```text\nO(9)\n```\n```\n# use x;\njoin();\n```\nVerified by `boj/1` and by `brute`.\n";
        let docs = Docs { text: text.to_owned(), ..Docs::default() };
        assert_eq!(docs.purpose(), "Joins `Set`s of `a. b`, in O(α(n)) amortised.");
        assert_eq!(docs.costs(), ["O(α(n)) amortised", "O(n)"]);
        assert_eq!(Vec::from_iter(docs.examples()), ["join();"]);
        assert_eq!(docs.verified_by(), ["boj/1"]);
    }
}
