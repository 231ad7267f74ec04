//! Help for an author: generated examples, advice, and links to solve on.

use serde::Deserialize;
use serde_json::{Value, json};

use super::Job;
use super::fields::Owner;
use crate::base::diagnostic::Result;
use crate::contest::authoring::example::{self, examples};
use crate::contest::authoring::export::{self, Site};
use crate::contest::check::Scope;
use crate::contest::compile::{CheckedChampionship, CheckedContest};
use crate::puzzle::board::Size;

#[derive(Deserialize)]
pub struct ExampleOrder {
    /// The contest stands for each heading that lacks one.
    owner: Owner,
    side: Option<usize>,
    seed: u64,
}

impl Job<'_> {
    pub(super) fn example(&mut self, order: &ExampleOrder) -> Result<Value> {
        let request = example::Request {
            puzzle: order.owner.id().ok(),
            size: order.side.map(|side| Size::new(side, side)),
            seed: order.seed,
            time: example::DEFAULT_TIME,
        };
        let found = examples(&self.target(None), &request, self.world, &mut self.diagnostics)?;
        if self.diagnostics.has_errors() {
            return Ok(Value::Null);
        }
        for (source, bytes) in found.files? {
            self.save(source.path(), bytes);
        }
        Ok(json!({ "count": found.made.len() }))
    }

    pub(super) fn advice(&mut self, owner: Owner) -> Result<Value> {
        let ((championship, mut faults), checker) = (self.read_only(owner)?, self.checker(Scope::Full));
        let checked = CheckedChampionship::of(championship, checker, &mut faults);
        let advice = checker.advice(&Vec::from_iter(checked.rounds.iter().map(CheckedContest::as_round)));
        let lines: Vec<String> = advice.into_iter().flatten().flat_map(|advice| advice.lines).collect();
        Ok(json!({ "owner": owner, "lines": lines }))
    }

    pub(super) fn links(&mut self, site: &str, with_answer: bool) -> Result<Value> {
        let site = Site::ALL.into_iter().find(|known| known.id() == site).unwrap_or(Site::Penpa);
        let links =
            export::links(&self.target(None), site, with_answer, self.checker(Scope::Codes), &mut self.diagnostics)?;
        Ok(links.into_iter().map(|link| json!({ "owner": Owner::of_puzzle(link.puzzle), "url": link.url })).collect())
    }

    pub(super) fn testers_page(&mut self, with_answer: bool) -> Value {
        let championship = self.target(None).read(self.world, &mut self.diagnostics);
        let (_, page) = export::page(championship, with_answer, self.checker(Scope::Codes), &mut self.diagnostics);
        let Some(page) = page else { return Value::Null };
        self.hand_out(page.audience.folder_name(), &page.name, page.bytes);
        json!(page.name)
    }
}
