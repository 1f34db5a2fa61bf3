//! Points, rectangles and lines in the plane.

pub(crate) mod li_chao_tree;
pub(crate) mod rectangle_sums;
