//! Building and locking. The passwords and records come back as files of the contest, beside the outputs.

use std::path::{Path, PathBuf};

use serde::Deserialize;
use serde_json::{Value, json};

use super::Job;
use super::folder::OUT;
use crate::base::diagnostic::Result;
use crate::base::world::Files;
use crate::contest::check::Scope;
use crate::contest::compile::passwords::{self, Built, Choice, Situation, Wish};
use crate::contest::compile::{self, CheckedChampionship, CheckedContest, Encryption, PASSWORD_COPY, locking};
use crate::contest::lock::LockFile;
use crate::contest::output::Audience;
use crate::contest::output::reply::tally;
use crate::contest::password::{self, Password, UsedFor};
use crate::contest::score::BuiltKeys;

#[derive(Deserialize)]
pub struct Order {
    round: Option<usize>,
    #[serde(default)]
    wish: Wish,
    #[serde(default)]
    only_booklet: bool,
    #[serde(default)]
    afresh: bool,
}

impl Job<'_> {
    pub(super) fn build(&mut self, order: &Order) -> Result<Value> {
        let championship = self.target(order.round).read(self.world, &mut self.diagnostics);
        let paths = passwords::paths(&championship, None, self.folder);
        let checker = self.checker(if order.only_booklet { Scope::Examples } else { Scope::Full });
        let (checked, Some(build)) = compile::compile(championship, checker, &mut self.diagnostics) else {
            return Ok(Value::Null);
        };
        let mut choices = Vec::new();
        for (round, path) in checked.rounds.iter().zip(&paths) {
            if order.only_booklet || round.contest.details.is_on_paper {
                choices.push(None);
                continue;
            }
            let (lock, built) = (round.lock.as_ref(), &self.last_build(round));
            let situation =
                Situation { round, lock, path, wish: order.wish, built, has_usual_places: false, world: self.world };
            choices.push(Some((path.as_path(), situation.for_build(&mut self.diagnostics)?)));
        }
        let in_use: Vec<_> = choices.iter().flatten().map(|(path, choice)| (&choice.password, *path)).collect();
        passwords::refuse_shared(&checked, &in_use, None, self.folder)?;

        let machine = self.world.machine;
        let encryption = |chosen: &Option<(&Path, Choice)>| {
            chosen.as_ref().map(|(_, choice)| Encryption::new(&choice.password, machine)).transpose()
        };
        let encryptions = choices.iter().map(encryption).collect::<Result<Vec<_>>>()?;
        let summary = build.summary(&checked);
        for file in build.with_passwords(&encryptions, machine)? {
            self.hand_out(file.audience.folder_name(), &file.name, file.bytes);
        }
        for (path, choice) in choices.iter().flatten() {
            self.save_password(path, choice)?;
        }
        if let Some(record) = BuiltKeys::after_build(&checked, self.folder) {
            self.save(&BuiltKeys::path(self.contest_file), record);
        }
        Ok(json!({ "summary": summary }))
    }

    pub(super) fn lock(&mut self, order: &Order) -> Result<Value> {
        let championship = self.target(order.round).read(self.world, &mut self.diagnostics);
        let paths = passwords::paths(&championship, None, self.folder);
        let checked = CheckedChampionship::with_booklet(championship, self.checker(Scope::Full), &mut self.diagnostics);
        if compile::typeset(&checked, self.world, &mut self.diagnostics).is_none() {
            return Ok(Value::Null);
        }
        let request = locking::Request {
            checked: &checked,
            places: paths.iter().zip(checked.rounds.iter().map(|round| self.last_build(round))).collect(),
            password_file: None,
            has_usual_places: false,
            wish: order.wish,
            is_afresh: order.afresh,
        };
        let locking = request.lock(self.world, &mut self.diagnostics)?;
        for (path, choice) in &locking.passwords {
            self.save_password(path, choice)?;
        }
        self.save(&LockFile::path(self.contest_file), locking.lock_text);
        Ok(json!({ "summary": format!("Locked {}", tally(&checked)), "changes": locking.listing }))
    }

    /// A folder that was built on the command line has a copy of its password. Nothing tells that it is this
    /// contest's, so it is taken only if the organiser says so.
    fn last_build(&self, round: &CheckedContest) -> Built {
        let copy: PathBuf =
            [OUT, Audience::Private.folder_name(), &round.contest.file_name(PASSWORD_COPY)].iter().collect();
        let copy = self.contest_file.with_file_name("").join(copy);
        Built { password: Password::read(self.folder, &copy).ok().flatten(), codes: Vec::new() }
    }

    /// An older password is kept beside the new one.
    fn save_password(&mut self, path: &Path, choice: &Choice) -> Result<()> {
        self.save(&UsedFor::path(path), choice.record.clone());
        if choice.password.is_in(self.folder, path) {
            return Ok(());
        }
        let backup = password::backup_paths(path).find(|backup| !self.folder.exists(backup));
        if let Some((old, backup)) = password::contents(self.folder, path)?.zip(backup) {
            self.save(&backup, old);
        }
        self.save(path, choice.password.line());
        Ok(())
    }
}
