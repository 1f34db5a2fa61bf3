//! Points, rectangles and lines in the plane.

pub(crate) mod dominance_sums;
pub(crate) mod fenwick_tree_2d;
pub(crate) mod kd_tree;
pub(crate) mod li_chao_tree;
pub(crate) mod offline_rectangles;
pub(crate) mod prefix_sums_2d;
pub(crate) mod rectangle_sums;
