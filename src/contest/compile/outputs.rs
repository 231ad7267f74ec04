//! The files of a build: their names, their bytes, and who may see each.

use std::sync::Arc;

use super::championship::CheckedChampionship;
use super::checked::CheckedContest;
use super::documents::{Documents, NamedDocument, Role};
use super::editions::Editions;
use super::key_files;
use super::print_shop::PRINT_SHOP;
use crate::base::diagnostic::Result;
use crate::base::world::Machine;
use crate::contest::file::{Contest, Language};
use crate::contest::output::reply::{counted, tally};
use crate::contest::output::{Audience, OutputFile};
use crate::contest::password::Password;
use crate::print::pdf::{self, Cipher, Pdf, PrintRun};
use crate::print::typeset::Document;

pub const PASSWORD_COPY: &str = "password.txt";

pub struct Build {
    /// In the order in which they are listed.
    outputs: Vec<Output>,
    /// The length of the contest files in the first language; none if only the booklet is built.
    pub pages: Option<usize>,
    /// What the PDF files show.
    pub documents: Vec<Typeset>,
}

/// A document under the name of its file.
#[derive(Clone)]
pub struct Typeset {
    pub name: String,
    /// None for the booklet of all rounds, and in a contest without rounds.
    pub round: Option<usize>,
    pub document: Arc<Document>,
}

impl Typeset {
    pub fn all(checked: &CheckedChampionship, documents: &Documents) -> Vec<Self> {
        let of_rounds = checked.rounds.iter().zip(&documents.rounds).map(|(round, (_, named))| (&round.contest, named));
        let mut typeset = Vec::new();
        for (contest, all) in [(&checked.shared, &documents.booklets)].into_iter().chain(of_rounds) {
            typeset.extend(all.iter().map(|named| Typeset {
                name: pdf_name(contest, named.role.stem(), &named.language),
                round: contest.round.as_ref().map(|round| round.number),
                document: named.document.clone(),
            }));
        }
        typeset
    }
}

/// Where it needs a password, it has the place of its round among those that are built.
enum Output {
    Finished(OutputFile),
    /// A public contest file, which has no bytes until it is encrypted.
    ToEncrypt(usize, String, Box<Pdf>),
    PasswordCopy(usize, String),
}

/// A password with the keys derived from it. Deriving is slow by design, so it can be done ahead.
pub struct Encryption {
    pub password: Password,
    cipher: Cipher,
}

impl Encryption {
    pub fn new(password: &Password, machine: &'static dyn Machine) -> Result<Self> {
        Ok(Self { password: password.clone(), cipher: Cipher::new(password.reveal(), machine)? })
    }
}

impl Build {
    pub(super) fn new(checked: &CheckedChampionship, documents: &Documents, machine: &dyn Machine) -> Result<Self> {
        let rounds = checked.rounds.iter().zip(&documents.rounds).enumerate();
        let (booklets, rounds) = machine.join(
            || pdfs(&checked.shared, 0, &documents.booklets, machine),
            || {
                machine.map(rounds, |(place, (round, (editions, named)))| {
                    outputs_of_round(round, place, editions, named, documents.print_runs[place].as_ref(), machine)
                })
            },
        );
        // Cancelled work may have skipped a check, so nothing comes of it.
        machine.expect_not_cancelled()?;
        let contest_files = documents
            .rounds
            .iter()
            .filter_map(|(_, documents)| documents.iter().find(|named| named.role == Role::Contest));
        Ok(Self {
            documents: Typeset::all(checked, documents),
            outputs: booklets?
                .into_iter()
                .chain(rounds.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten())
                .collect(),
            pages: contest_files.map(|named| named.document.page_count()).reduce(|sum, pages| sum + pages),
        })
    }

    /// "Built 24 puzzles, all proved unique, on 18 pages".
    pub fn summary(&self, checked: &CheckedChampionship) -> String {
        match self.pages {
            Some(pages) => format!("Built {}, on {}", tally(checked), counted(pages, "page")),
            None => "Built the instruction booklet".to_owned(),
        }
    }

    /// All the files, the public ones first. `encryptions` go by round; a round without one gets only the files that
    /// need no password.
    pub fn with_passwords(self, encryptions: &[Option<Encryption>], machine: &dyn Machine) -> Result<Vec<OutputFile>> {
        let finish = |output| match output {
            Output::Finished(file) => Some(Ok(file)),
            Output::ToEncrypt(round, name, pdf) => {
                let cipher = &encryptions.get(round)?.as_ref()?.cipher;
                Some(pdf.encrypted(cipher).map(|bytes| OutputFile { audience: Audience::Public, name, bytes }))
            }
            Output::PasswordCopy(round, name) => {
                let bytes = encryptions.get(round)?.as_ref()?.password.line().into_bytes();
                Some(Ok(OutputFile { audience: Audience::Private, name, bytes }))
            }
        };
        let mut files: Vec<OutputFile> =
            machine.map(self.outputs, finish).into_iter().flatten().collect::<Result<_>>()?;
        files.sort_by_key(|file| file.audience == Audience::Private);
        Ok(files)
    }
}

fn outputs_of_round(
    round: &CheckedContest,
    place: usize,
    editions: &Editions,
    documents: &[NamedDocument],
    print_run: Option<&PrintRun>,
    machine: &dyn Machine,
) -> Result<Vec<Output>> {
    let contest = &round.contest;
    let mut outputs = pdfs(contest, place, documents, machine)?;
    let private = |name, bytes| {
        Output::Finished(OutputFile { audience: Audience::Private, name: contest.file_name(name), bytes })
    };
    if !round.scope.has_puzzles() {
        return Ok(outputs);
    }
    if contest.details.is_on_paper {
        outputs.push(private(key_files::MARKING, key_files::marking_table(round)));
        outputs.extend(print_run.map(PrintRun::write).transpose()?.map(|bytes| private(PRINT_SHOP, bytes)));
    } else {
        outputs.push(Output::PasswordCopy(place, contest.file_name(PASSWORD_COPY)));
        outputs
            .extend(key_files::write(round, editions.first(contest).words).map(|(name, bytes)| private(name, bytes)));
    }
    Ok(outputs)
}

fn pdfs(contest: &Contest, place: usize, documents: &[NamedDocument], machine: &dyn Machine) -> Result<Vec<Output>> {
    let each = machine.map(documents, |document| pdf_outputs(contest, place, document));
    Ok(each.into_iter().collect::<Result<Vec<_>>>()?.into_iter().flatten().collect())
}

/// With the language, if the contest has several.
pub fn pdf_name(contest: &Contest, stem: &str, language: &Language) -> String {
    let is_multilingual = contest.details.languages.len() > 1;
    contest.file_name(&if is_multilingual { format!("{stem}.{language}.pdf") } else { format!("{stem}.pdf") })
}

fn pdf_outputs(contest: &Contest, place: usize, named: &NamedDocument) -> Result<Vec<Output>> {
    let NamedDocument { role, language, document } = named;
    let name = |stem: &str| pdf_name(contest, stem, language);
    let open_stem = format!("{}-open", role.stem());
    let finished = |audience, stem: &str, bytes| Output::Finished(OutputFile { audience, name: name(stem), bytes });
    Ok(match role {
        Role::Instructions | Role::ErratumOfInstructions => {
            vec![finished(Audience::Public, role.stem(), pdf::write(document)?)]
        }
        Role::AnswerKey | Role::Solutions | Role::Marking | Role::Judge => {
            vec![finished(Audience::Private, role.stem(), pdf::write(document)?)]
        }
        Role::Contest | Role::Erratum if contest.details.is_on_paper => {
            vec![finished(Audience::Private, &open_stem, pdf::write(document)?)]
        }
        Role::Contest | Role::Erratum => {
            let pdf = Pdf::new(document)?;
            let open = finished(Audience::Private, &open_stem, pdf.clone().into_bytes()?);
            vec![Output::ToEncrypt(place, name(role.stem()), Box::new(pdf)), open]
        }
    })
}
