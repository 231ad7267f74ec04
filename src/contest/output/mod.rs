//! What gridpress makes, as named bytes, and who may see each file.

pub mod addresses;
pub mod csv;
pub mod json;
pub mod reply;
pub mod table;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    /// Readable by the owner alone.
    Private,
}

impl Audience {
    pub const ALL: [Self; 2] = [Self::Public, Self::Private];

    pub fn folder_name(self) -> &'static str {
        match self {
            Self::Public => "public",
            Self::Private => "private",
        }
    }
}

pub struct OutputFile {
    pub audience: Audience,
    /// Such as `contest.de.pdf`, or in a round's folder `classics/contest.pdf`.
    pub name: String,
    pub bytes: Vec<u8>,
}
