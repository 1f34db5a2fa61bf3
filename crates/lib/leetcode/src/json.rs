//! Values in the text of LeetCode's cases, for generators.

/// Returns `value` as a line of a case spells it. `None` is the `null` of a tree's level order.
///
/// ```
/// use algo_leetcode::json;
///
/// assert_eq!(json(&vec![Some(1), None, Some(-2)]), "[1,null,-2]");
/// assert_eq!(json(&[['a', '"']]), r#"[["a","\""]]"#);
/// assert_eq!(json("a\\\n"), r#""a\\\u000a""#);
/// assert_eq!((json(&2.5), json(&true)), ("2.5".into(), "true".into()));
/// ```
pub fn json(value: &(impl Json + ?Sized)) -> String {
    value.to_json()
}

/// What [`json`] takes: numbers, `bool`, `char`, strings, and lists and options of those.
pub trait Json {
    /// Returns the value's text.
    fn to_json(&self) -> String;
}

macro_rules! as_displayed {
    ($($scalar:ty),*) => {$(
        impl Json for $scalar {
            fn to_json(&self) -> String {
                self.to_string()
            }
        }
    )*};
}

as_displayed!(i8, i16, i32, i64, isize, u8, u16, u32, u64, usize, f64, bool);

impl Json for str {
    fn to_json(&self) -> String {
        let spell = |letter: char| match letter {
            '"' | '\\' => format!("\\{letter}"),
            '\0'..='\x1f' => format!("\\u{:04x}", u32::from(letter)),
            _ => letter.to_string(),
        };
        format!("\"{}\"", self.chars().map(spell).collect::<String>())
    }
}

impl Json for String {
    fn to_json(&self) -> String {
        self.as_str().to_json()
    }
}

impl Json for char {
    fn to_json(&self) -> String {
        self.to_string().to_json()
    }
}

impl<T: Json> Json for Option<T> {
    fn to_json(&self) -> String {
        self.as_ref().map_or("null".to_owned(), T::to_json)
    }
}

impl<T: Json> Json for [T] {
    fn to_json(&self) -> String {
        format!("[{}]", self.iter().map(T::to_json).collect::<Vec<_>>().join(","))
    }
}

impl<T: Json> Json for Vec<T> {
    fn to_json(&self) -> String {
        self.as_slice().to_json()
    }
}

impl<T: Json, const N: usize> Json for [T; N] {
    fn to_json(&self) -> String {
        self.as_slice().to_json()
    }
}

impl<T: Json + ?Sized> Json for &T {
    fn to_json(&self) -> String {
        T::to_json(self)
    }
}
