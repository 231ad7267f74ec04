//! What the documents say: wording, languages, layouts, pictures and page counts.

use crate::sandbox::*;

const BOOKLET: &str = "out/public/instructions.pdf";
const CONTEST: &str = "out/private/contest-open.pdf";
const SQUARE: &str = "<svg xmlns='http://www.w3.org/2000/svg' width='90' height='90'><path d='M5 5H85V85H5Z'/></svg>";

fn built(contest: String) -> Sandbox {
    let sandbox = Sandbox::with(contest);
    sandbox.run("build .").succeeds();
    sandbox
}

#[test]
fn the_booklet_works_out_the_details() {
    // The clocks go forward in the night before it closes.
    let times = "opens = 2027-03-26T12:00:00\ncloses = '28.3.2027 03:30'\ntimezone = 'Europe/Zurich'\nminutes = 120\n";
    let sandbox =
        built(format!("{HEAD}{times}revision = 2\n[scoring]\npenalty = 5\n{LATIN}author = 'Çağrı Řž Ωμέγα Жук'\n"));
    let details = [
        "Friday, 26 March 2027, at 12:00",
        "no later than Sunday, 28 March 2027, at 00:30",
        "costs 5 points",
        "has 1 page,",
    ];
    sandbox.assert_prints(BOOKLET, &details);
    sandbox.assert_prints(CONTEST, &["Revision 2", "Page 1 of 1", "by Çağrı Řž Ωμέγα Жук"]);
}

#[test]
fn neighbours_share_a_heading_and_rules_name_the_example_only_in_the_booklet() {
    let sized = LATIN.replace("points", "size = 4\npoints");
    let sandbox = built(format!("{HEAD}{sized}{}{BOXES}", sized.replace("[2, 3]", "[1]").replace("15", "5")));
    sandbox.assert_prints(
        BOOKLET,
        &["1 & 2 Sudoku No. 1: 15 points No. 2: 5 points", "from 1 to 4 (1 to 6 in the example), so", "3 Shikaku"],
    );
    sandbox
        .assert_prints(CONTEST, &["1 & 2 Sudoku Fill", "from 1 to 4, so", "Puzzle 1 15 points", "Puzzle 2 5 points"]);
}

#[test]
fn the_built_in_example_is_read_by_the_puzzles_method() {
    let puzzle = |method: &str| format!("[[puzzle]]\ntype = 'cave'\nkey.method = '{method}'\n");
    let sandbox = Sandbox::with(format!("{HEAD}{}", ["runs", "blocks", "count"].map(puzzle).concat()));
    sandbox.run("build . --only instructions").succeeds();
    sandbox.assert_prints(BOOKLET, &["code: 3,12", "code: 131,1121", "code: 25333"]);
}

#[test]
fn rules_repeat_after_a_page_break() {
    let sandbox = built(format!("{HEAD}{LATIN}{}new_page = true\n", LATIN.replace("[2, 3]", "[1]")));
    let pages = sandbox.pages(CONTEST);
    assert!(pages.len() == 2 && pages.iter().all(|page| page.contains("outlinedregion")));
}

#[test]
fn a_page_count_is_met_or_refused_with_the_range() {
    let sandbox = built(format!("{HEAD}[print]\npages = 3\ncover = true\npaper = 'Letter'\n{LATIN}{BOXES}"));
    assert_eq!(sandbox.pages(CONTEST).len(), 3);
    sandbox.edit("pages = 3", "pages = 4");
    sandbox.run("check .").fails().says("the fewest is 2 and the most is 3").says("contest.toml:4");
}

#[test]
fn the_qualifier_has_18_pages() {
    let sandbox = Sandbox::with(std::fs::read(in_repository("contests/qualifier/contest.toml")).unwrap());
    sandbox.run("build . --draft").succeeds();
    assert_eq!(sandbox.pages(CONTEST).len(), 18);
}

#[test]
fn the_grand_prix_takes_at_most_14_pages_whose_headings_name_their_own_puzzles() {
    let sandbox = Sandbox::with(std::fs::read(in_repository("contests/grand-prix/contest.toml")).unwrap());
    sandbox.write("shingoki.rhai", std::fs::read(in_repository("contests/grand-prix/shingoki.rhai")).unwrap());
    sandbox.run("build . --draft").succeeds();
    let pages = sandbox.pages(CONTEST);
    assert!(pages.len() <= 14, "{}", pages.len());
    assert!(pages[0].contains("1–2Masyu") && pages[0].contains("Example"), "{}", pages[0]);
    assert!(pages[1].contains("3–4Masyu") && !pages[1].contains("Example"), "{}", pages[1]);
    sandbox.assert_prints(BOOKLET, &["1–4 Masyu"]);
    assert!(!sandbox.prints(CONTEST, "any gap") && !sandbox.prints(BOOKLET, "any gap"));
}

#[test]
fn only_the_contest_file_tells_what_the_grids_show() {
    let custom = "[[puzzle]]\ntype = 'custom'\npoints = 1\nsolution = 'A B C'\nkey.rows = [1]\n";
    let sandbox = built(format!("{HEAD}{custom}{LATIN}"));
    let booklet = sandbox.pages(BOOKLET);
    assert!(sandbox.prints(BOOKLET, "each cell (last digit only)"));
    assert!(!sandbox.prints(CONTEST, "any gap") && !sandbox.prints(CONTEST, "number in each cell (last digit only)"));
    sandbox.edit("A B C", "A _ C");
    sandbox.run("build .").succeeds();
    sandbox.assert_prints(CONTEST, &["Skip any gap"]);
    assert_eq!(sandbox.pages(BOOKLET), booklet);
}

#[test]
fn small_cells_are_warned_of() {
    Sandbox::with(format!("{HEAD}{LATIN}cell_mm = 5\n")).run("check .").succeeds().says("under 7 mm");
}

#[test]
fn text_prints_as_typed() {
    let text = r"{{ 1 + 1 }} <b>&amp; (a\) C:\new 2*3*4";
    let sandbox = built(
        format!("[contest]\ntitle = '{text}'\n{LATIN}title = 'T {text}'\nnote = 'N {text}'\nkey.text = 'K'\n")
            .replace("key = { rows = [2, 3] }\n", ""),
    );
    sandbox.assert_prints(CONTEST, &[&format!("T {text}"), &format!("N {text}"), "Answer: K"]);
}

#[test]
fn an_escape_that_swallows_a_backslash_is_warned_of() {
    Sandbox::with(format!("{HEAD}{LATIN}note = \"3\\times4\"\n")).run("check .").succeeds().says("control character");
}

#[test]
fn a_tall_first_puzzle_stays_with_the_title() {
    let grid = format!("'''\n{}'''", ". . . . . . . . . .\n".repeat(30));
    assert_eq!(
        built(format!("{HEAD}[[puzzle]]\ntype = 'cave'\ngrid = {grid}\nsolution = {grid}\nverify = false\n"))
            .pages(CONTEST)
            .len(),
        1
    );
}

#[test]
fn a_picture_that_is_cut_off_is_refused() {
    let mut jpeg = std::io::Cursor::new(Vec::new());
    image::GrayImage::from_fn(99, 99, |x, y| [(x * y) as u8].into())
        .write_to(&mut jpeg, image::ImageFormat::Jpeg)
        .unwrap();
    let sandbox = Sandbox::with(format!("{HEAD}{LATIN}note = '![](<a b.jpg>)'\n"));
    sandbox.write("a b.jpg", jpeg.get_ref());
    sandbox.run("check .").succeeds();
    sandbox.write("a b.jpg", &jpeg.get_ref()[..jpeg.get_ref().len() / 2]);
    sandbox.run("check .").fails().says("cut off");
}

#[test]
fn a_character_without_a_font_is_named() {
    Sandbox::with(format!("{HEAD}{LATIN}author = 'a 数'\n"))
        .run("build .")
        .fails()
        .says("数")
        .says("print.fonts")
        .says("contest.toml:26:13");
    let custom = "[[puzzle]]\ntype = 'custom'\ngrid = '. ★'\nsolution = 'A B'\n";
    Sandbox::with(format!("{HEAD}{custom}")).run("build .").fails().says("contest.toml:5:11");
}

#[test]
fn one_build_gives_both_languages() {
    let sandbox = Sandbox::with(format!(
        "[contest]\ntitle = {{ de = 'Pokal', en = 'Cup' }}\nlanguages = ['de', 'en']\n{LATIN}note = {{ en = 'Mind it' }}\n"
    ));
    sandbox.run("build .").succeeds().says("no text in `de`");
    sandbox.assert_prints(
        "out/private/contest-open.de.pdf",
        &["Pokal", "15 Punkte", "jeder Zeile", "Mind it", "Seite 1 von 1"],
    );
    sandbox.assert_prints("out/private/contest-open.en.pdf", &["Cup", "15 points"]);
}

#[test]
fn an_organiser_adds_a_language() {
    let sandbox = Sandbox::with(format!("{HEAD}languages = ['fr']\n{LATIN}"));
    sandbox.run("build .").fails().says("--language fr");
    sandbox.run("new . --language fr").succeeds();
    sandbox.write("languages/fr.toml", sandbox.read("languages/fr.toml").replace("of = \"of\"", "of = \"sur\""));
    assert!(!sandbox.run("build .").succeeds().stderr.contains("warning"));
    sandbox.assert_prints(CONTEST, &["Page 1 sur 1"]);
    sandbox.write("languages/fr.toml", "[types.sudoku]\nrules = 'Remplissez la grille.'\n");
    sandbox.run("build .").succeeds().says("has English for");
    sandbox.assert_prints(CONTEST, &["Remplissez la grille."]);
    sandbox.write("languages/fr.toml", "[types.soduku]\n");
    sandbox.run("build .").fails().says("did you mean `sudoku`?");
}

#[test]
fn a_translation_gets_no_english_that_its_puzzles_do_not_need() {
    let custom = "[[puzzle]]\ntype = 'custom'\npoints = 1\nsolution = 'A B C'\nkey.rows = [1]\n";
    let irregular = LATIN.replace("sudoku", "irregular sudoku");
    let sandbox = Sandbox::with(format!("{HEAD}languages = ['fr']\n{custom}{irregular}"));
    sandbox.run("new . --language fr").succeeds();
    let whole = sandbox.read("languages/fr.toml");
    let kept = whole.lines().filter(|line| !line.starts_with("skip_gaps") && *line != "rules = \"{base}\"");
    sandbox.write("languages/fr.toml", kept.collect::<Vec<_>>().join("\n"));
    assert!(!sandbox.run("build .").succeeds().stderr.contains("has English"));
    assert!(!sandbox.prints(CONTEST, "Skip any gap"));

    sandbox.edit("A B C", "A _ C");
    sandbox.run("build .").succeeds().says("has English for `answer.skip_gaps`");
    sandbox.assert_prints(CONTEST, &["Skip any gap"]);
}

#[test]
fn a_layout_folder_overrides_only_its_own_files() {
    let sandbox = Sandbox::with(format!("{HEAD}[print]\nlayout = 'own'\n{LATIN}"));
    sandbox.write("own/head.tera", "<heading>\nRiddle {{ group.numbers }}</heading>");
    sandbox.run("build .").succeeds();
    sandbox.assert_prints(CONTEST, &["Riddle 1", "Page 1 of 1"]);
    for mistake in ["\n{{ group.nombers }}", "\n<headnig/>", "\n{% if %}"] {
        sandbox.write("own/head.tera", mistake);
        sandbox.run("build .").fails().says("head.tera:2").says("1 error");
    }
}

#[test]
fn a_copied_layout_gives_the_pages_of_the_built_in_one() {
    let sandbox = built(format!("{HEAD}[print]\nlayout = 'compact'\n{LATIN}"));
    let before = sandbox.files("out/private");
    sandbox.run("new own --layout compact").succeeds();
    sandbox.edit("'compact'", "'own'");
    sandbox.run("build .").succeeds();
    assert!(before == sandbox.files("out/private"));
}

#[test]
fn the_key_says_which_codes_were_not_proved() {
    let custom = "[[puzzle]]\ntype = 'custom'\npoints = 1\ntitle = 'Hex'\nrules = 'See ![](a.svg)'\nimage = 'a.svg'\nkey = { code = '31 ab', text = 'Guess.', accept = ['32ab'] }\n";
    let sandbox = Sandbox::with(format!("{HEAD}logo = 'a.svg'\n{BOXES}{custom}{LATIN}verify = false\n"));
    sandbox.run("build .").fails().says("a.svg");
    sandbox.write("a.svg", SQUARE);
    sandbox.run("build .").succeeds();
    sandbox.assert_prints(
        "out/private/answer-key.pdf",
        &["no. 2 and 3", "31AB also 32AB", "not checked: custom", "not checked: variant"],
    );
    assert_eq!(sandbox.pages(BOOKLET).concat().matches("Example").count(), 1);
}

#[test]
fn grand_prix_repeats_the_example_and_any_layout_can_leave_the_rules_out() {
    const RULES: &str = "Divide the grid";
    for layout in ["classic", "compact", "grand-prix"] {
        let sandbox = built(format!("{HEAD}[print]\nlayout = '{layout}'\n{BOXES}"));
        assert!(sandbox.prints(CONTEST, RULES));
        assert_eq!(sandbox.prints(CONTEST, "Example"), layout == "grand-prix");
        sandbox.edit("[print]", "[print]\nrules = false");
        sandbox.run("build .").succeeds();
        assert!(!sandbox.prints(CONTEST, RULES) && !sandbox.prints(CONTEST, "Example"), "{layout}");
        sandbox.assert_prints(CONTEST, &["Shikaku", "7 points", "Answer"]);
        sandbox.assert_prints(BOOKLET, &[RULES]);
    }
}

#[test]
fn the_last_digit_is_named_only_where_a_number_can_reach_ten() {
    for (size, is_named) in [("size = 9", false), ("size = 10", true), ("", true)] {
        let sandbox = Sandbox::with(format!("{HEAD}[[puzzle]]\ntype = 'nurikabe'\n{size}\n"));
        sandbox.run("build . --only instructions").succeeds();
        assert_eq!(sandbox.prints(BOOKLET, "For 10 or more"), is_named, "{size}");
    }
}

#[test]
fn the_list_of_authors_has_a_limit_and_names_each_once() {
    let names = |count: usize| {
        format!(
            "{HEAD}authors = {:?}\n{BOXES}author = 'p2'\n",
            Vec::from_iter((1..=count).map(|number| format!("p{number}")))
        )
    };
    Sandbox::with(names(1001)).run("check .").fails().says("limit of 1000 names");
    let sandbox = Sandbox::with(names(3));
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/public/instructions.pdf", &["p1, p2 and p3"]);
}

#[test]
fn a_layout_with_the_components_of_an_earlier_release_still_opens() {
    let sandbox = Sandbox::with(format!(
        "{HEAD}[print]\nlayout = 'own'\n[[round]]\nminutes = 5\n{}",
        LATIN.replace("[[puzzle]]", "[[round.puzzle]]")
    ));
    let parts = "{% component facts(rows) %}<p>Own facts</p>{% endcomponent facts %}\n\
        {%- component list(puzzles, words) %}<p>Own list</p>{% endcomponent %}";
    sandbox.write("own/parts.tera", parts);
    sandbox.write("own/grid.tera", "{{ <graphic of={puzzle.graphic} cell={9} min={7}/> }}");
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/public/instructions.pdf", &["Own facts", "Own list"]);
    sandbox.assert_prints("out/private/1/contest-open.pdf", &["3 4 4 3 1 4 4 2 1"]);

    // A fault in the frame is named, and no other frame takes its place in silence.
    sandbox.edit("[print]", "paper_contest = true\n[print]");
    sandbox.write(
        "own/parts.tera",
        "{% component masthead(contest, name) %}\n{% if 'arking' in name %}<oops/>{% endif %}{% endcomponent %}",
    );
    sandbox.run("build . --out paper").fails().says("parts.tera:2");
}
