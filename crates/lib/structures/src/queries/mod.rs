//! Order statistics and other queries on fixed arrays.

pub(crate) mod digit_level;
pub(crate) mod distinct;
pub(crate) mod inversions;
pub(crate) mod range_lis;
pub(crate) mod range_mode;
pub(crate) mod wavelet_level;
pub(crate) mod wavelet_matrix;
