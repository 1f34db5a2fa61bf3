//! The traits of std that collections have, from their own `from_vec` and `iter`.

/// Makes a collection from a `Vec`, an array or an iterator.
macro_rules! from_values {
    ([$($generics:tt)*] $Type:ty, $Value:ty) => {
        impl<$($generics)*> From<Vec<$Value>> for $Type {
            fn from(values: Vec<$Value>) -> Self {
                Self::from_vec(values)
            }
        }

        impl<const N: usize, $($generics)*> From<[$Value; N]> for $Type {
            fn from(values: [$Value; N]) -> Self {
                Self::from_vec(values.into())
            }
        }

        impl<$($generics)*> FromIterator<$Value> for $Type {
            fn from_iter<I: IntoIterator<Item = $Value>>(values: I) -> Self {
                Self::from_vec(values.into_iter().collect())
            }
        }
    };
}

/// Lets `for` go over a reference to a collection, which `$Item` may borrow for `'a`.
macro_rules! iterable {
    ([$($generics:tt)*] $Type:ty, $Item:ty) => {
        impl<'a, $($generics)*> IntoIterator for &'a $Type {
            type Item = $Item;
            type IntoIter = Box<dyn DoubleEndedIterator<Item = $Item> + 'a>;

            fn into_iter(self) -> Self::IntoIter {
                Box::new(self.iter())
            }
        }
    };
}

/// Shows a collection's values, rather than how it keeps them.
macro_rules! debug_as_list {
    ([$($generics:tt)*] $Type:ty, $Value:ty) => {
        impl<$($generics)*> std::fmt::Debug for $Type
        where
            $Value: std::fmt::Debug,
        {
            fn fmt(&self, formatter: &mut std::fmt::Formatter) -> std::fmt::Result {
                formatter.debug_list().entries(self.iter()).finish()
            }
        }
    };
}

pub(crate) use {debug_as_list, from_values, iterable};
