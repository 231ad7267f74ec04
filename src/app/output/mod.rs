//! Writes files so that nothing is lost and nothing leaks, whenever the program is stopped.

mod disk;
mod draft;
mod file;
mod folder;
mod names;
mod owner;
mod place;
mod record;
mod site;

pub use disk::{contents, create_folder, folder_of, lock_folder_of, names_in, restrict_to_owner};
pub use draft::remove_abandoned_drafts;
pub use file::{create_file, create_secret, ensure_writable, replace_file, replace_secret};
pub use folder::{OutputFolder, PasswordChange, Publication, Scope};
pub use owner::Owner;
pub use place::{is_published, real_path};
pub use site::write_site;

pub use crate::contest::output::{Audience, OutputFile};

#[cfg(test)]
mod tests;
