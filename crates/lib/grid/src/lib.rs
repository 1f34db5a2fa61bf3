//! Rectangular grids, their directions and neighbours.
