//! Writes files so that nothing is lost and nothing leaks, whenever the program is stopped.

pub mod csv;
mod disk;
mod file;
mod folder;
mod record;
#[cfg(test)]
mod tests;

pub use disk::{lock_folder_of, restrict_to_owner};
pub use file::{create_file, create_secret, replace_file, replace_secret};
pub use folder::{Audience, Output, Scope};
pub use record::fingerprint;
