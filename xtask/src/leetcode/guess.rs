//! Infers a signature from a page's examples, to work with until the starter code comes.

use serde_json::Value;

use super::examples::Example;
use super::signatures::{Function, Parameter};
use super::skeleton::{self, GUESSED};
use super::types::Type;
use crate::bundle::syntax::is_keyword;

/// Starter code that fits `examples`, with its function named for the title.
pub(super) fn starter_code(title: Option<&str>, examples: &[Example]) -> Option<String> {
    let functions = match examples.first()?.is_design() {
        true => class(examples)?,
        false => vec![function(title, examples)?],
    };
    Some(GUESSED.to_owned() + &skeleton::starter_code(&Vec::from_iter(&functions))?)
}

fn json(text: &str) -> Value {
    serde_json::from_str(text).unwrap_or_default()
}

fn function(title: Option<&str>, examples: &[Example]) -> Option<Function> {
    let parameters = examples.first()?.arguments.iter().enumerate().map(|(index, first)| {
        let given = examples.iter().filter_map(|example| example.arguments.get(index));
        let values: Vec<Value> = given.map(|argument| json(&argument.value)).collect();
        parameter(first.name.as_deref(), index, &Vec::from_iter(&values))
    });
    let parameters: Vec<Parameter> = parameters.collect();
    let answers: Vec<Value> = examples.iter().map(|example| json(&example.answer)).collect();
    let mut returns = type_of("", &Vec::from_iter(&answers));
    // A list of numbers from a linked list is most often a linked list too.
    if returns == numbers() && parameters.iter().any(|it| *it.owned.innermost() == Type::List) {
        returns = Type::List;
    }
    Some(Function {
        owner: "Solution".to_owned(),
        name: title.and_then(identifier).unwrap_or("solve".to_owned()),
        parameters,
        returns: Some(returns),
        ..Function::default()
    })
}

fn class(examples: &[Example]) -> Option<Vec<Function>> {
    let mut calls: Vec<(String, Value, Value)> = Vec::new();
    for Example { arguments, answer } in examples {
        let list = |text: &str| serde_json::from_str::<Vec<Value>>(text).ok();
        let names: Vec<String> = serde_json::from_str(&arguments.first()?.value).ok()?;
        let rest = list(&arguments.get(1)?.value)?.into_iter().zip(list(answer)?);
        calls.extend(
            names.into_iter().zip(rest).map(|(name, (given, result))| (name, given, result)),
        );
    }
    let class = &calls.first()?.0;
    identifier(class).filter(|_| class.chars().all(|it| it.is_ascii_alphanumeric()))?;
    let mut functions: Vec<Function> = Vec::new();
    for (name, given, _) in &calls {
        let is_new = name == class;
        let own = || calls.iter().filter(|call| call.0 == *name);
        let name = if is_new { "new".to_owned() } else { identifier(name)? };
        if functions.iter().any(|function| function.name == name) {
            continue;
        }
        let column = |index: usize| Vec::from_iter(own().map(|call| &call.1[index]));
        let results = Vec::from_iter(own().map(|call| &call.2).filter(|result| !result.is_null()));
        let count = given.as_array()?.iter().filter(|value| !value.is_null()).count();
        functions.push(Function {
            owner: class.clone(),
            name,
            receiver: (!is_new).then_some("&mut self"),
            parameters: (0..count).map(|index| parameter(None, index, &column(index))).collect(),
            returns: match is_new {
                true => Some(Type::Other("Self".to_owned())),
                false => (!results.is_empty()).then(|| type_of("", &results)),
            },
            ..Function::default()
        });
    }
    Some(functions)
}

fn parameter(name: Option<&str>, index: usize, values: &[&Value]) -> Parameter {
    let name = name.and_then(identifier).unwrap_or(format!("arg{}", index + 1));
    Parameter { owned: type_of(&name, values), name, passing: "" }
}

fn numbers() -> Type {
    Type::Vec(Box::new(Type::Scalar("i32")))
}

/// The type that holds all of `values`. Only its `name` tells a tree or a linked list from a `Vec`.
fn type_of(name: &str, values: &[&Value]) -> Type {
    let any = |test: fn(&Value) -> bool| values.iter().any(|value| test(value));
    if any(Value::is_array) {
        let items = Vec::from_iter(values.iter().filter_map(|value| value.as_array()).flatten());
        let is_letter = |item: &&Value| item.as_str().is_some_and(|it| it.chars().count() == 1);
        let of_letters = ["board", "grid", "matrix", "chars", "letters", "tasks", "maze", "s"];
        if of_letters.contains(&name) && !items.is_empty() && items.iter().all(is_letter) {
            return Type::Vec(Box::new(Type::Scalar("char")));
        }
        let plain = Type::Vec(Box::new(type_of(name, &items)));
        return match name.trim_end_matches(|it: char| it.is_ascii_digit()) {
            _ if plain != numbers() => plain,
            _ if items.iter().any(|item| item.is_null()) => Type::Tree,
            "root" | "sub_root" => Type::Tree,
            "head" | "l" | "list" | "lists" => Type::List,
            _ => plain,
        };
    }
    match () {
        _ if any(Value::is_string) => Type::String,
        _ if any(Value::is_boolean) => Type::Scalar("bool"),
        _ if any(Value::is_f64) => Type::Scalar("f64"),
        _ if any(|it| it.as_i64().is_some_and(|it| i32::try_from(it).is_err())) => {
            Type::Scalar("i64")
        }
        _ => Type::Scalar("i32"),
    }
}

/// `Two Sum` or `twoSum` as `two_sum`, if that can be a name in Rust.
fn identifier(text: &str) -> Option<String> {
    let mut spaced = String::new();
    for letter in text.chars() {
        if letter.is_ascii_uppercase() && spaced.ends_with(|it: char| it.is_ascii_lowercase()) {
            spaced.push(' ');
        }
        spaced.push(if letter.is_ascii_alphanumeric() { letter } else { ' ' });
    }
    let name = spaced.split_whitespace().collect::<Vec<_>>().join("_").to_lowercase();
    let name = if is_keyword(&name) { name + "_" } else { name };
    name.starts_with(|it: char| it.is_ascii_alphabetic()).then_some(name)
}
