// Bundled by pasteup from crates/solutions/leetcode/341/main.rs

// LeetCode 341, Flatten Nested List Iterator.
//
// Keep what is left on a stack, next item on top, and open a list when it comes to the top. O(1) a
// call, amortised.

struct NestedIterator {
    stack: Vec<NestedInteger>,
}

impl NestedIterator {
    fn new(nestedList: Vec<NestedInteger>) -> Self {
        Self { stack: vec![NestedInteger::List(nestedList)] }
    }

    fn next(&mut self) -> i32 {
        match self.has_next().then(|| self.stack.pop()) {
            Some(Some(NestedInteger::Int(value))) => value,
            _ => panic!("no integer is left"),
        }
    }

    fn has_next(&mut self) -> bool {
        while let Some(NestedInteger::List(items)) = self.stack.last_mut() {
            let items = std::mem::take(items);
            self.stack.pop();
            self.stack.extend(items.into_iter().rev());
        }
        !self.stack.is_empty()
    }
}
