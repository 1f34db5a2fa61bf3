//! Index ranges, resolved and checked in one place.
