//! The sliding-tile game 2048: moves and exact search.
