//! Recognises what a solution declares only because the judge will.

use ra_ap_parser::SyntaxKind::*;

use super::paths::plain_path;
use super::{Collector, Container, Context};
use crate::bundle::model::{Header, Target, Visibility};
use crate::bundle::syntax::{Name, Node};

impl Collector<'_> {
    /// Whether `cx` is the top level of a solution that the judge's declarations will surround.
    fn is_beside_judge(&self, cx: &Context) -> bool {
        self.setting.role.caller().is_some()
            && cx.is_prunable
            && cx.scope == self.krate.id.root_scope()
    }

    /// Binds the judge's names, which hide any that a glob brings.
    pub(super) fn declare_for_judge(&mut self, cx: &Context) {
        if let Some(harness) = self.setting.role.caller().filter(|_| self.is_beside_judge(cx)) {
            self.judges_names = harness.declared(&self.krate[self.krate.id.root_source()].text);
            for name in Vec::from_iter(self.judges_names.types.iter().map(Name::from)) {
                self.bind(name, Target::Foreign, Visibility::Public, cx);
            }
        }
    }

    pub(super) fn is_stand_in(&self, node: Node, cx: &Context) -> bool {
        if !self.is_beside_judge(cx) {
            return false;
        }
        let name = node.name().map_or("", |name| name.text.as_str());
        match (cx.container, node.kind()) {
            (Container::None, STRUCT | ENUM | TYPE_ALIAS) => self.judges_names.has_type(name),
            (Container::None, FN) => self.judges_names.has_function("", name),
            (Container::None, MACRO_CALL) => {
                let path = node.child(PATH).and_then(plain_path).unwrap_or_default();
                path.last().is_some_and(|last| last.text == "stand_ins")
            }
            (Container::Impl(index), FN) => {
                let Header::Inherent(shape) = &self.krate.impls[index].header else { return false };
                let implementor = shape.path.as_ref().and_then(|path| path.segments.last());
                implementor.is_some_and(|owner| self.judges_names.has_function(owner, name))
            }
            _ => false,
        }
    }

    pub(super) fn imports_stand_in(&self, name: &str, cx: &Context) -> bool {
        self.is_beside_judge(cx) && (self.judges_names.has_type(name) || name == "stand_ins")
    }

    /// An impl or a list of imports goes with the last thing in it.
    pub(super) fn drop_if_all_stand_ins(&mut self, cx: &Context) {
        let children = &self.krate[cx.unit].children;
        if cx.is_prunable
            && !children.is_empty()
            && children.iter().all(|&child| self.krate[child].is_left_out)
        {
            self.krate[cx.unit].is_left_out = true;
        }
    }
}
