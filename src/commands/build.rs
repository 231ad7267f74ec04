//! `gridpress build`.

use std::path::{Path, PathBuf};

use rayon::prelude::*;

use super::documents::{Role, Typeset};
use super::{Examined, Reply, counted, key_files};
use crate::check::Checker;
use crate::contest::Contest;
use crate::diagnostic::{Diagnostic, Result};
use crate::output::{Audience, Output, Scope};
use crate::password::{Password, PasswordFile};
use crate::pdf::{self, Cipher, Pdf};

const PASSWORD_COPY: &str = "password.txt";

pub struct Request {
    pub out: Option<PathBuf>,
    pub password_file: Option<PathBuf>,
    pub new_password: bool,
}

type File = (Audience, String, Vec<u8>);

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
        let password_file =
            examined.scope.has_puzzles().then(|| self.open_password(&mut examined, &folder)).transpose();
        let password_file = password_file.map_err(|fault| examined.diagnostics.push(fault)).ok().flatten();
        let cipher_for = |password: &Password| Cipher::new(password.reveal());
        let kept = password_file.as_ref().and_then(PasswordFile::kept);
        let (typeset, cipher) = rayon::join(|| examined.typeset(), || kept.map(cipher_for));
        Reply::unless_failed(std::mem::take(&mut examined.diagnostics), |reply| {
            let Some((press, documents)) = typeset else { return Ok(()) };
            let password = password_file.as_ref().map(PasswordFile::save).transpose()?;
            // A restored password yields to one that another build has saved meanwhile.
            let cipher = cipher
                .filter(|_| kept == password.as_ref())
                .or_else(|| password.as_ref().map(cipher_for))
                .transpose()?;
            let is_multilingual = examined.contest.details.languages.len() > 1;
            let pdfs = documents
                .par_iter()
                .with_max_len(1)
                .map(|typeset| pdf_files(typeset, is_multilingual, cipher.as_ref()));
            let mut files: Vec<File> = pdfs.collect::<Result<Vec<_>>>()?.into_iter().flatten().collect();
            if let Some(password) = &password {
                let keys = key_files::write(&examined, press.first_edition(&examined.contest).words);
                let texts = [(PASSWORD_COPY, password.line().into_bytes())].into_iter().chain(keys);
                files.extend(texts.map(|(name, bytes)| (Audience::Private, name.to_owned(), bytes)));
            }
            files.sort_by_key(|(audience, ..)| *audience == Audience::Private);
            let mut output = Output::new(&folder);
            files.into_iter().for_each(|(audience, name, bytes)| output.add(audience, name, bytes));
            reply.diagnostics.extend(output.publish(if password.is_some() { Scope::Whole } else { Scope::Partial })?);
            reply.output = output.paths().map(|path| format!("{}\n", path.display())).collect();
            reply.summary = match documents.iter().find(|typeset| typeset.role == Role::Contest) {
                Some(contest) => {
                    format!("Built {}, on {}", examined.tally(), counted(contest.document.page_count(), "page"))
                }
                None => "Built the instruction booklet".to_owned(),
            };
            Ok(())
        })
    }

    fn open_password(&self, examined: &mut Examined, folder: &Path) -> Result<PasswordFile> {
        let path = self.password_path(&examined.contest.path);
        let absolute = |path: &Path| std::path::absolute(path).unwrap_or_else(|_| path.to_owned());
        if absolute(&path).starts_with(absolute(&folder.join(Audience::Public.folder_name()))) {
            return Err(Diagnostic::error(format!("the password file {} would be published", path.display()))
                .hint("keep it outside `public`"));
        }
        let mut file = PasswordFile::open(&path, self.new_password)?;
        examined.lock.iter().try_for_each(|lock| lock.admit(file.kept(), &path))?;
        // Only in the usual places is the last build known to be this contest's.

        if self.out.is_none() && self.password_file.is_none() && file.restore_from(&password_copy(folder)) {
            let message = format!("{} is missing, so the password of the last build is kept", path.display());
            examined.diagnostics.push(Diagnostic::warning(message).hint("--new-password generates another"));
        }
        Ok(file)
    }
}

pub(super) fn default_folder(contest: &Contest) -> PathBuf {
    contest.folder().join("out")
}

pub(super) fn password_copy(folder: &Path) -> PathBuf {
    folder.join(Audience::Private.folder_name()).join(PASSWORD_COPY)
}

fn pdf_files(
    Typeset { role, language, document }: &Typeset,
    is_multilingual: bool,
    cipher: Option<&Cipher>,
) -> Result<Vec<File>> {
    let file = |audience, stem: &str, bytes| {
        (audience, if is_multilingual { format!("{stem}.{language}.pdf") } else { format!("{stem}.pdf") }, bytes)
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
