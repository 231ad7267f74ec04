//! The files of a build: their names, their bytes, and who may see each.

use rayon::prelude::*;

use super::checked::CheckedContest;
use super::documents::{Editions, NamedDocument, Role};
use super::key_files;
use crate::diagnostic::Result;
use crate::output::{Audience, OutputFile};
use crate::password::Password;
use crate::pdf::{self, Cipher, Pdf};

pub const PASSWORD_COPY: &str = "password.txt";

pub struct Build {
    /// In the order in which they are listed.
    outputs: Vec<Output>,
    /// Of the contest file in the first language; none if only the booklet is built.
    pub pages: Option<usize>,
}

enum Output {
    Finished(OutputFile),
    /// A public contest file, which has no bytes until it is encrypted.
    ToEncrypt(String, Box<Pdf>),
    PasswordCopy,
}

/// A password with the keys derived from it. Deriving is slow by design, so it can be done ahead.
pub struct Encryption {
    pub password: Password,
    cipher: Cipher,
}

impl Encryption {
    pub fn new(password: &Password) -> Result<Self> {
        Ok(Self { password: password.clone(), cipher: Cipher::new(password.reveal())? })
    }
}

impl Build {
    pub(super) fn new(checked: &CheckedContest, editions: &Editions, documents: &[NamedDocument]) -> Result<Self> {
        let is_multilingual = checked.contest.details.languages.len() > 1;
        let pdfs = documents.par_iter().with_max_len(1).map(|document| pdf_outputs(document, is_multilingual));
        let mut outputs: Vec<Output> = pdfs.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
        if checked.scope.has_puzzles() {
            outputs.push(Output::PasswordCopy);
            for (name, bytes) in key_files::write(checked, editions.first(&checked.contest).words) {
                outputs.push(Output::Finished(file(Audience::Private, name, bytes)));
            }
        }
        let contest_file = documents.iter().find(|named| named.role == Role::Contest);
        Ok(Self { outputs, pages: contest_file.map(|named| named.document.page_count()) })
    }

    /// The files that need no password.
    pub fn without_password(self) -> Vec<OutputFile> {
        let finished = |output| match output {
            Output::Finished(file) => Some(file),
            Output::ToEncrypt(..) | Output::PasswordCopy => None,
        };
        self.outputs.into_iter().filter_map(finished).collect()
    }

    /// All the files, the public ones first.
    pub fn with_password(self, encryption: &Encryption) -> Result<Vec<OutputFile>> {
        let finish = |output| {
            Ok(match output {
                Output::Finished(file) => file,
                Output::ToEncrypt(name, pdf) => file(Audience::Public, &name, pdf.encrypted(&encryption.cipher)?),
                Output::PasswordCopy => file(Audience::Private, PASSWORD_COPY, encryption.password.line().into_bytes()),
            })
        };
        let mut files: Vec<OutputFile> = self.outputs.into_par_iter().map(finish).collect::<Result<_>>()?;
        files.sort_by_key(|file| file.audience == Audience::Private);
        Ok(files)
    }
}

fn file(audience: Audience, name: &str, bytes: Vec<u8>) -> OutputFile {
    OutputFile { audience, name: name.to_owned(), bytes }
}

fn pdf_outputs(
    NamedDocument { role, language, document }: &NamedDocument,
    is_multilingual: bool,
) -> Result<Vec<Output>> {
    let name = |stem: &str| if is_multilingual { format!("{stem}.{language}.pdf") } else { format!("{stem}.pdf") };
    let finished = |audience, stem, bytes| Output::Finished(file(audience, &name(stem), bytes));
    Ok(match role {
        Role::Instructions => vec![finished(Audience::Public, "instructions", pdf::write(document)?)],
        Role::AnswerKey => vec![finished(Audience::Private, "answer-key", pdf::write(document)?)],
        Role::Solutions => vec![finished(Audience::Private, "solutions", pdf::write(document)?)],
        Role::Contest => {
            let pdf = Pdf::new(document)?;
            let open = finished(Audience::Private, "contest-open", pdf.clone().into_bytes()?);
            vec![Output::ToEncrypt(name("contest"), Box::new(pdf)), open]
        }
    })
}
