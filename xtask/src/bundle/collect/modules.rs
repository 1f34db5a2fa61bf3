//! Finds and reads the files of a crate, by rustc's rules.

use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::sync::Arc;

use ra_ap_parser::SyntaxKind::*;
use ra_ap_parser::TopEntryPoint;

use super::attributes::Attributes;
use super::{Collector, Container, Context, Folder};
use crate::bundle::cfg::Truth;
use crate::bundle::model::{Broken, Kind, SourceId, Target, Visibility};
use crate::bundle::rewrite::{Piece, Rewrite};
use crate::bundle::syntax::{self, Name, Node, Source, Span, Token, Tree, span_of};
use crate::common::files::shown;

/// How many files one crate may be made of, and how deep they may lead one to the next.
const MOST_FILES: usize = 20_000;
const DEEPEST_FILE: usize = 128;

/// A file, parsed.
pub(super) struct File {
    pub id: SourceId,
    pub tree: Tree,
    pub folder: Rc<Folder>,
}

impl Collector<'_> {
    pub(super) fn crate_root(&mut self) {
        let id = self.krate.id;
        let outside = Folder { path: PathBuf::new(), below: None, open_files: Vec::new() };
        let file = match self.read_file(
            &self.setting.target.source,
            None,
            &outside,
            &TopEntryPoint::SourceFile,
        ) {
            Ok(file) => file,
            Err(broken) => return self.krate.errors.push(broken),
        };
        let whole = Span::new(file.id, 0..self.krate[file.id].text.len());
        let cx = Context {
            unit: id.root_unit(),
            scope: id.root_scope(),
            is_verbatim: true,
            is_prunable: true,
            container: Container::None,
            condition: Truth::TRUE,
            is_uncertain: false,
            is_diagnostic: false,
            is_debug_only: false,
            parameters: Rc::default(),
            around: Rc::default(),
            macros: Rc::default(),
            call: None,
            folder: file.folder.clone(),
            anchor: whole.after(),
            call_site: None,
            depth: 0,
        };
        if self.setting.target.is_proc_macro {
            return self.list_proc_macros(file.tree.tokens(), whole, &cx);
        }
        self.declare_for_judge(&cx);
        self.krate[cx.scope].end = Some(whole.after());
        let inner = file
            .tree
            .root()
            .into_iter()
            .flat_map(Node::children)
            .take_while(|child| child.kind() == ATTR);
        let last_inner = inner.last().and_then(|attribute| span_of(attribute.tokens()));
        self.krate.body_start =
            Some(last_inner.map_or(whole.before(), |span| self.with_trailing_space(span).after()));

        let Some(attributes) = self.file_items(&file, &cx) else {
            return self.rewrite(&cx, Rewrite::delete(whole));
        };
        self.krate.has_own_prelude = attributes.find("no_implicit_prelude").is_some();
        self.krate.no_std = attributes.find("no_std").map(|meta| meta.tokens[0].span);
        self.krate.recursion_limit = attributes
            .find("recursion_limit")
            .and_then(|meta| Some((meta.value()?.parse().ok()?, meta.tokens[2].span)));
        let features = attributes.all("feature").filter(|meta| meta.condition == Truth::TRUE);
        let words = features.flat_map(|meta| meta.arguments()).filter(|token| token.is_word());
        self.krate.unstable_features = words.map(|word| word.text.to_string()).collect();
    }

    pub(super) fn module(
        &mut self,
        node: Node,
        attributes: &Attributes,
        visibility: Visibility,
        outer: &Context,
        cx: &Context,
    ) {
        let Some(name) = node.name() else { return };
        let link = self.link;
        let inner = match node.child(ITEM_LIST) {
            Some(list) => self.inline_module(name, list, attributes, visibility, cx),
            None => self.file_module(node, name, attributes, visibility, cx),
        };
        let exports_macros = |attributes: &Attributes| attributes.find("macro_use").is_some();
        if !exports_macros(attributes) && !inner.as_ref().is_some_and(exports_macros) {
            self.link = link;
        }
        if let Some(extent) = self.extent(node).filter(|_| inner.is_none() && outer.is_verbatim) {
            self.rewrite(outer, Rewrite::delete(extent));
        }
    }

    /// A context for the inside of a new module, which has no name in its parent yet.
    fn enter_module(&mut self, name: &Token, cx: &Context) -> Context {
        let scope = self.add_scope(Some(cx), Some(name.name()));
        self.krate[scope].after = Some(cx.anchor);
        Context { scope, ..cx.clone() }
    }

    /// Returns the module's inner attributes, or `None` if they turn it off.
    fn inline_module(
        &mut self,
        name: &Token,
        list: Node,
        attributes: &Attributes,
        visibility: Visibility,
        cx: &Context,
    ) -> Option<Attributes> {
        let path = match attributes.find("path").and_then(|meta| meta.value()) {
            Some(path) => cx.folder.path.join(path),
            None => cx.folder.of_modules().join(name.name().as_str()),
        };
        let folder =
            Rc::new(Folder { path, below: None, open_files: cx.folder.open_files.clone() });
        let inside = Context { folder, ..self.enter_module(name, cx) };
        self.krate[inside.scope].end =
            list.tokens().last().filter(|_| cx.is_verbatim).map(|close| close.span.before());
        let inner = self.module_items(list, &inside)?;
        self.bind(name.name(), Target::Item(Kind::Module(inside.scope)), visibility, cx);
        Some(inner)
    }

    /// As [`Self::inline_module`]. Each `path` that the judge may choose gets a module of its own.
    fn file_module(
        &mut self,
        node: Node,
        name: &Token,
        attributes: &Attributes,
        visibility: Visibility,
        cx: &Context,
    ) -> Option<Attributes> {
        let semicolon = node.tokens().iter().rfind(|token| token.kind == SEMICOLON)?;
        let choices = path_choices(attributes);
        let head = span_of(node.tokens()).map(|span| Span { end: semicolon.span.start, ..span });
        if choices.len() > 1 && !cx.is_verbatim {
            self.scattered(name.span, "this module's choice of paths", cx);
        }
        // One `;` cannot stand for two files, nor for two prunings of one file.
        if !self.declarations.insert(semicolon.span) || semicolon.span.source.krate != self.krate.id
        {
            self.inline_callers(cx);
        }
        let (mut pieces, mut inner) = (Vec::new(), None);
        for (index, (condition, path)) in choices.iter().enumerate() {
            match head {
                Some(head) if index > 0 => pieces
                    .extend([format!("\n{}", condition.attribute()).into(), Piece::Copy(head)]),
                Some(head) if choices.len() > 1 => {
                    self.rewrite(cx, Rewrite::replace(head.before(), condition.attribute()))
                }
                _ => {}
            }
            let cx = Context { condition: cx.condition.and(condition), ..cx.clone() };
            let inside = self.enter_module(name, &cx);
            match self.read_module(&name.name(), path.as_deref(), &cx) {
                Ok(file) => {
                    self.krate[inside.scope].end =
                        Some(Span::new(file.id, 0..self.krate[file.id].text.len()).after());
                    let inside = Context {
                        is_verbatim: true,
                        is_prunable: true,
                        call_site: None,
                        macros: Rc::default(),
                        call: None,
                        ..inside.clone()
                    };
                    let Some(attributes) = self.file_items(&file, &inside) else {
                        pieces.push(" { #![cfg(any())] }".into());
                        continue;
                    };
                    let open = format!(" {{{}\n", self.title(file.id).unwrap_or_default());
                    pieces.extend([open.into(), Piece::File(file.id), "\n}".into()]);
                    inner = Some(attributes);
                }
                // Only the judge's compiler knows if it will want this file.
                Err(Broken::Unreadable(_)) if cx.condition != Truth::TRUE => {
                    pieces.push(
                        " { compile_error!(\"this module's file could not be read\"); }".into(),
                    );
                    inner = Some(Attributes::none());
                }
                Err(Broken::Unreadable(cause)) => {
                    self.krate.errors.push(Broken::Unreadable(self.krate.locate(name.span, &cause)))
                }
                Err(broken) => self.krate.errors.push(broken),
            }
            self.bind(name.name(), Target::Item(Kind::Module(inside.scope)), visibility, &cx);
        }
        self.rewrite(cx, Rewrite::new(semicolon.span, pieces));
        inner
    }

    /// A library's docs go, but for a line that says what each of its parts is.
    fn title(&self, file: SourceId) -> Option<String> {
        self.krate[file].title().filter(|_| self.is_library())
    }

    fn read_module(
        &mut self,
        name: &Name,
        path: Option<&str>,
        cx: &Context,
    ) -> Result<File, Broken> {
        let entry = &TopEntryPoint::SourceFile;
        if let Some(path) = path {
            return self.read_file(&cx.folder.path.join(path), None, &cx.folder, entry);
        }
        let folder = cx.folder.of_modules();
        let (flat, nested) =
            (folder.join(format!("{name}.rs")), folder.join(name.as_str()).join("mod.rs"));
        let complain = |what: &str, word: &str| {
            Err(Broken::Unreadable(format!(
                "module `{name}` has {what} {} {word} {}",
                shown(&flat),
                shown(&nested)
            )))
        };
        match (flat.exists(), nested.exists()) {
            (true, false) => self.read_file(&flat, Some(name.clone()), &cx.folder, entry),
            (false, true) => self.read_file(&nested, None, &cx.folder, entry),
            (true, true) => complain("two files: remove either", "or"),
            (false, false) => complain("no file: create", "or"),
        }
    }

    pub(super) fn read_file(
        &mut self,
        path: &Path,
        below: Option<Name>,
        from: &Folder,
        entry: &TopEntryPoint,
    ) -> Result<File, Broken> {
        let real = path.canonicalize().unwrap_or_else(|_| path.to_owned());
        if from.open_files.contains(&real) {
            return Err(Broken::Unreadable(format!(
                "{} includes itself, in a cycle of modules or includes",
                shown(&real)
            )));
        }
        if from.open_files.len() >= DEEPEST_FILE
            || self.krate.sources.len() >= MOST_FILES
            || self.is_too_large()
        {
            let limits = format!(
                "{MOST_FILES} files, nested {DEEPEST_FILE} deep, and {} tokens",
                super::calls::MOST_TOKENS
            );
            return Err(Broken::Unreadable(format!(
                "crate `{}` is past the limit of {limits}",
                self.krate.name
            )));
        }
        let text = syntax::read_source(path).map_err(Broken::Unreadable)?;
        let edition = self.krate.edition;
        let id = SourceId { krate: self.krate.id, index: self.krate.sources.len() as u32 };
        let mut lexed = syntax::lex(&text, id, edition);
        let migrations =
            lexed.as_mut().map_or_else(|_| Vec::new(), |tokens| syntax::migrate(tokens, edition));
        let source =
            Arc::new(Source { path: path.to_owned(), text, migrations, authors: Vec::new() });
        self.krate.sources.push(source.clone());

        let tokens = lexed.map_err(|error| {
            let own = || format!("error: {}\n  --> {}", error.cause, source.place(error.offset));
            Broken::Syntax((self.setting.syntax_errors)(&source, edition).unwrap_or_else(own))
        })?;
        if let Err((token, cause)) = syntax::check_nesting(&tokens) {
            return Err(Broken::Unreadable(self.krate.locate(token.span, &cause)));
        }
        self.tokens_seen += tokens.len();
        let tree = Tree::parse(tokens, entry);
        if tree.error().is_some()
            && matches!(entry, TopEntryPoint::SourceFile)
            && let Some(diagnosis) = (self.setting.syntax_errors)(&source, edition)
        {
            return Err(Broken::Syntax(diagnosis));
        }
        let open_files = from.open_files.iter().cloned().chain([real]).collect();
        let folder =
            Rc::new(Folder { path: path.parent().unwrap_or(path).to_owned(), below, open_files });
        Ok(File { id, tree, folder })
    }

    /// Walks a file's items. Returns its inner attributes, or `None` if they turn it off.
    pub(super) fn file_items(&mut self, file: &File, cx: &Context) -> Option<Attributes> {
        // rustc takes syntax here that the parser does not know: leave the file whole.
        let is_understood = file.tree.error().is_none();
        if !is_understood {
            self.krate.roots.push(cx.unit);
        }
        let cx = Context {
            folder: file.folder.clone(),
            is_prunable: cx.is_prunable && is_understood,
            ..cx.clone()
        };
        self.module_items(file.tree.root()?, &cx)
    }

    fn module_items(&mut self, list: Node, cx: &Context) -> Option<Attributes> {
        let mut attributes = self.read_attributes(list, cx);
        if attributes.enabled == Truth::FALSE && cx.is_verbatim {
            return None;
        }
        self.krate[cx.unit].needs.append(&mut attributes.needs);
        if attributes.enabled == Truth::FALSE {
            return None;
        }
        self.walk_children(
            list,
            &Context { condition: cx.condition.and(&attributes.enabled), ..cx.clone() },
        );
        Some(attributes)
    }
}

impl Folder {
    fn of_modules(&self) -> PathBuf {
        self.below
            .as_ref()
            .map_or_else(|| self.path.clone(), |below| self.path.join(below.as_str()))
    }
}

/// Each file that a module may have, with when it does. No path is the usual place.
fn path_choices(attributes: &Attributes) -> Vec<(Truth, Option<String>)> {
    let mut choices = Vec::new();
    let mut otherwise = Truth::TRUE;
    for meta in attributes.all("path") {
        choices.push((otherwise.and(&meta.condition), meta.value()));
        otherwise = otherwise.and(&meta.condition.clone().not());
    }
    choices.push((otherwise, None));
    choices.retain(|(condition, _)| *condition != Truth::FALSE);
    choices
}
