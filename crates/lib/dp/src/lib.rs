//! Counting: memoised recursion, walks in a transition graph, grid colourings.
