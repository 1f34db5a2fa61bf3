//! Monoids, groups and actions, with the common cases ready made.
