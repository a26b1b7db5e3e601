//! Code shared by the fuzz targets and the seed generator.

pub mod queries;
pub mod records;
pub mod rooms;
