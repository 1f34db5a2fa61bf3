//! The driver that LeetCode puts around a solution, derived from the solution's signatures.
//!
//! It reads cases on standard input, and writes the results to the file that its argument names,
//! which keeps them apart from what the solution prints.

use anyhow::{Result, bail};

use super::declarations;
use super::signatures::{Method, Outline, Parameter, Returns};
use super::types::Type;

/// What the driver prints, before the cause and exit code 3, when a case does not fit.
pub(crate) const BAD_CASE: &str = "pasteup: bad case: ";

const RUNTIME: &str = include_str!("../../templates/leetcode/driver.rs");

/// The code to put after a solution's bundle.
pub(crate) struct Driver {
    pub text: String,
    pub warning: Option<String>,
}

/// The driver for `bundle`, whose solution's own file is `source`.
pub(crate) fn driver(bundle: &str, source: &str) -> Result<Driver> {
    // What is declared is read from the bundle, which has lost the solution's stand-ins.
    let outline = Outline::read(bundle)?;
    let mut text = format!("\n{}\n{RUNTIME}\n", declarations::beside(&outline));
    let mut warning = None;
    // A few design problems call their class `Solution`.
    let own_solution = outline.declared.contains("Solution");
    let functions: Vec<&Method> =
        outline.methods.iter().filter(|method| method.owner == "Solution").collect();
    let body = if functions.is_empty()
        || own_solution && functions.iter().any(|it| it.name == "new")
    {
        design(&outline.methods)?
    } else {
        let candidates = entry_points(&functions);
        let entry = candidates[0];
        if let Some(other) = candidates.get(1) {
            warning = Some(format!(
                "taking `{}` as the function that LeetCode calls, and not `{}`\n\
                 help: make only that function `pub`",
                entry.name, other.name
            ));
        }
        let uses_judges = |name: &str| {
            let own = outline.declared.contains(name) || functions.iter().any(|it| it.name == name);
            !own && source.contains(&format!("{name}("))
        };
        let has_hidden_value = match entry.name.as_str() {
            "first_bad_version" => true,
            "guessNumber" | "guess_number" if !outline.declared.contains("guess") => true,
            _ => uses_judges("isBadVersion") || uses_judges("guess") && source.contains("unsafe"),
        };
        function(entry, has_hidden_value)?
    };
    text += &format!(
        "#[allow(warnings)]\nfn main() {{\n    pasteup_driver::run(|pasteup_case| {{\n{body}    }});\n}}\n"
    );
    Ok(Driver { text, warning })
}

/// The functions most like the one that the judge calls: public, and called by no other.
fn entry_points<'a>(functions: &[&'a Method]) -> Vec<&'a Method> {
    let merit = |method: &Method| {
        let called =
            functions.iter().any(|it| it.name != method.name && it.mentions.contains(&method.name));
        (method.is_public, method.parameters.is_some(), !called)
    };
    let best = functions.iter().map(|method| merit(method)).max();
    functions.iter().copied().filter(|method| Some(merit(method)) == best).collect()
}

/// Statements that read the arguments from `reader`, and the list that passes them.
fn arguments(parameters: &[Parameter], reader: &str) -> (String, String) {
    let (mut reads, mut passed) = (String::new(), Vec::new());
    for (index, Parameter { owned, passing }) in parameters.iter().enumerate() {
        let owned = owned.in_driver();
        reads += &format!("let mut pasteup_{index}: {owned} = pasteup_case.{reader}();\n");
        passed.push(format!("{passing}pasteup_{index}"));
    }
    (reads, passed.join(", "))
}

fn function(entry: &Method, has_hidden_value: bool) -> Result<String> {
    let name = &entry.name;
    let Some(parameters) =
        entry.parameters.as_ref().filter(|_| entry.returns != Returns::Unprintable)
    else {
        bail!(
            "`{name}` takes or returns a type that LeetCode's cases do not have\n\
             help: keep the starter code's signature: numbers, bool, char, String, Vec, \
             Option<Box<ListNode>> and Option<Rc<RefCell<TreeNode>>>"
        );
    };
    let (mut body, passed) = arguments(parameters, "read");
    if has_hidden_value {
        body += "PASTEUP_HIDDEN.with(|it| it.set(pasteup_case.read()));\n";
    }
    let receiver = if entry.has_self { "Solution {}." } else { "Solution::" };
    body += &format!("let pasteup_result = unsafe {{ {receiver}{name}({passed}) }};\n");
    let in_place = parameters.iter().position(|parameter| parameter.passing == "&mut ");
    let result = match (in_place, &entry.returns) {
        (Some(index), Returns::Nothing) => format!("pasteup_{index}"),
        (Some(index), Returns::Value(Type::Scalar("i32")))
            if matches!(parameters[index].owned, Type::Vec(_)) =>
        {
            format!("pasteup_driver::prefix(pasteup_{index}, pasteup_result)")
        }
        _ => "pasteup_result".to_owned(),
    };
    Ok(body + &format!("pasteup_driver::text(&{result})\n"))
}

/// Offers every struct that a case could make and call; the case names the one that it wants.
fn design(methods: &[Method]) -> Result<String> {
    let mut classes = String::new();
    for new in methods.iter().filter(|method| method.name == "new" && !method.has_self) {
        let (class, Some(parameters)) = (&new.owner, &new.parameters) else { continue };
        let mut calls = String::new();
        for method in methods.iter().filter(|method| method.owner == *class && method.has_self) {
            if let Some(parameters) = &method.parameters
                && method.returns != Returns::Unprintable
                && !method.consumes_self
            {
                let (name, (reads, passed)) = (&method.name, arguments(parameters, "argument"));
                calls += &format!(
                    "{:?} => {{ {reads} pasteup_case.end_call(); \
                     pasteup_driver::text(&unsafe {{ pasteup_object.{name}({passed}) }}) }}\n",
                    plain(name)
                );
            }
        }
        if !calls.is_empty() {
            let (reads, passed) = arguments(parameters, "argument");
            classes += &format!(
                "{:?} => {{ {reads} pasteup_case.end_call();\n\
                 let mut pasteup_object = {class}::new({passed});\n\
                 pasteup_case.calls(|pasteup_case, pasteup_name| match pasteup_name {{\n\
                 {calls} _ => pasteup_case.unknown(),\n}}) }}\n",
                plain(class)
            );
        }
    }
    if classes.is_empty() {
        bail!(
            "there is nothing for LeetCode to call\n\
             help: write the starter code's `impl Solution`, or its struct with `new` and methods"
        );
    }
    Ok(format!(
        "match pasteup_case.class().as_str() {{\n{classes} _ => pasteup_case.unknown(),\n}}\n"
    ))
}

/// What `findMedian` and `find_median` have in common.
fn plain(name: &str) -> String {
    name.trim_start_matches("r#").replace('_', "").to_lowercase()
}
