//! Who is who in all rounds. A player is known by name, and told from a namesake by number or address.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use indexmap::IndexMap;

use super::findings::Findings;
use super::names::{Names, identity, one_or_two};
use super::naming::number_tag;
use super::spellings::{self, is_mistyped};
use super::table::Cell;
use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::input::Span;

/// Bounds the work on a name that very many players share.
const NAMESAKES_COMPARED: usize = 20;
/// Where so many pairs of names that are a letter apart plainly belong to two players, that is no sign of a slip.
const CHANCE_PAIRS: usize = 3;

/// What a row says of its player. Online, rows that say the same share one.
pub struct Entrant {
    pub name: String,
    /// It is written as `#7`.
    pub number: Option<String>,
    pub email: Option<String>,
    /// The cell of the column `group`, then those of the scheme's group columns.
    pub groups: Vec<String>,
    pub span: Span,
    pub is_on_paper: bool,
    /// The places of the puzzles with an answer or an entry.
    pub answered: BTreeSet<usize>,
}

pub struct Player {
    /// It has a number in brackets, if that is needed to tell namesakes apart.
    pub name: String,
    /// Whether a number, an address or the contest file vouches that all its rows are one person's.
    pub is_certain: bool,
    pub is_guest: bool,
    written_name: String,
    /// The number or address that tells it from its namesakes.
    tag: Option<String>,
    pub span: Span,
    /// A bit for each round played.
    rounds: u64,
    is_on_paper: bool,
    /// Each answer as its round and puzzle.
    answered: BTreeSet<(usize, usize)>,
}

pub struct Players<'a> {
    pub list: Vec<Player>,
    /// For each round, the place in the list of each entrant's player.
    pub places: Vec<Vec<usize>>,
    /// With a roster, the numbers and addresses count as names too.
    pub by_name: HashMap<String, Vec<usize>>,
    pub names: &'a Names,
    pub has_roster: bool,
}

/// One player's rows in one round.
pub struct PlayerRows<'a, T> {
    pub place: usize,
    pub player: &'a Player,
    pub rows: Vec<&'a T>,
}

/// An entrant with its round, and its place there.
type Placed<'a> = (usize, usize, &'a Entrant);

impl<'a> Players<'a> {
    pub fn identify(rounds: &[&[Entrant]], names: &'a Names, findings: &mut Findings) -> Self {
        let mut by_name = IndexMap::<String, Vec<Placed>>::new();
        for (round, entrants) in rounds.iter().enumerate() {
            for (index, entrant) in entrants.iter().enumerate() {
                by_name.entry(names.identity(&entrant.name)).or_default().push((round, index, entrant));
            }
        }
        let places = rounds.iter().map(|entrants| vec![0; entrants.len()]).collect();
        let mut players = Self { list: Vec::new(), places, by_name: HashMap::new(), names, has_roster: false };
        let mut namesakes = Vec::new();
        for (name, entrants) in by_name {
            let start = players.list.len();
            players.add_namesakes(&entrants, findings);
            namesakes.push(start..players.list.len());
            players.by_name.insert(name, (start..players.list.len()).collect());
        }
        for places in namesakes.into_iter().filter(|places| places.len() > 1) {
            players.doubt_namesakes(&players.list[places.clone()], findings);
            players.number_namesakes(places, findings);
        }
        players.doubt_twins(rounds, findings);
        players
    }

    /// The places of the players who have this name, or on the roster this number or address.
    pub fn named(&self, text: &str) -> &[usize] {
        let find = |text: &str| self.by_name.get(&self.names.identity(text));
        find(text).or_else(|| find(&number_tag(text)).filter(|_| self.has_roster)).map_or(&[], Vec::as_slice)
    }

    /// The player whom a ruling or a judge names, of those who play in the round.
    pub fn find(&self, name: Cell, number: Option<String>, playing: &BTreeSet<usize>) -> Result<usize> {
        let mut named = self.named(name.text()).to_vec();
        if let Some(number) = number.filter(|_| self.has_roster && !named.is_empty()) {
            named.retain(|place| self.named(&number).contains(place));
            if named.is_empty() {
                return Err(name.fault("has another number on the roster").hint("correct the name or the number"));
            }
        }
        named.retain(|place| playing.contains(place));
        match named[..] {
            [place] => Ok(place),
            [first, ..] => Err(name
                .fault("is the name of several players")
                .hint(format!("add the number that the ranking shows, as in `{:.60}`", self.list[first].name))),
            [] => Err(name.fault("is not a player in the results").hint("spell the name as it is there")),
        }
    }

    /// Sorts a round's rows by player. `places` has the player of each entrant.
    pub fn share<'b, T>(&'b self, rows: &'b [T], places: &[usize], entrant: fn(&T) -> usize) -> Vec<PlayerRows<'b, T>> {
        let mut shares = BTreeMap::<usize, Vec<&T>>::new();
        for row in rows {
            shares.entry(places[entrant(row)]).or_default().push(row);
        }
        shares.into_iter().map(|(place, rows)| PlayerRows { place, player: &self.list[place], rows }).collect()
    }

    /// Adds the one or more players behind the entrants of one name.
    fn add_namesakes(&mut self, entrants: &[Placed], findings: &mut Findings) {
        let (names, written) = (self.names, &entrants[0].2.name);
        let is_settled = names.preferred(written).is_some();
        let name = names.preferred(written).unwrap_or(written);
        let tags = tags(name, entrants, names, findings);
        let mut by_tag = HashMap::new();
        for (&(round, index, entrant), tag) in entrants.iter().zip(tags) {
            let place = *by_tag.entry(tag.as_deref().map(|tag| names.identity(tag))).or_insert(self.list.len());
            if place == self.list.len() {
                self.list.push(Player::new(name, tag, is_settled, entrant));
            }
            self.places[round][index] = place;
            let player = &mut self.list[place];
            let has_row_above = player.answered.iter().any(|&(answered_in, _)| answered_in == round);
            if entrant.is_on_paper && has_row_above && !entrant.answered.is_empty() && !player.is_certain {
                let message = format!("`{name:.60}` has a row above: is this one player, or two?");
                findings.doubt(one_or_two(message, &entrant.span, name, name));
            }
            if entrant.name != name && !is_settled {
                let warning = Diagnostic::warning(format!("`{:.60}` is taken to be `{name:.60}`", entrant.name));
                findings.add_once(warning.at(&entrant.span).hint("letter case and spacing do not tell players apart"));
            }
            player.rounds |= 1 << round;
            player.answered.extend(entrant.answered.iter().map(|&puzzle| (round, puzzle)));
        }
    }

    /// Two numbers or addresses are two players, unless one has taken over from the other or is a slip for it.
    fn doubt_namesakes(&self, namesakes: &[Player], findings: &mut Findings) {
        for (index, player) in namesakes.iter().enumerate() {
            for other in namesakes[..index].iter().take(NAMESAKES_COMPARED) {
                let (Some(one), Some(two)) = (&other.tag, &player.tag) else { continue };
                let is_settled =
                    self.names.are_different(one, two) || self.names.are_different(&player.name, &other.name);
                if (!player.meets(other) || are_alike_addresses(one, two)) && player.competes_with(other) && !is_settled
                {
                    let message =
                        format!("`{:.60}` comes with {one:.60} and {two:.60}: one player, or two?", player.name);
                    findings.doubt(one_or_two(message, &player.span, one, two));
                }
            }
        }
    }

    /// Addresses do not belong in a published ranking, so namesakes without a number of their own are counted.
    fn number_namesakes(&mut self, places: std::ops::Range<usize>, findings: &mut Findings) {
        let mut count = 0;
        for place in places {
            let player = &mut self.list[place];
            let own_number = player.tag.as_deref().and_then(|tag| tag.strip_prefix('#'));
            let mut numbered = format!("{} ({})", player.name, own_number.unwrap_or_default());
            while numbered.ends_with("()") || self.by_name.contains_key(&identity(&numbered)) {
                count += 1;
                numbered = format!("{} ({count})", player.name);
            }
            if let Some(email) = player.tag.as_ref().filter(|tag| tag.contains('@')) {
                let message = format!(
                    "`{:.60}` comes with several addresses; {email:.60} is ranked as `{numbered:.70}`",
                    player.name
                );
                findings.add(Diagnostic::warning(message).hint("rulings name the player so"));
            }
            self.by_name.insert(identity(&numbered), vec![place]);
            player.name = numbered;
        }
    }

    /// Finds two names that may be one player's.
    fn doubt_twins(&self, rounds: &[&[Entrant]], findings: &mut Findings) {
        let mut doubt = |(one, other): (usize, usize), cause: &str| {
            let (one, other) = (&self.list[one], &self.list[other]);
            let (first, second) = (&one.written_name, &other.written_name);
            if first != second && one.competes_with(other) && !self.names.are_different(first, second) {
                let message = format!("`{first:.60}` and `{second:.60}` {cause}: one player, or two?");
                findings.doubt(one_or_two(message, &other.span, first, second));
            }
        };
        let mut first_users = HashMap::new();
        for (entrant, &place) in rounds.iter().copied().flatten().zip(self.places.iter().flatten()) {
            let Some(tag) = entrant.number.as_ref().or(entrant.email.as_ref()) else { continue };
            let first = *first_users.entry(tag).or_insert(place);
            // One player does not hand in two booklets under two names.
            if !(entrant.is_on_paper && self.list[first].meets(&self.list[place])) {
                doubt((first, place), if entrant.number.is_some() { "have one number" } else { "have one address" });
            }
        }
        let written: Vec<&str> = self.list.iter().map(|player| player.written_name.as_str()).collect();
        let near = spellings::one_word_apart(&written, is_mistyped).into_iter().filter(|pair| pair.is_rare);
        let (mut slips, by_chance): (Vec<_>, Vec<_>) = near.partition(|pair| {
            let (one, other) = (&self.list[pair.places.0], &self.list[pair.places.1]);
            let may_be_split = !one.is_on_paper && pair.letters > 4 && !pair.is_only_word;
            !one.meets(other) || may_be_split && one.answered.is_disjoint(&other.answered)
        });
        if by_chance.len() >= CHANCE_PAIRS.max(slips.len()) {
            slips.clear();
        }
        for (one, other) in spellings::respelt(&written).into_iter().chain(slips.iter().map(|pair| pair.places)) {
            let are_told_apart = match (&self.list[one].tag, &self.list[other].tag) {
                (Some(one), Some(other)) => one.contains('@') == other.contains('@'),
                _ => false,
            };
            if !are_told_apart {
                doubt((one, other), "are spelt nearly alike");
            }
        }
    }
}

impl Player {
    /// A player whom the roster vouches for.
    pub fn known(name: &str, span: &Span) -> Self {
        Self {
            name: name.to_owned(),
            written_name: name.to_owned(),
            is_certain: true,
            is_guest: false,
            tag: None,
            span: span.clone(),
            rounds: 0,
            is_on_paper: false,
            answered: BTreeSet::new(),
        }
    }

    fn new(name: &str, tag: Option<String>, is_settled: bool, entrant: &Entrant) -> Self {
        let is_certain = is_settled || tag.is_some();
        Self { is_certain, tag, is_on_paper: entrant.is_on_paper, ..Self::known(name, &entrant.span) }
    }

    fn meets(&self, other: &Player) -> bool {
        self.rounds & other.rounds != 0
    }

    /// Whether to join the two could change anybody's points.
    fn competes_with(&self, other: &Player) -> bool {
        !self.answered.is_empty() && !other.answered.is_empty()
    }
}

/// What tells each entrant of one name from the others: its number, or else its address.
fn tags(name: &str, entrants: &[Placed], names: &Names, findings: &mut Findings) -> Vec<Option<String>> {
    let all = || entrants.iter().map(|&(_, _, entrant)| entrant);
    let has_numbers = all().any(|entrant| entrant.number.is_some());
    let numbers: HashMap<_, _> =
        all().filter_map(|entrant| entrant.email.as_ref().zip(entrant.number.as_ref())).collect();
    let own_tag = |entrant: &Entrant| match has_numbers {
        true => entrant.number.as_ref().or_else(|| numbers.get(entrant.email.as_ref()?).copied()).cloned(),
        false => entrant.email.clone(),
    };
    let tags: Vec<Option<String>> = all().map(own_tag).collect();
    let Some(first) = tags.iter().flatten().next() else {
        return if names.are_different(name, name) { turns(entrants) } else { tags };
    };
    let second = tags.iter().flatten().find(|tag| names.identity(tag) != names.identity(first));
    let chosen = tags.iter().flatten().find(|tag| names.identity(tag) == names.identity(name));
    let is_apart = names.are_different(name, first);
    let mut untagged = all().zip(&tags).filter(|(entrant, tag)| tag.is_none() && !entrant.answered.is_empty());
    if let (Some((entrant, _)), Some(second), None, false) = (untagged.next(), second, chosen, is_apart) {
        let message = format!("this row of `{name:.60}` may belong to {first:.60}, to {second:.60} or to another");
        findings.doubt(one_or_two(message, &entrant.span, name, first));
    }
    let fallback = chosen.or((!is_apart).then_some(first));
    tags.iter().map(|tag| tag.as_ref().or(fallback).cloned()).collect()
}

/// Namesakes with neither number nor address go by their groups, if every row has those, and then by their order.
fn turns(entrants: &[Placed]) -> Vec<Option<String>> {
    let has_groups = entrants.iter().all(|(_, _, entrant)| entrant.groups.iter().any(|group| !group.is_empty()));
    let mut counts = HashMap::<(usize, String), usize>::new();
    let turn = |&(round, _, entrant): &Placed| {
        let groups = if has_groups { identity(&entrant.groups.join(" ")) } else { String::new() };
        let count = counts.entry((round, groups.clone())).or_default();
        *count += 1;
        Some(format!("{count} {groups}"))
    };
    entrants.iter().map(turn).collect()
}

/// Whether the two are one name at two providers, or differ by a slip in it.
fn are_alike_addresses(one: &str, other: &str) -> bool {
    let (Some((one, _)), Some((other, _))) = (one.split_once('@'), other.split_once('@')) else { return false };
    let digits = |text: &str| text.chars().filter(char::is_ascii_digit).collect::<String>();
    one == other
        || (5..=64).contains(&one.len().max(other.len()))
            && digits(one) == digits(other)
            && strsim::osa_distance(one, other) == 1
}
