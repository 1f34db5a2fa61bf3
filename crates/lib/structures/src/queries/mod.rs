//! Order statistics and other queries on fixed arrays.

pub(crate) mod wavelet_level;
pub(crate) mod wavelet_matrix;
