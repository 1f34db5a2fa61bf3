//! Makes units and names of items.

use std::sync::Arc;

use ra_ap_parser::SyntaxKind::*;

use super::attributes::Attributes;
use super::paths::{plain_path, segments};
use super::{Collector, Container, Context};
use crate::bundle::cfg::Truth;
use crate::bundle::macros::MacroRules;
use crate::bundle::model::{
    Add, Binding, Export, Header, Impl, Kind, Macro, MacroLink, Member, Need, PathUse, Synonym,
    Target, Trait, TypeShape, Visibility,
};
use crate::bundle::syntax::{Name, Node, Token, span_of};

/// Attributes that make an item take effect though nothing names it.
const LINKED_BY_ATTRIBUTE: [&str; 6] =
    ["no_mangle", "export_name", "global_allocator", "used", "link_section", "link"];

/// The `doc(alias)` of a macro whose calls are left out of a paste.
const LOCAL_ONLY: &str = "\"pasteup:local\"";

impl Collector<'_> {
    pub(super) fn item(&mut self, node: Node, outer: &Context) {
        let mut attributes = self.read_attributes(node, outer);
        if attributes.enabled == Truth::FALSE || self.skip_if_exotic(&attributes.enabled, outer) {
            return self.disable(node, attributes, outer);
        }
        let mut cx =
            Context { condition: outer.condition.and(&attributes.enabled), ..outer.clone() };
        // A trait's types, and whatever a macro makes among its members, stay with it.
        if outer.is_prunable
            && (outer.container == Container::None || matches!(node.kind(), FN | CONST))
        {
            cx.unit = self.add_unit(outer.unit, self.extent(node));
        } else if let Some(extent) = self.extent_in_round(node, outer) {
            cx.unit = self.add_unit(outer.unit, Some(extent));
            self.krate[cx.unit].is_shared = true;
        }
        if outer.is_verbatim
            && outer.container == Container::None
            && self.krate[outer.scope].name.is_some()
        {
            cx.anchor = span_of(node.tokens()).map_or(cx.anchor, |span| span.after());
        }
        if self.is_stand_in(node, outer) {
            self.krate[cx.unit].is_left_out = true;
            self.krate.left_out.extend(span_of(node.tokens()).map(|span| (span, "")));
            return;
        }
        self.note_condition(node, &attributes.enabled, &cx);
        if self.attribute_macro(node, &attributes, &cx) {
            return;
        }
        self.derive_macros(node, &attributes, &cx);
        self.krate[cx.unit].needs.append(&mut attributes.needs);
        let inherited = if cx.container == Container::None { &[][..] } else { &outer.parameters };
        if node.child(GENERIC_PARAM_LIST).is_some() || inherited.len() != cx.parameters.len() {
            cx.parameters = inherited.iter().cloned().chain(parameters(node)).collect();
        }
        if matches!(node.kind(), FN | CONST | STATIC) && outer.is_verbatim {
            cx.around = cx.around.iter().copied().chain(span_of(node.tokens())).collect();
        }
        if node.kind() == FN && node.child(BLOCK_EXPR).is_some() {
            self.krate[cx.unit].has_code = true;
            self.krate[outer.unit].has_code |= cx.container != Container::None;
        }
        self.krate[cx.unit].is_constant |=
            matches!(node.kind(), CONST | STATIC) && cx.unit != outer.unit;
        if LINKED_BY_ATTRIBUTE.iter().any(|name| attributes.find(name).is_some()) {
            // What a published crate links is for its own functions, so it goes if they all do.
            let is_for_itself = node.kind() == EXTERN_BLOCK && !self.setting.package.is_local;
            match is_for_itself {
                true => self.krate.roots.push(cx.unit),
                false => self.krate.link_roots.push(cx.unit),
            }
        }
        self.note_new_syntax(node, &cx);
        self.note_opaque_type(node, &cx);
        let visibility = self.visibility(node.child(VISIBILITY), &cx);
        if cx.unit != outer.unit && matches!(node.kind(), USE | EXTERN_CRATE) {
            self.krate[cx.unit].is_reexport = visibility == Visibility::Public;
        }
        if cx.unit != outer.unit && visibility == Visibility::Public {
            self.note_public(node, &attributes, &cx);
        }
        match node.kind() {
            MODULE => self.module(node, &attributes, visibility, outer, &cx),
            USE => self.import(node, visibility, &cx),
            EXTERN_CRATE => self.extern_crate(node, &attributes, visibility, &cx),
            MACRO_RULES => self.macro_rules(node, &attributes, &cx),
            MACRO_CALL => self.item_call(node, &attributes.enabled, &outer.condition, &cx),
            IMPL => self.implementation(node, &cx),
            _ if cx.container != Container::None => self.associated_item(node, outer, &cx),
            _ => self.named_item(node, visibility, &cx),
        }
    }

    fn is_library_code(&self, cx: &Context) -> bool {
        self.is_library() || self.krate.is_library_code(cx.unit)
    }

    fn note_public(&mut self, node: Node, attributes: &Attributes, cx: &Context) {
        self.krate[cx.unit].is_public = true;
        let Some(name) = node.name() else { return };
        let metas = attributes.all("doc").filter(|meta| meta.mentions("alias"));
        for alias in metas.flat_map(|meta| meta.arguments()).filter(|it| it.kind == STRING) {
            let alias = alias.text.trim_matches('"').into();
            self.krate.synonyms.push(Synonym { alias, name: name.name(), unit: cx.unit });
        }
    }

    pub(super) fn bind(
        &mut self,
        name: Name,
        target: Target,
        visibility: Visibility,
        cx: &Context,
    ) {
        let is_conditional = cx.is_uncertain || cx.condition != self.krate[cx.scope].condition;
        let binding = Binding { unit: cx.unit, visibility, is_conditional, target };
        self.krate[cx.scope].bindings.entry(name).or_default().push(binding);
    }

    fn named_item(&mut self, node: Node, visibility: Visibility, cx: &Context) {
        let mut container = Container::None;
        let kinds = match node.kind() {
            FN | CONST | STATIC => vec![Kind::Value],
            STRUCT if node.child(RECORD_FIELD_LIST).is_none() => vec![Kind::Type, Kind::Value],
            STRUCT | UNION => vec![Kind::Type],
            ENUM => vec![self.variants(node, cx)],
            TYPE_ALIAS => {
                let aliased = node.children().find(|child| is_type(*child));
                let shape = aliased.map(|aliased| self.shape(aliased, &parameters(node), cx));
                vec![Kind::Alias(self.krate.add(shape.unwrap_or_default()))]
            }
            TRAIT => {
                let bounds = node.child(TYPE_BOUND_LIST).into_iter().flat_map(Node::children);
                let supertraits =
                    bounds.map(|bound| self.shape(bound, &parameters(node), cx)).collect();
                let id = self.krate.add(Trait { supertraits, members: Vec::new() });
                self.krate[cx.unit].traits.push(id);
                container = Container::Trait(id);
                vec![Kind::Trait(id)]
            }
            _ => {
                self.refuse_native_code(node, cx);
                Vec::new()
            }
        };
        if let Some(name) = node.name() {
            kinds
                .into_iter()
                .for_each(|kind| self.bind(name.name(), Target::Item(kind), visibility, cx));
        }
        self.item_body(node, container, cx);
    }

    fn item_body(&mut self, node: Node, container: Container, cx: &Context) {
        let inner = Context { is_prunable: false, container: Container::None, ..cx.clone() };
        for child in node.children() {
            match child.kind() {
                VISIBILITY => {}
                ASSOC_ITEM_LIST | EXTERN_ITEM_LIST => {
                    self.walk(child, &Context { container, ..cx.clone() })
                }
                _ => self.walk_child(node, child, &inner),
            }
        }
    }

    fn variants(&mut self, node: Node, cx: &Context) -> Kind {
        let scope = self.add_scope(Some(cx), None);
        let inside = Context { scope, ..cx.clone() };
        for name in
            node.child(VARIANT_LIST).into_iter().flat_map(Node::children).filter_map(Node::name)
        {
            for kind in [Kind::Type, Kind::Value] {
                self.bind(name.name(), Target::Item(kind), Visibility::Public, &inside);
            }
        }
        Kind::Enum(scope)
    }

    fn implementation(&mut self, node: Node, cx: &Context) {
        let parameters = parameters(node);
        let types = node.children().filter(|child| is_type(*child));
        let mut shapes: Vec<TypeShape> =
            types.map(|child| self.shape(child, &parameters, cx)).collect();
        let implementor = shapes.pop().unwrap_or_default();
        let header = match shapes.pop() {
            Some(implemented) => Header::Trait { implemented, implementor },
            None => Header::Inherent(implementor),
        };
        let is_traceable = cx.is_prunable || self.krate[cx.unit].round.is_some();
        let is_generic = node.child(GENERIC_PARAM_LIST).is_some();
        self.krate.impls.push(Impl {
            unit: cx.unit,
            header,
            is_traceable,
            is_generic,
            members: Vec::new(),
        });
        self.item_body(node, Container::Impl(self.krate.impls.len() - 1), cx);
        self.drop_if_all_stand_ins(cx);
    }

    fn associated_item(&mut self, node: Node, outer: &Context, cx: &Context) {
        if let Some(name) = node.name().filter(|_| node.kind() != TYPE_ALIAS).map(Token::name) {
            let takes_self =
                node.child(PARAM_LIST).is_some_and(|list| list.child(SELF_PARAM).is_some());
            let is_function = node.kind() == FN && cx.unit != outer.unit;
            let member = Member {
                name: name.clone(),
                unit: cx.unit,
                takes_self,
                is_function,
                is_const: node.own_tokens().any(|token| token.kind == CONST_KW),
                is_generic: is_generic(node),
            };
            let mut of_trait = true;
            match cx.container {
                Container::Trait(id) => self.krate[id].members.push(member),
                Container::Impl(index) => {
                    of_trait = !matches!(self.krate.impls[index].header, Header::Inherent(_));
                    self.krate.impls[index].members.push(member);
                }
                Container::None => {}
            }
            if of_trait && (cx.unit == outer.unit || !cx.is_prunable || !self.is_library_code(cx)) {
                self.need(cx, Need::TraitItem(name));
            }
        }
        self.item_body(node, Container::None, cx);
    }

    /// The named parts of a type, in which `parameters` stand for any type.
    fn shape(&mut self, node: Node, parameters: &[Name], cx: &Context) -> TypeShape {
        let (path, parts) = match node.kind() {
            PATH_TYPE => {
                let Some(path) = node.child(PATH) else { return TypeShape::default() };
                let named = plain_path(path).filter(|tokens| {
                    tokens.first().is_some_and(|first| !parameters.contains(&first.name()))
                });
                let Some(named) = named.and_then(|tokens| self.path(&tokens, cx, PathUse::Plain))
                else {
                    return TypeShape::default();
                };
                (Some(named), segments(path).pop().and_then(|last| last.child(GENERIC_ARG_LIST)))
            }
            REF_TYPE | PTR_TYPE | SLICE_TYPE | ARRAY_TYPE | TUPLE_TYPE | PAREN_TYPE | TYPE_ARG
            | DYN_TRAIT_TYPE | TYPE_BOUND_LIST | TYPE_BOUND => (None, Some(node)),
            _ => (None, None),
        };
        let parts =
            parts.into_iter().flat_map(Node::children).map(|part| self.shape(part, parameters, cx));

        TypeShape {
            path,
            parts: parts.collect(),
            is_tuple: node.kind() == TUPLE_TYPE,
            is_reference: node.kind() == REF_TYPE,
        }
    }

    fn macro_rules(&mut self, node: Node, attributes: &Attributes, cx: &Context) {
        let (Some(name), Some(body)) = (node.name(), node.child(TOKEN_TREE)) else { return };
        let export = attributes.find("macro_export");
        let id = self.krate.add(Macro {
            name: name.name(),
            unit: cx.unit,
            rules: Arc::new(MacroRules::parse(body.contents())),
            is_conditional: cx.is_conditional(),
            is_local_inner: self.is_library()
                && export.is_some_and(|meta| meta.mentions("local_inner_macros")),
            is_exported: export.is_some(),
            is_local_only: attributes.all("doc").any(|meta| meta.mentions(LOCAL_ONLY)),
            text: span_of(body.tokens()).filter(|_| cx.is_verbatim),
        });
        self.macro_names.insert(name.name());
        self.link = Some(self.krate.add(MacroLink { previous: self.link, defines: Some(id) }));
        let Some(export) = export else { return };

        let mut at_root = Context {
            scope: self.krate.id.root_scope(),
            condition: cx.condition.and(&export.condition),
            ..cx.clone()
        };
        if self.is_library() {
            at_root.unit = self.add_unit(cx.unit, None);
            let export = Export {
                name: name.name(),
                scope: cx.scope,
                condition: at_root.condition.clone(),
                span: name.span,
                rules: self.krate[id].text,
                anchor: cx.anchor,
            };
            self.need(&at_root, Need::Export(Box::new(export)));
        }
        self.bind(name.name(), Target::Item(Kind::Macro(id)), Visibility::Public, &at_root);
    }
}

fn is_generic(function: Node) -> bool {
    let parameters = function.child(PARAM_LIST).map_or(&[][..], Node::tokens);
    function.child(GENERIC_PARAM_LIST).is_some() || parameters.iter().any(|it| it.kind == IMPL_KW)
}

fn is_type(node: Node) -> bool {
    matches!(
        node.kind(),
        ARRAY_TYPE
            | DYN_TRAIT_TYPE
            | FN_PTR_TYPE
            | FOR_TYPE
            | IMPL_TRAIT_TYPE
            | INFER_TYPE
            | MACRO_TYPE
            | NEVER_TYPE
            | PAREN_TYPE
            | PATH_TYPE
            | PTR_TYPE
            | REF_TYPE
            | SLICE_TYPE
            | TUPLE_TYPE
    )
}

/// The names of an item's generic parameters.
fn parameters(item: Node) -> Vec<Name> {
    let list = item.child(GENERIC_PARAM_LIST).into_iter().flat_map(Node::children);
    let lifetime = |it: Node<'_>| Some(it.child(LIFETIME)?.first_token()?.name());
    list.filter_map(|it| it.name().map(Token::name).or_else(|| lifetime(it))).collect()
}
