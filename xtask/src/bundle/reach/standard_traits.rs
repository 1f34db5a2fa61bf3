//! What is known of the standard library's names. An import that is not known stays.

use crate::bundle::syntax::Name;

/// Modules whose names are no traits.
const WITHOUT_TRAITS: &str = "atomic binary_heap boxed btree_map btree_set cell collections hash_map hash_set \
    mem mpsc num ptr rc sync thread time vec vec_deque x86 x86_64";

/// Types that live among traits.
const TYPES: &str = "BufReader BufWriter Bound Cow Cursor Cycle Excluded Formatter Fuse Included Infallible \
    Ordering Peekable PhantomData Range RangeFrom RangeFull RangeInclusive RangeTo Reverse Stdin StdinLock \
    Stdout StdoutLock String Unbounded";

/// Traits whose one method has the trait's own name. `Add` and its kin have `Assign` forms too.
const NAMED_FOR_METHOD: &str = "Add BitAnd BitOr BitXor Borrow BorrowMut Deref DerefMut Div FromStr Index \
    IndexMut Mul Neg Not Product Rem Shl Shr Sub Sum TryFrom TryInto";

/// Whether a path that leads out of the bundle leads into the standard library or its prelude.
pub(super) fn is_standard(path: &[Name]) -> bool {
    path.len() == 1 || matches!(path[0].as_str(), "" | "std" | "core")
}

/// Whether the foreign item at `path` may be a trait with a member called `member`.
pub(super) fn may_declare(path: &[Name], member: &str) -> bool {
    let is_in = |list: &str, name: &str| list.split(' ').any(|listed| listed == name);
    let (module, name) = match path {
        [.., module, name] => (module.as_str(), name.as_str()),
        [name] => ("", name.as_str()),
        [] => return false,
    };
    if !is_standard(path) {
        return name.starts_with(char::is_uppercase);
    }
    if is_in(NAMED_FOR_METHOD, name.trim_end_matches("Assign")) {
        return member.replace('_', "").eq_ignore_ascii_case(name)
            || is_in("Err Error Output Target", member);
    }
    let is_camel_case = name.starts_with(char::is_uppercase) && name.contains(char::is_lowercase);
    is_camel_case && !is_in(WITHOUT_TRAITS, module) && !is_in(TYPES, name)
}
