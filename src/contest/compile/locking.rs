//! All that `lock` decides: each round's password, and the text of the lock file.

use std::path::{Path, PathBuf};

use super::championship::CheckedChampionship;
use super::passwords::{Built, Choice, Situation, Wish, refuse_shared};
use crate::base::diagnostic::{Diagnostic, Diagnostics, Result};
use crate::base::world::World;
use crate::contest::errata::Errata;
use crate::contest::lock::{LockFile, Record};

pub struct Request<'a> {
    pub checked: &'a CheckedChampionship,
    /// For each round, its password file and what its last build has left.
    pub places: Vec<(&'a PathBuf, Built)>,
    /// The one that the organiser has named.
    pub password_file: Option<&'a Path>,
    pub has_usual_places: bool,
    pub wish: Wish,
    /// Whether nobody has had what was locked before, so that there is nothing to correct.
    pub is_afresh: bool,
}

pub struct Locking<'a> {
    /// They are to be saved before the lock. A round on paper has none.
    pub passwords: Vec<(&'a Path, Choice)>,
    pub lock_text: String,
    /// A line for each change since the last lock.
    pub listing: String,
}

impl<'a> Request<'a> {
    pub fn lock(&self, world: World, warnings: &mut Diagnostics) -> Result<Locking<'a>> {
        let Self { checked, wish, has_usual_places, .. } = *self;
        // Another round may have been locked while these puzzles were being proved.
        let locks = LockFile::read(&checked.shared.path, world.files)?;
        let changes = checked.changes(world.files);
        let mut listing: String = changes.iter().map(|change| change.diagnostic.headline() + "\n").collect();
        let (mut passwords, mut records) = (Vec::new(), Vec::new());
        let (erratum, mut has_erratum, mut has_old_revision) = (locks.next_erratum(), false, false);
        for (round, (path, built)) in checked.rounds.iter().zip(&self.places) {
            let snapshot = round.snapshot(world.files);
            let mut errata = Errata::default();
            if let Some(old) = round.lock.as_ref().filter(|_| !self.is_afresh) {
                errata = old.errata_after(&snapshot, erratum);
                has_erratum |= errata.latest() == erratum;
                has_old_revision |= errata.latest() == erratum && old.has_revision_of(&snapshot);
            }
            if round.contest.details.is_on_paper {
                records.push(Record::new(&round.contest, &snapshot, &errata, None));
                continue;
            }
            let lock = round.lock.as_ref();
            let choice = Situation { round, lock, path, wish, built, has_usual_places, world }.for_lock(warnings)?;
            let is_another = match lock {
                Some(old) => old.check_password(Some(&choice.password), path).is_err(),
                None => built.password.as_ref().is_some_and(|built| *built != choice.password),
            };
            if is_another {
                let notice = Diagnostic::warning("the password has changed: build again, and update the contest site");
                listing += &format!("{}\n", round.contest.in_round(notice).message);
            }
            records.push(Record::new(&round.contest, &snapshot, &errata, Some(&choice.password)));
            passwords.push((path.as_path(), choice));
        }
        let in_use: Vec<_> = passwords.iter().map(|(path, choice)| (&choice.password, *path)).collect();
        refuse_shared(checked, &in_use, self.password_file, world.files)?;
        if has_erratum {
            listing += &format!("this is erratum {erratum}: the next build writes its sheets\n");
        }
        if has_old_revision {
            let warning =
                Diagnostic::warning("`revision` is as it was, so the corrected files look like the earlier ones");
            let hint = "give a new one under [contest], and lock again; if nobody has had the earlier files, lock with --afresh";
            warnings.push(warning.hint(hint));
        }
        Ok(Locking { passwords, lock_text: locks.rewrite(records, &checked.ids), listing })
    }
}
