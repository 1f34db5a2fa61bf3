//! What a LeetCode solution offers the judge, read from its own signatures.

use std::collections::{HashMap, HashSet};
use std::panic::resume_unwind;
use std::thread;

use anyhow::Result;
use syn::visit::Visit;
use syn::{FnArg, GenericArgument, ImplItem, ImplItemFn, Item, PathArguments, ReturnType, Type};

/// Enough to parse code that nests as deep as the bundler allows. Only the part in use costs memory.
const STACK_BYTES: usize = 512 << 20;

const SCALARS: [&str; 14] = [
    "i8", "i16", "i32", "i64", "u8", "u16", "u32", "u64", "isize", "usize", "f64", "bool", "char",
    "String",
];

/// A function of an `impl` block with no trait and no generics.
pub(super) struct Method {
    pub owner: String,
    pub name: String,
    pub is_public: bool,
    pub has_self: bool,
    pub consumes_self: bool,
    /// `None` if a case cannot give one of them.
    pub parameters: Option<Vec<Parameter>>,
    pub returns: Returns,
    /// Every name in its body.
    pub mentions: HashSet<String>,
}

pub(super) struct Parameter {
    /// The type to read from the case, spelt so that no name of the solution's can hide it.
    pub owned: String,
    /// What goes before the value in the call: nothing, `&` or `&mut `.
    pub passing: &'static str,
}

#[derive(PartialEq)]
pub(super) enum Returns {
    Nothing,
    Value(String),
    Unprintable,
}

/// The outline of a solution.
pub(super) struct Outline {
    pub methods: Vec<Method>,
    /// The structs and functions at its top level.
    pub declared: HashSet<String>,
}

impl Outline {
    pub(super) fn read(source: &str) -> Result<Self> {
        thread::scope(|scope| {
            let deep = thread::Builder::new().stack_size(STACK_BYTES);
            let parser = deep.spawn_scoped(scope, || Self::parse(source))?;
            Ok(parser.join().unwrap_or_else(|panic| resume_unwind(panic))?)
        })
    }

    fn parse(source: &str) -> syn::Result<Self> {
        let file = syn::parse_file(source)?;
        let (mut aliases, mut declared) = (HashMap::new(), HashSet::new());
        for item in &file.items {
            match item {
                Item::Type(alias) => _ = aliases.insert(alias.ident.to_string(), &*alias.ty),
                Item::Struct(item) => _ = declared.insert(item.ident.to_string()),
                Item::Fn(item) => _ = declared.insert(item.sig.ident.to_string()),
                _ => {}
            }
        }
        let mut methods = Vec::new();
        for item in &file.items {
            if let Item::Impl(block) = item
                && block.trait_.is_none()
                && block.generics.params.is_empty()
                && let Some((owner, None)) = split(&block.self_ty)
            {
                for member in &block.items {
                    if let ImplItem::Fn(function) = member
                        && !function.attrs.iter().any(|attribute| attribute.path().is_ident("cfg"))
                    {
                        methods.push(method(&owner, function, &aliases));
                    }
                }
            }
        }
        Ok(Self { methods, declared })
    }
}

type Aliases<'a> = HashMap<String, &'a Type>;

fn method(owner: &str, function: &ImplItemFn, aliases: &Aliases) -> Method {
    struct Names(HashSet<String>);
    impl Visit<'_> for Names {
        fn visit_ident(&mut self, name: &syn::Ident) {
            self.0.insert(name.to_string());
        }

        fn visit_macro(&mut self, call: &syn::Macro) {
            self.visit_path(&call.path);
            let text = call.tokens.to_string();
            self.0.extend(text.split(|c: char| !c.is_alphanumeric() && c != '_').map(String::from));
        }
    }
    let mut mentions = Names(HashSet::new());
    mentions.visit_block(&function.block);

    let parameter = |written: &Type| {
        let (passing, value) = match written {
            Type::Reference(to) if to.mutability.is_some() => ("&mut ", &*to.elem),
            Type::Reference(to) => ("&", &*to.elem),
            value => ("", value),
        };
        Some(Parameter { owned: owned(value, aliases, 0)?, passing })
    };
    let signature = &function.sig;
    let parameters = signature.inputs.iter().filter_map(|input| match input {
        FnArg::Typed(input) => Some(parameter(&input.ty)),
        FnArg::Receiver(_) => None,
    });
    let returns = match &signature.output {
        ReturnType::Default => Returns::Nothing,
        ReturnType::Type(_, unit) if matches!(&**unit, Type::Tuple(of) if of.elems.is_empty()) => {
            Returns::Nothing
        }
        ReturnType::Type(_, value) => {
            owned(value, aliases, 0).map_or(Returns::Unprintable, Returns::Value)
        }
    };
    Method {
        owner: owner.to_owned(),
        name: signature.ident.to_string(),
        is_public: matches!(function.vis, syn::Visibility::Public(_)),
        has_self: signature.receiver().is_some(),
        consumes_self: signature
            .receiver()
            .is_some_and(|it| !matches!(it.kind, syn::ReceiverKind::Reference(..))),
        parameters: parameters.collect(),
        returns,
        mentions: mentions.0,
    }
}

/// The last name of a type's path, and its first type argument.
fn split(written: &Type) -> Option<(String, Option<&Type>)> {
    let Type::Path(path) = written else { return None };
    let last = path.path.segments.last()?;
    let argument = match &last.arguments {
        PathArguments::AngleBracketed(list) => match list.args.first()? {
            GenericArgument::Type(argument) => Some(argument),
            _ => return None,
        },
        _ => None,
    };
    Some((last.ident.to_string(), argument))
}

/// The driver's name for `written`, if LeetCode's text can hold such a value.
fn owned(written: &Type, aliases: &Aliases, depth: usize) -> Option<String> {
    let inner = |inner: &Type| owned(inner, aliases, depth + 1);
    let list = |item: &Type| Some(format!("::std::vec::Vec<{}>", inner(item)?));
    // An alias may refer to itself.
    if depth > 16 {
        return None;
    }
    if let Type::Slice(slice) = written {
        return list(&slice.elem);
    }
    let (name, argument) = split(written)?;
    if let Some(meant) = aliases.get(&name) {
        return inner(meant);
    }
    match (name.as_str(), argument) {
        ("str" | "String", None) => Some("::std::string::String".to_owned()),
        (scalar, None) if SCALARS.contains(&scalar) => Some(name),
        ("Vec", Some(item)) => list(item),
        ("Option", Some(mut wrapped)) => {
            let mut layers = Vec::new();
            while let Some((name, argument)) = split(wrapped).filter(|_| layers.len() < 8) {
                let Some(next) = aliases.get(&name).copied().or(argument) else {
                    layers.push(name);
                    break;
                };
                layers.push(if argument.is_some() { name + "<" } else { String::new() });
                wrapped = next;
            }
            match layers.concat().as_str() {
                "Box<ListNode" => Some("pasteup_driver::List".to_owned()),
                "Rc<RefCell<TreeNode" => Some("pasteup_driver::Tree".to_owned()),
                _ => None,
            }
        }
        _ => None,
    }
}
