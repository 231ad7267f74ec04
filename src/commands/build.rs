//! `gridpress build`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::documents::{Role, Typeset};
use super::last_build::{PASSWORD_COPY, default_folder};
use super::publish::Publisher;
use super::{Examined, Reply, counted, key_files, passwords};
use crate::check::Checker;
use crate::diagnostic::Result;
use crate::output::{Audience, OutputFile};
use crate::password::{Password, PasswordFile};
use crate::pdf::{self, Cipher, Pdf};

pub struct Request {
    pub out: Option<PathBuf>,
    pub password_file: Option<PathBuf>,
    pub new_password: bool,
}

pub fn run(contest: &Path, checker: Checker, request: &Request) -> Reply {
    request.build(Examined::new(contest, checker))
}

impl Request {
    pub fn password_path(&self, contest_file: &Path) -> PathBuf {
        PasswordFile::locate(self.password_file.as_deref(), contest_file)
    }

    pub(super) fn build(&self, examined: Examined) -> Reply {
        let mut examined = examined.held_to_lock();
        let folder = self.out.clone().unwrap_or_else(|| default_folder(&examined.contest));
        let mut kept = None;
        if examined.scope.has_puzzles() {
            match self.kept_password(&examined) {
                Ok(password) => kept = password,
                Err(fault) => examined.diagnostics.push(fault),
            }
        }
        let cipher_for = |password: &Password| Cipher::new(password.reveal());
        let (typeset, cipher) = rayon::join(|| examined.typeset(), || kept.as_ref().map(cipher_for));
        Reply::unless_failed(std::mem::take(&mut examined.diagnostics), |reply| {
            let Some((press, documents)) = typeset else { return Ok(()) };
            let is_multilingual = examined.contest.details.languages.len() > 1;
            let pdfs = |cipher: Option<&Cipher>| -> Result<Vec<OutputFile>> {
                let pdfs = documents.par_iter().with_max_len(1).map(|set| pdf_files(set, is_multilingual, cipher));
                Ok(pdfs.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
            };
            let files_for = |password: &Password| {
                let cipher = cipher.filter(|_| kept.as_ref() == Some(password));
                let mut files = pdfs(Some(&cipher.unwrap_or_else(|| cipher_for(password))?))?;
                let keys = key_files::write(&examined, press.first_edition(&examined.contest).words);
                for (name, bytes) in [(PASSWORD_COPY, password.line().into_bytes())].into_iter().chain(keys) {
                    files.push(OutputFile { audience: Audience::Private, name: name.to_owned(), bytes });
                }
                files.sort_by_key(|file| file.audience == Audience::Private);
                Ok(files)
            };
            let publisher = Publisher {
                contest: &examined.contest,
                checked: &examined.checked,
                folder: &folder,
                password_path: &self.password_path(&examined.contest.path),
                new_password: self.new_password,
                may_restore: self.out.is_none() && self.password_file.is_none(),
            };
            reply.output = if examined.scope.has_puzzles() {
                publisher.contest(files_for, &mut reply.diagnostics)?
            } else {
                publisher.booklet(&pdfs(None)?, &mut reply.diagnostics)?
            };
            reply.summary = match documents.iter().find(|typeset| typeset.role == Role::Contest) {
                Some(contest) => {
                    format!("Built {}, on {}", examined.tally(), counted(contest.document.page_count(), "page"))
                }
                None => "Built the instruction booklet".to_owned(),
            };
            Ok(())
        })
    }

    /// The password that stays in force, as far as that is known before the build.
    fn kept_password(&self, examined: &Examined) -> Result<Option<Password>> {
        let path = passwords::locate(self.password_file.as_deref(), &examined.contest, self.out.as_deref())?;
        let kept = if self.new_password { None } else { Password::read(&path)? };
        if let Some(lock) = &examined.lock {
            lock.admit(kept.as_ref(), &path)?;
        }
        Ok(kept)
    }
}

fn pdf_files(
    Typeset { role, language, document }: &Typeset,
    is_multilingual: bool,
    cipher: Option<&Cipher>,
) -> Result<Vec<OutputFile>> {
    let file = |audience, stem: &str, bytes| {
        let name = if is_multilingual { format!("{stem}.{language}.pdf") } else { format!("{stem}.pdf") };
        OutputFile { audience, name, bytes }
    };
    Ok(match role {
        Role::Instructions => vec![file(Audience::Public, "instructions", pdf::write(document)?)],
        Role::AnswerKey => vec![file(Audience::Private, "answer-key", pdf::write(document)?)],
        Role::Solutions => vec![file(Audience::Private, "solutions", pdf::write(document)?)],
        Role::Contest => {
            let open = Pdf::new(document)?;
            let encrypted = cipher.map(|cipher| open.encrypted(cipher)).transpose()?;
            let public = encrypted.map(|bytes| file(Audience::Public, "contest", bytes));
            public.into_iter().chain([file(Audience::Private, "contest-open", open.into_bytes()?)]).collect()
        }
    })
}
