//! Local stand-ins for what LeetCode declares.

/// Declares what LeetCode puts around a solution, so that it builds in a workspace as it stands:
/// `Solution`, `main`, `ListNode`, `TreeNode`, `NestedInteger`, and the judge's own functions and
/// objects: `isBadVersion`, `guess`, `rand7`, `Master`, `MountainArray` and `CustomFunction`.
///
/// The bundle leaves the line out. Only `pasteup test` and `pasteup run` can call the solution, so
/// this `main` says so, and the judge's functions panic.
///
/// ```no_run
/// # mod solution {
/// algo_leetcode::stand_ins!();
///
/// impl Solution {
///     pub fn first_value(head: Option<Box<ListNode>>) -> i32 {
///         head.map_or(0, |node| node.val)
///     }
/// }
/// # }
/// ```
#[macro_export]
macro_rules! stand_ins {
    () => {
        // A glob, so that a solution may have a `guess` of its own.
        #[allow(unused_imports)]
        pub use self::leetcode_stand_ins::*;

        #[allow(dead_code)]
        fn main() {
            eprintln!("This is a LeetCode solution: use `pasteup test` or `pasteup run`.");
            ::std::process::exit(2);
        }

        #[allow(dead_code, non_snake_case)]
        mod leetcode_stand_ins {
            use ::std::cell::RefCell;
            use ::std::rc::Rc;

            pub struct Solution;

            impl Solution {
                pub fn isBadVersion(&self, version: i32) -> bool {
                    panic!("only the judge knows whether version {version} is bad")
                }
            }

            pub(crate) unsafe fn guess(num: i32) -> i32 {
                panic!("only the judge knows whether {num} was picked")
            }

            pub(crate) fn rand7() -> i32 {
                panic!("only the judge rolls the die")
            }

            pub struct Master;

            impl Master {
                pub fn guess(&self, word: String) -> i32 {
                    panic!("only the judge knows how near {word} is")
                }
            }

            pub struct MountainArray;

            impl MountainArray {
                pub fn get(&self, index: i32) -> i32 {
                    panic!("only the judge knows the item at {index}")
                }

                pub fn length(&self) -> i32 {
                    panic!("only the judge knows the length")
                }
            }

            pub struct CustomFunction;

            impl CustomFunction {
                pub fn f(&self, x: i32, y: i32) -> i32 {
                    panic!("only the judge knows f({x}, {y})")
                }
            }

            #[derive(Debug, PartialEq, Eq)]
            pub enum NestedInteger {
                Int(i32),
                List(Vec<NestedInteger>),
            }

            #[derive(PartialEq, Eq, Clone, Debug)]
            pub struct ListNode {
                pub val: i32,
                pub next: Option<Box<ListNode>>,
            }

            impl ListNode {
                pub(crate) fn new(val: i32) -> Self {
                    Self { val, next: None }
                }
            }

            #[derive(Debug, PartialEq, Eq)]
            pub struct TreeNode {
                pub val: i32,
                pub left: Option<Rc<RefCell<TreeNode>>>,
                pub right: Option<Rc<RefCell<TreeNode>>>,
            }

            impl TreeNode {
                pub fn new(val: i32) -> Self {
                    Self { val, left: None, right: None }
                }
            }
        }
    };
}
