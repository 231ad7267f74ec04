//! Which password each round gets: the kept one, that of its last build, or a new one.

use std::path::{Path, PathBuf};

use serde::Deserialize;

use super::championship::CheckedChampionship;
use super::checked::CheckedContest;
use crate::base::diagnostic::{Action, Diagnostic, Diagnostics, Remedy, Result, Severity};
use crate::base::world::{Files, World};
use crate::contest::file::Championship;
use crate::contest::lock::Lock;
use crate::contest::password::{Password, PuzzleTraces, UsedFor, contents, locate};
use crate::contest::samples;

/// More than any password file holds, however it was saved.
const MOST_BYTES_TO_REPLACE: usize = 200;

/// What the organiser has said about the password.
#[derive(Clone, Copy, Default, PartialEq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Wish {
    #[default]
    None,
    /// It stays, although the puzzles are others.
    Keep,
    New,
}

/// The password file of each chosen round. For a round by itself, a chosen file that exists is taken as it is.
pub fn paths(championship: &Championship, chosen: Option<&Path>, files: &dyn Files) -> Vec<PathBuf> {
    let is_alone = championship.rounds.len() == 1;
    let path = |id| {
        let own = locate(chosen, &championship.shared.path, id);
        chosen
            .filter(|chosen| is_alone && files.size(chosen).is_ok() && !files.exists(&own))
            .map_or(own, Path::to_owned)
    };
    championship.rounds.iter().map(|round| path(round.round_id())).collect()
}

/// What a round's own last build has left.
#[derive(Default)]
pub struct Built {
    pub password: Option<Password>,
    pub codes: Vec<String>,
}

/// All that the choice for one round rests on.
pub struct Situation<'a> {
    pub round: &'a CheckedContest,
    pub lock: Option<&'a Lock>,
    pub path: &'a Path,
    pub wish: Wish,
    pub built: &'a Built,
    /// Whether the password file and the output folder are the usual ones, so that a missing file was surely lost.
    pub has_usual_places: bool,
    pub world: World<'a>,
}

pub struct Choice {
    pub password: Password,
    /// What the password file holds now.
    pub kept: Option<Password>,
    /// The new text of the file at [`UsedFor::path`].
    pub record: String,
}

impl Situation<'_> {
    /// For a build, which cannot change a locked password.
    pub fn for_build(&self, warnings: &mut Diagnostics) -> Result<Choice> {
        let kept = self.kept()?;
        self.hold_to_lock(kept.as_ref().filter(|_| self.wish != Wish::New))?;
        let password = match &kept {
            _ if self.wish == Wish::New => self.generate()?,
            Some(kept) => kept.clone(),
            None => self.for_missing_file(warnings)?,
        };
        self.bind(password, kept)
    }

    /// For `lock`. An organiser who has written another password into the file, and asks for a new one, means that one.
    pub fn for_lock(&self, warnings: &mut Diagnostics) -> Result<Choice> {
        if self.wish != Wish::New {
            return self.for_build(warnings);
        }
        let kept = self.kept()?;
        let written = kept.clone().filter(|kept| self.hold_to_lock(Some(kept)).is_err());
        self.bind(written.map_or_else(|| self.generate(), Ok)?, kept)
    }

    /// What a build would object to. A co-author can check the puzzles without being trusted with the password.
    pub fn check(&self) -> Result<()> {
        let Some(kept) = self.kept()? else {
            return self.hold_to_lock(None).map_err(|fault| Diagnostic { severity: Severity::Warning, ..fault });
        };
        self.hold_to_lock(Some(&kept))?;
        self.bind(kept, None).map(drop)
    }

    /// A file that is about to be replaced may hold a password that cannot be used, but nothing else.
    fn kept(&self) -> Result<Option<Password>> {
        match Password::read(self.world.files, self.path) {
            Err(_) if self.wish == Wish::New => {
                let bytes = contents(self.world.files, self.path)?.unwrap_or_default();
                if bytes.len() > MOST_BYTES_TO_REPLACE || self.path == self.round.contest.path {
                    return Err(Diagnostic::error(format!("{} is no password file", self.path.display()))
                        .hint("name another with --password-file, or move this one away"));
                }
                Ok(None)
            }
            read => read,
        }
    }

    fn generate(&self) -> Result<Password> {
        Password::generate(self.world.machine)
    }

    fn hold_to_lock(&self, password: Option<&Password>) -> Result<()> {
        self.lock.map_or(Ok(()), |lock| lock.check_password(password, self.path))
    }

    fn for_missing_file(&self, warnings: &mut Diagnostics) -> Result<Password> {
        let Some(built) = &self.built.password else { return self.generate() };
        let missing = format!("{} is missing", self.path.display());
        if !self.has_usual_places && self.wish != Wish::Keep {
            return Err(Diagnostic::error(format!("{missing}, but the last build has a password"))
                .hint("--keep-password puts that one into the file, and --new-password generates another")
                .settled_by(keep_or_renew("Keep the password of the last build", "Make a new password"))
                .settled_in(self.round.contest.round_number()));
        }
        let warning = Diagnostic::warning(format!("{missing}, so the password of the last build is kept"));
        warnings.push(warning.hint("--new-password generates another"));
        Ok(built.clone())
    }

    /// Refuses a password that has encrypted mostly other puzzles.
    fn bind(&self, password: Password, kept: Option<Password>) -> Result<Choice> {
        let mut now = Vec::new();
        for (entry, result) in self.round.puzzles() {
            let task = entry.readable_task();
            now.extend(task.map(|task| PuzzleTraces::of(task, result.puzzle.code.as_deref(), self.world.files)));
        }
        let used =
            UsedFor::read(self.world.files, self.path, &password)?.or_codes(&self.codes_that_went_with(&password));
        let samples = || samples::puzzles().iter().map(PuzzleTraces::of_data).collect();
        if self.wish != Wish::Keep && used.is_mostly_replaced_by(&now, samples) {
            let message =
                format!("most of the puzzles that the password in {} has encrypted are replaced", self.path.display());
            let hint =
                "if players may know it, build or lock with --new-password; if nobody has had it, with --keep-password";
            let remedies = keep_or_renew("Nobody has had it: keep it", "Players may know it: make a new one");
            return Err(self.round.contest.in_round(Diagnostic::error(message).hint(hint).settled_by(remedies)));
        }
        Ok(Choice { record: used.text_with(&now, self.wish == Wish::Keep), password, kept })
    }

    fn codes_that_went_with(&self, password: &Password) -> Vec<String> {
        match self.lock.filter(|lock| lock.has_password(password)) {
            Some(lock) => lock.codes(),
            None if self.built.password.as_ref() == Some(password) => self.built.codes.clone(),
            None => Vec::new(),
        }
    }
}

fn keep_or_renew(keep: &str, renew: &str) -> [Remedy; 2] {
    [Remedy::new(renew, Action::NewPassword), Remedy::new(keep, Action::KeepPassword)]
}

/// Refuses a password that opens another round too. `chosen` has the password of each round of the command that has
/// one; those of the other rounds are read from their files.
pub fn refuse_shared(
    checked: &CheckedChampionship,
    chosen: &[(&Password, &Path)],
    password_file: Option<&Path>,
    files: &dyn Files,
) -> Result<()> {
    let mut others = Vec::new();
    for round in checked.others.iter().filter(|round| !round.contest.details.is_on_paper) {
        let path = locate(password_file, &checked.shared.path, round.contest.round_id());
        others.extend(Password::read(files, &path).ok().flatten().map(|password| (password, path)));
    }
    for (index, (password, path)) in chosen.iter().enumerate() {
        let others = others.iter().map(|(password, path)| (password, path.as_path()));
        if let Some((_, twin)) = chosen[..index].iter().copied().chain(others).find(|(other, _)| other == password) {
            return Err(Diagnostic::error(format!("{} has the password of {}", path.display(), twin.display()))
                .hint("whoever starts the one round could open the other; give one --new-password, with --round"));
        }
    }
    Ok(())
}
