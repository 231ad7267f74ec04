//! Who is who in a contest with a roster: each row of the results belongs to one of its members, or is a doubt.

pub mod overlooked;

use std::collections::HashMap;

use super::findings::{Findings, column_remedies, player_remedies, quoted};
use super::names::{Names, identity};
use super::naming::number_tag;
use super::players::{Entrant, Player, Players};
use super::roster::Roster;
use super::spellings;
use crate::base::diagnostic::{Diagnostic, Remedy};

impl<'a> Players<'a> {
    /// The members come first in the list, in the roster's order. `rounds` has each round's number with its entrants.
    pub fn on_roster(
        roster: &Roster,
        rounds: &[(Option<usize>, &[Entrant])],
        names: &'a Names,
        findings: &mut Findings,
    ) -> Self {
        let mut players = Self::of_members(roster, names);
        let (mut strangers, mut addresses) = (Vec::new(), HashMap::new());
        for &(round, entrants) in rounds {
            let (mut places, mut booklets) = (Vec::new(), HashMap::new());
            for entrant in entrants {
                let found = players.member_of(entrant, roster).unwrap_or_else(|doubt| {
                    findings.doubt(doubt.at(&entrant.span).settled_in(round));
                    Found::Unclear
                });
                let Found::Member(place) = found else {
                    strangers.extend(matches!(found, Found::Stranger).then_some(entrant));
                    // Marking goes on, to find the other doubts.
                    places.push(players.list.len());
                    players.list.push(Player::known(&entrant.name, &entrant.span));
                    continue;
                };
                places.push(place);
                if entrant.answered.is_empty() {
                    continue;
                }
                let earlier = match &entrant.email {
                    _ if entrant.is_on_paper => booklets.insert(place, entrant),
                    Some(_) => Some(*addresses.entry(place).or_insert(entrant)),
                    None => None,
                };
                if let Some(doubt) = earlier.and_then(|earlier| players.doubt_second(place, earlier, entrant)) {
                    findings.doubt(doubt.at(&entrant.span));
                }
            }
            players.places.push(places);
        }
        doubt_strangers(&strangers, roster, findings);
        players
    }

    fn of_members(roster: &Roster, names: &'a Names) -> Self {
        let mut uses = HashMap::<String, usize>::new();
        for member in &roster.members {
            *uses.entry(identity(&member.name)).or_default() += 1;
        }
        let mut players =
            Self { list: Vec::new(), places: Vec::new(), by_name: HashMap::new(), names, has_roster: true };
        for (place, member) in roster.members.iter().enumerate() {
            let numbered = format!("{} ({})", member.name, member.number);
            let shown = if uses[&identity(&member.name)] > 1 { &numbered } else { &member.name };
            players.list.push(Player::known(shown, &member.span));
            players.list[place].is_guest = member.is_guest;
            for key in [&member.name, &numbered, &member.tag()].into_iter().chain(&member.email) {
                let places = players.by_name.entry(names.identity(key)).or_default();
                if places.last() != Some(&place) {
                    places.push(place);
                }
            }
        }
        players
    }

    fn member_of(&self, entrant: &Entrant, roster: &Roster) -> Result<Found, Diagnostic> {
        let (name, named) = (&entrant.name, self.named(&entrant.name));
        let is_alike = |place: usize| !spellings::alike(&[name, &roster.members[place].name]).is_empty();
        let mailed = entrant.email.as_ref().map_or(&[][..], |email| self.named(email));
        if let Some(number) = &entrant.number {
            return match (self.named(number), named) {
                (&[place], _) if named.contains(&place) || named.is_empty() && is_alike(place) => {
                    Ok(Found::Member(place))
                }
                ([], []) => Ok(Found::Stranger),
                (numbered, _) => Err(self.mismatch(entrant, number, numbered.first().copied(), named.is_empty())),
            };
        }
        let is_in_its_groups = |place: &usize| {
            let mut groups = entrant.groups.iter().zip(&roster.members[*place].groups);
            groups.all(|(own, listed)| {
                own.is_empty() || listed.is_empty() || self.names.identity(own) == self.names.identity(listed)
            })
        };
        let mut fitting = named.to_vec();
        fitting.retain(|place| mailed.is_empty() || mailed.contains(place));
        if fitting.len() > 1 {
            fitting.retain(is_in_its_groups);
        }
        match (named, &fitting[..], mailed) {
            (_, &[place], _) => Ok(Found::Member(place)),
            ([], _, &[place]) if is_alike(place) => Ok(Found::Member(place)),
            ([], ..) => Ok(Found::Stranger),
            ([_], _, &[owner, ..]) => {
                let message = format!("`{name:.60}` comes with the address of `{:.60}`", self.list[owner].name);
                let hint = "correct the row or the roster; `email = false` under [scoring.columns] goes by the names";
                Err(Diagnostic::error(message)
                    .hint(hint)
                    .settled_by(column_remedies("email", None).into_iter().skip(1)))
            }
            (&[first, ..], ..) => {
                Err(Diagnostic::error(format!("several players on the roster are called `{name:.60}`"))
                    .hint(format!("give the row a `number`, or write the name as `{:.70}`", self.list[first].name)))
            }
        }
    }

    /// The doubt about a row whose name and number do not go together. `owner` has that number on the roster.
    fn mismatch(&self, entrant: &Entrant, number: &str, owner: Option<usize>, is_name_unknown: bool) -> Diagnostic {
        let (name, digits) = (&entrant.name, number.trim_start_matches('#'));
        let owner = owner.map(|place| &self.list[place].name);
        let whose = owner.map_or("nobody's".to_owned(), |owner| format!("that of `{owner:.60}`"));
        let message = format!("`{name:.60}` has the number {digits:.20}, which on the roster is {whose}");
        let mut hint = "correct the row; or, under [scoring.columns], write `number = false` to go by the names, \
                        or `player = false` to go by the numbers"
            .to_owned();
        let mut remedies = vec![
            Remedy::set("Go by the names", "scoring.columns.number", false),
            Remedy::set("Go by the numbers", "scoring.columns.player", false),
        ];
        if let Some(owner) = owner.filter(|_| is_name_unknown) {
            let pair = format!("[{}, {}]", quoted(owner), quoted(name));
            hint += &format!("; or, under [scoring], `same = [{pair}]` if they are one");
            remedies.insert(0, Remedy::append("They are one", "scoring.same", pair));
        }
        Diagnostic::error(message).hint(hint).settled_by(remedies)
    }

    /// A second booklet or a second address may be somebody else's, unless both rows have a name and a number.
    fn doubt_second(&self, place: usize, earlier: &Entrant, entrant: &Entrant) -> Option<Diagnostic> {
        let has_both = |entrant: &Entrant| entrant.number.as_ref().is_some_and(|tag| *tag != number_tag(&entrant.name));
        if has_both(earlier) && has_both(entrant) {
            return None;
        }
        let name = &self.list[place].name;
        let (message, pair, otherwise) = match (&earlier.email, &entrant.email) {
            (Some(one), Some(other)) if !entrant.is_on_paper => {
                if self.names.identity(one) == self.names.identity(other) {
                    return None;
                }
                let otherwise = format!("`is_player = {{ {} = false }}` leaves an address out", quoted(other));
                (format!("`{name:.60}` comes with {one:.60} and {other:.60}"), [one, other], otherwise)
            }
            _ if self.names.preferred(name).is_some() => return None,
            _ => (format!("`{name:.60}` has a row above"), [name, name], "else correct the row".to_owned()),
        };
        let pair = format!("[{}, {}]", quoted(pair[0]), quoted(pair[1]));
        let doubt = Diagnostic::error(format!("{message}: are both rows this player's?"));
        let hint = format!("under [scoring], write `same = [{pair}]` if they are; {otherwise}");
        Some(doubt.hint(hint).settled_by([Remedy::append("Both are", "scoring.same", pair)]))
    }
}

#[derive(Clone, Copy)]
enum Found {
    Member(usize),
    /// Nothing in the row is on the roster.
    Stranger,
    /// A doubt has been raised.
    Unclear,
}

fn doubt_strangers(strangers: &[&Entrant], roster: &Roster, findings: &mut Findings) {
    let known: Vec<&str> = roster.members.iter().map(|member| member.name.as_str()).collect();
    let written: Vec<&str> = strangers.iter().map(|entrant| entrant.name.as_str()).collect();
    for (entrant, near) in strangers.iter().zip(spellings::likely_meant(&written, &known)) {
        let doubt = Diagnostic::error(format!("`{:.60}` is not on the roster", entrant.name)).at(&entrant.span);
        findings.doubt(unknown_name(doubt, &entrant.name, near, "add the player to it"));
    }
}

/// Gives the doubt about a name that nobody has its ways out, of which `first_way` needs another file changed.
pub fn unknown_name(doubt: Diagnostic, name: &str, near: Option<&str>, first_way: &str) -> Diagnostic {
    let pair = format!("[{}, {}]", quoted(near.unwrap_or("the right name")), quoted(name));
    let hint = format!(
        "{first_way}; or, under [scoring], write `same = [{pair}]`, or `is_player = {{ {} = false }}` to leave the row out",
        quoted(name)
    );
    let joining = near.map(|near| Remedy::append(format!("It is `{near:.60}`"), "scoring.same", pair));
    doubt.hint(hint).settled_by(joining.into_iter().chain(player_remedies(name).into_iter().skip(1)))
}
