//! `gridpress watch`: builds again whenever a file changes that the last build asked for.

mod built_rounds;
mod changes;
mod stamps;

use super::reply::{Reply, counted};
use super::{Target, build};
use crate::app::machine::Disk;
use crate::app::preview::{Preview, Update};
use crate::base::diagnostic::Result;
use crate::base::world::World;
use crate::contest::check::Checker;
use crate::contest::compile::{Build, CheckedChampionship, passwords};
use built_rounds::BuiltRounds;
use changes::await_change;
use stamps::{StampingDisk, Stamps};

pub fn run(
    target: &Target,
    checker: Checker,
    request: &build::Request,
    preview: Option<&Preview>,
    mut show: impl FnMut(Reply),
) -> Result<()> {
    let (mut built, mut stamps, mut changed) = (BuiltRounds::default(), Stamps::new(), Vec::new());
    loop {
        preview.inspect(|preview| preview.start_building());
        let files = StampingDisk::default();
        let checker = Checker { world: World { files: &files, ..checker.world }, ..checker };
        let (mut reply, mut update) = (Reply::default(), Update::default());
        let mut championship = target.read(checker.world, &mut reply.diagnostics);
        let password_paths = passwords::paths(&championship, request.password_file.as_deref(), &Disk);
        let now = BuiltRounds::of(&championship);
        if reply.diagnostics.iter().next().is_none() {
            update.spared_rounds = built.set_aside(&now, &changed, &mut championship);
        }
        let inspect = |checked: &CheckedChampionship, build: Option<&Build>| {
            if preview.is_some() {
                update.take_pictures(checked, build, &files);
            }
        };
        let failure = build::build(championship, checker, request, &mut reply, inspect).err();
        reply.diagnostics.extend(failure);
        built = now;
        built.forget_rounds_with(&reply.diagnostics);

        let is_whole = update.spared_rounds.is_empty();
        let proofs = checker.cache.turn(is_whole && !reply.diagnostics.has_errors());
        reply.output.clear();
        if !is_whole {
            reply.summary += &format!("; {} unchanged", counted(update.spared_rounds.len(), "more round"));
        }
        reply.summary += &format!(" ({} run)", counted(proofs, "proof"));
        // The password files are stamped only now, since the build may have written them.
        for path in &password_paths {
            files.note(path);
        }
        if is_whole {
            stamps.clear();
        }
        stamps.extend(files.into_stamps());
        if let Some(preview) = preview {
            preview.show(update, &reply.diagnostics, &reply.summary);
        }
        show(reply);
        changed = await_change(&stamps)?;
    }
}
