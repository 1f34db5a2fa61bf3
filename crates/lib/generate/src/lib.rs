//! Seeded test inputs that `pasteup stress` can shrink.
