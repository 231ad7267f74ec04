//! What a build makes of the roster: the print shop's file, and the markers' table.

use std::collections::HashSet;

use super::{round, with_roster, worth};

const ROSTER: &str = "number,player,club,phone\n07,p1 north,A,555 0101\n8,=p2,B,555 0102\n9,p3,a,555 0103\n";

#[test]
fn each_player_has_a_named_booklet_on_whole_sheets_and_the_pages_are_shared() {
    let sandbox = with_roster(ROSTER, "", "");
    sandbox.edit("id = 'a'", "id = 'a'\nprint.pages = 5");
    sandbox.run("build .").succeeds();
    let (booklet, all) =
        (sandbox.pages("out/private/a/contest-open.pdf"), sandbox.pages("out/private/a/print-shop.pdf"));
    assert_eq!((booklet.len(), all.len()), (5, 18));
    for (copy, holder) in all.chunks(6).zip(["07p1north", "8=p2", "9p3"]) {
        assert_eq!(copy[0], format!("{}{holder}", booklet[0]));
        assert_eq!((&copy[1..5], &*copy[5]), (&booklet[1..], ""));
    }
    let file = lopdf::Document::load(sandbox.path("out/private/a/print-shop.pdf")).unwrap();
    let streams: HashSet<_> = file.page_iter().flat_map(|page| file.get_page_contents(page)).collect();
    assert_eq!(streams.len(), 6 + 3);

    assert_eq!(sandbox.names("out/public"), ["instructions.pdf"]);
    assert!(!sandbox.prints("out/public/instructions.pdf", "p1 north") && !all.concat().contains("555"));
}

#[test]
fn the_markers_table_has_the_players_and_counts_once_it_is_filled_in() {
    let team_round = round("id = 't'\nkind = 'team'", &worth(&[50]));
    let sandbox = with_roster(ROSTER, "[standings]\nteams = { by = 'club' }", &team_round);
    sandbox.run("build .").succeeds();
    let table = sandbox.read("out/private/a/marking.csv");
    assert_eq!(table, "number,player,1,2,minutes_left,finished\n07,p1 north,,,,\n8,'=p2,,,,\n9,p3,,,,\n");
    assert_eq!(sandbox.read("out/private/t/marking.csv"), "team,1,minutes_left,finished\nA,,,\nB,,,\n");
    let covers = sandbox.pages("out/private/t/print-shop.pdf");
    assert!(covers.len() == 12 && covers[0].ends_with('A') && covers[6].ends_with('B'), "{covers:?}");

    sandbox.write("out/private/a/marking.csv", table.replace("'=p2,,", "'=p2,x,x"));
    let run = sandbox.run("score . out/private/a/marking.csv out/private/b/marking.csv --json").succeeds();
    let result = run.says("round `b`: there are no results").json();
    assert_eq!(super::totals(&result)[0], "1 =p2 40");

    // A late entry reaches the covers, and the tables that nobody has written into.
    sandbox.write("players.csv", format!("{ROSTER}10,p4,B,\n"));
    sandbox.run("build .").succeeds().says("has entries, and is left as it is");
    assert!(sandbox.read("out/private/b/marking.csv").contains("10,p4"));
    assert!(sandbox.prints("out/private/a/print-shop.pdf", "10 p4"));
}

#[test]
fn a_player_gets_the_booklet_in_the_language_of_the_roster() {
    let sandbox = with_roster("number,player,language\n1,p1,Deutsch\n2,p2,\n", "languages = ['en', 'de']", "");
    sandbox.run("build . --round a").succeeds();
    let pages = sandbox.pages("out/private/a/print-shop.pdf");
    assert!(pages[0].contains("Startnummer") && pages[6].contains("Keepthisbookletclosed"));
    sandbox.write("players.csv", "number,player,language\n1,p1,fr\n");
    sandbox.run("build . --round a").fails().says("no booklet in `fr`");
}

#[test]
fn a_cover_without_fields_and_a_draft_still_say_whose_they_are() {
    let sandbox = with_roster("number,player\n1,p1 north\n2,p2 東\n", "[print]\nlayout = 'own'", "");
    sandbox.write("own/paper-cover.tera", "<document><p>Our cover</p></document>");
    sandbox.run("build . --round a --draft").succeeds().says("print-shop.pdf shows `?`");
    assert!(sandbox.read("out/private/a/marking.csv").starts_with("\u{feff}number,"));
    let pages = sandbox.pages("out/private/a/print-shop.pdf");
    assert!(pages[0].ends_with("1·p1north") && pages[6].ends_with("2·p2?"), "{pages:?}");
    assert!(pages.iter().all(|page| page.contains("draft")));
}
