//! A checked contest -> its documents in one language.
//!
//! Each document has a view: the variables and pictures that its template gets. A view is built from
//! types that hold only what its readers may see, so that no template can leak a secret.

mod booklet;
mod contest_file;
mod context;
mod facts;
mod groups;
mod language_file;
mod layout;
mod phrase;
mod ranking;
mod render;
mod resources;
mod scorers;
mod wording;
mod words;

pub use contest_file::Unsolved;
pub use context::Edition;
pub use language_file::translation_template;
pub use layout::{built_in_files, language_files, own_templates};
pub use resources::Resources;
pub use scorers::Answer;
pub use wording::{describe, title};
pub use words::Words;
