//! Graphs in compressed rows, with paths, orders and components.
