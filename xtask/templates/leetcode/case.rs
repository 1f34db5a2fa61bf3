// Finds the values and the calls in the text of a case.

use std::collections::VecDeque;
use std::io::Read;

#[derive(Default)]
struct Case {
    text: String,
    at: usize,
    /// Where the values still to read start, if the case names them, and then where it ends.
    places: VecDeque<usize>,
    /// Whether the case gave a node by its value, and so wants one back in that way.
    has_node: bool,
    /// Whether any value may have a name. If none has, the text is read only once.
    has_names: bool,
    is_output: bool,
    /// The calls still to come in a design case, and the present one.
    names: VecDeque<String>,
    name: String,
}

impl Case {
    fn new(mut source: impl Read) -> Self {
        let mut case = Self::default();
        if source.read_to_string(&mut case.text).is_err() {
            case.refuse("UTF-8");
        }
        case.has_names = case.text.contains('=');
        case
    }

    fn for_each(&mut self, names: &[&str], mut solve: impl FnMut(&mut Case)) {
        loop {
            let start = self.at;
            self.has_node = false;
            let _ = self.eat("Input:") || self.eat("Input");
            self.arrange(names);
            solve(self);
            self.at = self.places.pop_back().unwrap_or(self.at);
            if self.at == start || self.rest().is_empty() {
                break;
            }
        }
    }

    /// Finds the values of a case such as `k = 3, n = 1`. Those with one of `names` go by name, and
    /// the others fill the gaps in their order.
    fn arrange(&mut self, names: &[&str]) {
        let (mut named, mut others) = (vec![None; names.len()], VecDeque::new());
        if names.is_empty() || !self.has_names {
            return;
        }
        for _ in names {
            let name = self.label();
            match names.iter().position(|wanted| *wanted == name) {
                Some(index) if named[index].is_none() => named[index] = Some(self.at),
                _ => others.push_back(self.at),
            }
            self.skip_value();
            self.eat(",");
        }
        self.places =
            named.into_iter().filter_map(|at| at.or_else(|| others.pop_front())).collect();
        self.places.push_back(self.at);
    }

    /// Takes the `name =` that comes next, if one does.
    fn label(&mut self) -> String {
        let rest = self.rest();
        let after = rest.trim_start_matches(|c: char| c.is_alphanumeric() || c == '_');
        let Some(value) = after.trim_start().strip_prefix('=') else { return String::new() };
        let (name, left) = (plain(&rest[..rest.len() - after.len()]), value.len());
        self.at = self.text.len() - left;
        name
    }

    fn skip_value(&mut self) {
        if self.eat("[") {
            while !self.eat("]") {
                self.skip_value();
                self.eat(",");
            }
        } else if self.rest().starts_with(['"', '\'']) {
            self.read::<String>();
        } else if self.scalar::<String>("a value").is_empty() {
            self.refuse("a value");
        }
    }

    /// The next of the case's own values.
    fn value<T: Value>(&mut self) -> T {
        self.at = self.places.pop_front().unwrap_or(self.at);
        self.argument()
    }

    /// The next value: a tree, or the node of `root` that a number stands for.
    fn tree_or_node(&mut self, root: &Tree) -> Tree {
        self.at = self.places.front().copied().unwrap_or(self.at);
        if self.rest().starts_with('[') {
            return self.value();
        }
        self.has_node = true;
        let (wanted, mut waiting): (i32, Vec<_>) = (self.value(), root.iter().cloned().collect());
        while let Some(node) = waiting.pop() {
            if node.borrow().val == wanted {
                return Some(node);
            }
            waiting.extend(node.borrow().left.iter().chain(&node.borrow().right).cloned());
        }
        bad_case(format!("the tree has no node with the value {}", wanted))
    }

    fn tree_text(&self, tree: &Tree) -> String {
        if self.has_node { text(&tree.as_ref().map(|node| node.borrow().val)) } else { text(tree) }
    }

    fn read<T: Value>(&mut self) -> T {
        T::read(self)
    }

    /// Starts a design case, and returns the class.
    fn class(&mut self) -> String {
        self.names = self.argument::<Vec<String>>().into();
        self.expect("[");
        self.start_call()
    }

    fn calls(&mut self, mut call: impl FnMut(&mut Case, &str) -> String) -> String {
        let mut results = String::from("[null");
        while !self.names.is_empty() {
            self.expect(",");
            let name = self.start_call();
            results.push(',');
            results += &call(self, &name);
        }
        self.expect("]");
        results + "]"
    }

    fn start_call(&mut self) -> String {
        self.name = self.names.pop_front().unwrap_or_default();
        self.expect("[");
        plain(&self.name)
    }

    fn argument<T: Value>(&mut self) -> T {
        let value = self.read();
        self.eat(",");
        value
    }

    fn end_call(&mut self) {
        // Some old cases give a call with no arguments as `[null]`.
        self.eat("null");
        self.expect("]");
    }

    fn unknown(&self) -> ! {
        bad_case(format!("the case calls `{}`, which the solution does not have", self.name))
    }

    fn rest(&mut self) -> &str {
        self.at = self.text.len() - self.text[self.at..].trim_start().len();
        &self.text[self.at..]
    }

    fn eat(&mut self, token: &str) -> bool {
        let found = self.rest().starts_with(token);
        self.at += if found { token.len() } else { 0 };
        found
    }

    fn expect(&mut self, token: &str) {
        if !self.eat(token) {
            self.refuse(&format!("`{}`", token));
        }
    }

    fn refuse(&mut self, wanted: &str) -> ! {
        let found = match self.rest().lines().next() {
            Some(line) => format!("`{}`", line.chars().take(30).collect::<String>()),
            None => "the end".to_owned(),
        };
        let line = 1 + self.text[..self.at].matches('\n').count();
        if self.is_output {
            eprintln!("expected {}, found {}", wanted, found);
            std::process::exit(2);
        }
        bad_case(format!("line {}: expected {}, found {}", line, wanted, found))
    }

    fn scalar<T: std::str::FromStr>(&mut self, wanted: &str) -> T {
        let rest = self.rest();
        let length =
            rest.find(|c: char| c.is_whitespace() || ",]".contains(c)).unwrap_or(rest.len());
        let Ok(value) = rest[..length].parse() else { self.refuse(wanted) };
        self.at += length;
        value
    }

    fn letter(&mut self) -> char {
        let Some(letter) = self.text[self.at..].chars().next() else { self.refuse("`\"`") };
        self.at += letter.len_utf8();
        letter
    }

    fn code_unit(&mut self) -> u16 {
        let digits: String = (0..4).map(|_| self.letter()).collect();
        u16::from_str_radix(&digits, 16).unwrap_or_else(|_| self.refuse("four hex digits"))
    }
}

fn plain(name: &str) -> String {
    name.replace('_', "").to_lowercase()
}
