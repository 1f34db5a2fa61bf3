//! The items of one module's text, and the names that each one mentions.

use std::ops::Range;

use anyhow::Result;
use ra_ap_parser::SyntaxKind::*;

use crate::bundle::syntax::{Node, Token, read_file};

pub(super) type Segments = Vec<String>;

/// An item, a member of one, or one name of a `use`.
#[derive(Clone, Default)]
pub(super) struct SourceItem {
    pub form: ItemForm,
    pub names: Vec<String>,
    pub range: Range<usize>,
    /// Its `pub`, or the place for one, which is after its attributes.
    pub visibility: Range<usize>,
    /// It is compiled only for tests.
    pub is_test: bool,
    pub mentions: Mentions,
    /// Those of an `impl`, which are not among its own mentions, and those of a trait.
    pub members: Vec<SourceItem>,
}

#[derive(Clone, Default)]
pub(super) enum ItemForm {
    Import {
        path: Segments,
        is_glob: bool,
    },
    /// With the text between its braces, or else its `#[path]`.
    Module {
        body: Option<Range<usize>>,
        path: Option<String>,
        shares_macros: bool,
    },
    /// The trait, and the paths in the type.
    Impl {
        implemented: Option<Segments>,
        implementor: Vec<Segments>,
    },
    /// With the names of its fields or variants.
    Type(Vec<String>),
    Alias,
    Trait,
    Macro,
    #[default]
    Other,
}

#[derive(Clone, Default)]
pub(super) struct Mentions {
    /// Each path, with the place of each of its segments.
    pub paths: Vec<(Segments, Vec<Range<usize>>)>,
    /// What a `use` inside it imports.
    pub imports: Vec<SourceItem>,
    pub macros: Vec<String>,
    pub words: Vec<String>,
}

pub(super) fn read(text: &str) -> Result<Vec<SourceItem>> {
    read_file(text, |file| file.children().filter(|it| it.kind() != ATTR).flat_map(items).collect())
}

fn range(tokens: &[Token]) -> Range<usize> {
    tokens
        .first()
        .zip(tokens.last())
        .map_or(0..0, |(first, last)| first.bytes().start..last.bytes().end)
}

fn spelled(tokens: &[Token]) -> String {
    tokens.iter().map(|token| token.text.as_str()).collect()
}

/// `node`, or each name of it if it is a `use`.
fn items(node: Node) -> Vec<SourceItem> {
    let attributes = Vec::from_iter(node.children().filter(|it| it.kind() == ATTR));
    let spelt = Vec::from_iter(attributes.iter().map(|it| spelled(it.tokens())));
    let tokens = &node.tokens()[attributes.iter().map(|it| it.tokens().len()).sum()..];
    let start = range(tokens).start;
    let is_for_tests = |it: &String| {
        ["#[cfg(test)]", "#[bench]"].contains(&it.as_str())
            || it.starts_with("#[cfg(all(test,")
            || it.ends_with("test]")
    };
    let mut item = SourceItem {
        names: Vec::from_iter(node.name().map(|it| it.name().to_string())),
        range: range(node.tokens()),
        visibility: node.child(VISIBILITY).map_or(start..start, |it| range(it.tokens())),
        is_test: spelt.iter().any(is_for_tests),
        ..SourceItem::default()
    };
    let list = node.child(ASSOC_ITEM_LIST);
    item.members = list
        .iter()
        .flat_map(|it| it.children())
        .filter(|it| it.kind() != ATTR)
        .flat_map(items)
        .collect();
    let mut own = node.tokens();
    item.form = match node.kind() {
        USE => return node.child(USE_TREE).map_or(Vec::new(), |tree| imports(tree, &[], &item)),
        MODULE => {
            own = &[];
            let inside = |list: Node| range(list.tokens()).start + 1..range(list.tokens()).end - 1;
            let path =
                spelt.iter().find_map(|it| it.strip_prefix("#[path=\"")?.strip_suffix("\"]"));
            let shares_macros = spelt.iter().any(|it| it == "#[macro_use]");
            ItemForm::Module {
                body: node.child(ITEM_LIST).map(inside),
                path: path.map(Into::into),
                shares_macros,
            }
        }
        IMPL => {
            own = &own[..own.len() - list.map_or(0, |it| it.tokens().len())];
            let others = [ATTR, GENERIC_PARAM_LIST, WHERE_CLAUSE, ASSOC_ITEM_LIST];
            let types = node.children().filter(|it| !others.contains(&it.kind()));
            let paths =
                |it: Node| Vec::from_iter(mentions(it.tokens()).paths.into_iter().map(|it| it.0));
            let mut types = Vec::from_iter(types.map(paths));
            let implementor = types.pop().unwrap_or_default();
            ItemForm::Impl {
                implemented: types.pop().and_then(|it| it.into_iter().next()),
                implementor,
            }
        }
        STRUCT | ENUM => {
            let parts = node
                .descendants()
                .filter(|it| matches!(it.kind(), RECORD_FIELD | TUPLE_FIELD | VARIANT));
            let parts = parts.filter(|it| node.kind() == STRUCT || it.kind() == VARIANT);
            ItemForm::Type(
                parts.map(|it| it.name().map_or(String::new(), |it| it.text.to_string())).collect(),
            )
        }
        TYPE_ALIAS => ItemForm::Alias,
        TRAIT => ItemForm::Trait,
        MACRO_RULES => ItemForm::Macro,
        MACRO_CALL => {
            // What it defines can only be guessed, as in `thread_local! { static MEMO: .. }`.
            let defines = |it: &&[Token]| {
                matches!(it[0].kind, STATIC_KW | REF_KW | STRUCT_KW | ENUM_KW | FN_KW | CONST_KW)
            };
            item.names.extend(tokens.windows(2).filter(defines).map(|it| it[1].name().to_string()));
            ItemForm::Other
        }
        _ => ItemForm::Other,
    };
    item.mentions = mentions(own);
    if !matches!(node.kind(), MODULE | IMPL) {
        item.mentions.imports =
            node.descendants().filter(|it| it.kind() == USE).flat_map(items).collect();
    }
    vec![item]
}

fn imports(tree: Node, prefix: &[String], whole: &SourceItem) -> Vec<SourceItem> {
    let written = tree.child(PATH).map(|it| spelled(it.tokens()));
    let mut path = prefix.to_vec();
    path.extend(written.iter().flat_map(|it| it.split("::")).map(String::from));
    if let Some(list) = tree.child(USE_TREE_LIST) {
        return list.children().flat_map(|tree| imports(tree, &path, whole)).collect();
    }
    if path.len() > 1 {
        path.pop_if(|last| last == "self");
    }
    let is_glob = tree.tokens().last().is_some_and(|it| it.kind == STAR);
    let rename = tree.child(RENAME).and_then(|it| it.tokens().last()).map(|it| it.text.to_string());
    let name = rename.or(path.last().cloned()).filter(|_| !is_glob);
    let names = Vec::from_iter(name.map(|it| it.trim_start_matches("r#").to_owned()));
    vec![SourceItem { form: ItemForm::Import { path, is_glob }, names, ..whole.clone() }]
}

/// By tokens, so that macros' arguments count too. A variable may be taken for an item, which then
/// stays in vain.
fn mentions(tokens: &[Token]) -> Mentions {
    let mut found = Mentions::default();
    let kind = |at: usize| tokens.get(at).map(|it| it.kind);
    let has_colons =
        |at: usize| kind(at) == Some(COLON) && tokens[at].joint && kind(at + 1) == Some(COLON);
    let is_segment = |at: usize| matches!(kind(at), Some(IDENT | CRATE_KW | SUPER_KW | SELF_KW));
    for (at, token) in tokens.iter().enumerate() {
        if token.kind == STRING {
            let captured =
                token.text.split('{').skip(1).filter_map(|it| it.split(['}', ':']).next());
            found.paths.extend(captured.map(|it| (vec![it.to_owned()], Vec::new())));
        } else if is_segment(at) {
            found.words.push(token.name().to_string());
        }
        let is_member =
            kind(at.wrapping_sub(1)) == Some(DOT) && kind(at.wrapping_sub(2)) != Some(DOT);
        if !is_segment(at) || is_member || has_colons(at.wrapping_sub(2)) {
            continue;
        }
        let mut end = at;
        while has_colons(end + 1) && is_segment(end + 3) {
            end += 3;
        }
        let segments = tokens[at..=end].iter().step_by(3);
        let is_call = kind(end + 1) == Some(BANG)
            && matches!(kind(end + 2), Some(L_PAREN | L_BRACK | L_CURLY));
        if is_call && end == at {
            found.macros.push(token.name().to_string());
        } else if token.kind == IDENT || has_colons(at + 1) {
            found.paths.push(segments.map(|it| (it.name().to_string(), it.bytes())).unzip());
        }
    }
    found
}
