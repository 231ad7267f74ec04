//! A checked contest -> its documents in one language.
//!
//! Each document has a view: the variables and pictures that its template gets. A view is built from
//! types that hold only what its readers may see, so that no template can leak a secret.

mod boards;
mod bold;
mod booklet;
mod columns;
mod contest_file;
mod context;
mod details;
mod enlargements;
mod erratum;
mod facts;
mod groups;
mod language_file;
mod layout;
mod migration;
mod paper;
mod phrase;
mod playoff;
mod poster;
mod ranking;
mod render;
mod resources;
mod rounds;
mod scorers;
mod screen;
mod standings;
mod unsolved;
mod wording;
mod words;

pub use booklet::Examples;
pub use context::Edition;
pub use language_file::translation_template;
pub use layout::{built_in_files, language_files, own_templates};
pub use ranking::printable_in;
pub use resources::Resources;
pub use scorers::Answer;
pub use screen::{Names, ScreenText};
pub use standings::Section;
pub use unsolved::Unsolved;
pub use wording::{capitalised, describe, title};
pub use words::Words;
