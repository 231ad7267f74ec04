//! Help with writing a contest: the catalogue of types, links in and out, files to start from, examples and points.

pub mod catalogue;
pub mod example;
pub mod export;
pub mod import;
pub mod points;
pub mod starter;
