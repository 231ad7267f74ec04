//! The standings as CSV files.

use super::{Playoff, RoundResults, Slip, Standings, clock};
use crate::contest::output::csv::{Cell, Csv};

impl Standings {
    /// Each file comes with its name.
    pub fn csv_files(&self) -> Vec<(String, Vec<u8>)> {
        let mut files =
            vec![("ranking.csv".to_owned(), self.ranking_csv()), ("answers.csv".to_owned(), self.answers_csv())];
        for round in self.rounds.iter().filter(|_| !self.is_brief) {
            files.push((round.id.as_ref().map_or("round.csv".to_owned(), |id| format!("round-{id}.csv")), round.csv()));
        }
        files.extend(self.playoffs.iter().map(|playoff| (format!("round-{}.csv", playoff.id), playoff.csv())));
        if !self.teams.is_empty() {
            files.push(("teams.csv".to_owned(), self.teams_csv()));
        }
        files
    }

    fn ranking_csv(&self) -> Vec<u8> {
        let ids = self.ids();
        let groups = if self.is_brief { &["group".to_owned()] } else { &self.groups[..] };
        let group_headings: Vec<_> = groups.iter().flat_map(|name| [name.clone(), format!("{name}_rank")]).collect();
        let mut header = [&["rank", "player", "points", "correct", "wrong", "bonus", "time"], &ids[..]].concat();
        header.extend((!self.is_brief).then_some("dropped"));
        header.extend(group_headings.iter().map(String::as_str));
        header.extend(self.played_playoffs().map(|playoff| playoff.id.as_str()));
        let has_guests = self.has_guests();
        let mut table = Csv::new(header.into_iter().chain(has_guests.then_some("guest")));
        for row in &self.ranking {
            let dropped = row.dropped.join(" ");
            let places: Vec<_> = self.played_playoffs().map(|playoff| playoff.place_of(&row.player)).collect();
            let mut cells = vec![
                Cell::optional(&row.rank),
                Cell::Text(&row.player),
                Cell::Number(&row.points),
                Cell::Number(&row.correct),
                Cell::Number(&row.wrong),
                Cell::Number(&row.bonus),
                Cell::optional(&row.time),
            ];
            cells.extend(ids.iter().map(|&id| row.rounds.get(id).map_or(Cell::Empty, |points| Cell::Number(points))));
            cells.extend((!self.is_brief).then_some(Cell::Text(&dropped)));
            for column in groups {
                cells.extend(match row.groups.get(column) {
                    Some(group) => [Cell::Text(&group.name), Cell::optional(&group.rank)],
                    None => [Cell::Empty, Cell::Empty],
                });
            }
            cells.extend(places.iter().map(Cell::optional));
            cells.extend(has_guests.then_some(Cell::Text(if row.guest { "yes" } else { "" })));
            table.row(cells);
        }
        table.into_bytes()
    }

    fn answers_csv(&self) -> Vec<u8> {
        let header = ["player", "puzzle", "code", "verdict", "points", "note"];
        let mut table = Csv::new(
            self.rounds.iter().find_map(|round| round.id.as_ref().and(Some("round"))).into_iter().chain(header),
        );
        for round in &self.rounds {
            for (card, grade) in round.grades() {
                let ruling = grade.ruling.as_ref().map(|reason| format!("ruling: {reason}"));
                table.row(round.id.as_deref().map(Cell::Text).into_iter().chain([
                    Cell::Text(&card.name),
                    Cell::Number(&round.puzzles[grade.puzzle].number),
                    Cell::Code(&grade.code),
                    Cell::Text(grade.verdict.name()),
                    Cell::Number(&grade.points),
                    Cell::Text(ruling.as_deref().or(grade.slip.map(Slip::name)).unwrap_or_default()),
                ]));
            }
        }
        table.into_bytes()
    }

    fn teams_csv(&self) -> Vec<u8> {
        let ids = self.team_ids();
        let mut table = Csv::new([&["rank", "team", "points", "players"], &ids[..]].concat());
        for team in &self.teams {
            let members = team.members(|points| points.to_string()).join(", ");
            let (rank, points) = (Cell::optional(&team.rank), Cell::Number(&team.points));
            let rounds = ids.iter().map(|&id| team.rounds.get(id).map_or(Cell::Empty, |points| Cell::Number(points)));
            table.row([rank, Cell::Text(&team.team), points, Cell::Text(&members)].into_iter().chain(rounds));
        }
        table.into_bytes()
    }
}

impl RoundResults {
    fn csv(&self) -> Vec<u8> {
        let numbers: Vec<String> = self.puzzles.iter().map(|puzzle| puzzle.number.to_string()).collect();
        let header = ["rank", if self.is_of_teams { "team" } else { "player" }]
            .into_iter()
            .chain(numbers.iter().map(String::as_str));
        let mut table = Csv::new(header.chain(["puzzles", "minutes_left", "time_bonus", "place_bonus", "points"]));
        for card in &self.ranking {
            let (each, rank) = (card.by_puzzle(numbers.len()), card.official_rank());
            let cells = [Cell::optional(&rank), Cell::Text(&card.name)].into_iter();
            table.row(cells.chain(each.iter().map(Cell::optional)).chain([
                Cell::Number(&card.without_bonus()),
                Cell::optional(&card.finish.minutes_left),
                Cell::Number(&card.time_bonus),
                Cell::Number(&card.place_bonus),
                Cell::Number(&card.total()),
            ]));
        }
        table.into_bytes()
    }
}

impl Playoff {
    fn csv(&self) -> Vec<u8> {
        let mut table = Csv::new(["seed", "player", "points", "start", "finished"]);
        for finalist in &self.finalists {
            table.row([
                Cell::Number(&finalist.seed),
                Cell::Text(&finalist.player),
                Cell::Number(&finalist.points),
                // A spreadsheet would take `1:05` for an hour and five minutes.
                Cell::Code(&clock(finalist.start_seconds)),
                Cell::optional(&finalist.place),
            ]);
        }
        table.into_bytes()
    }
}
