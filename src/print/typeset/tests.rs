//! Markup, from templates to pages of placed items.

use std::sync::Arc;
use std::time::Duration;

use crate::app::machine::Computer;
use crate::base::diagnostic::Diagnostic;
use crate::base::geometry::*;
use crate::base::input::Source;
use crate::base::world::Budget;
use crate::print::paper::MM;
use crate::print::typeset::*;
use serde_json::{Value, json};

use crate::base::test_cases::cases;

/// A frame with a 7 in its first cell, and `above` free cells over it.
pub fn grid(columns: u8, rows: u8, above: u8) -> Arc<Figure> {
    let board = Rect { min: point(0.0, 0.0), max: point(columns.into(), rows.into()) };
    let corners = [point(board.max.x, 0.0), board.max, point(0.0, board.max.y)].map(Segment::Line);
    let path = Path([&[Segment::Move(board.min)], &corners[..], &[Segment::Close]].concat());
    let stroke = Stroke { weight: Weight::Points(1.5), colour: Colour::BLACK, ends: Ends::Square, dashes: None };
    let (text, at) = ("7".to_owned(), point(0.5, 0.5));
    let label = Label {
        text,
        at,
        size: 0.6,
        max_width: 0.8,
        anchor: Anchor::Centre,
        face: Face::Regular,
        colour: Colour::BLACK,
        turn: 0.0,
    };
    let shapes = vec![Shape::Path { path, fill: None, stroke: Some(stroke) }, Shape::Label(label)];
    Arc::new(Figure { shapes, bounds: board.including(point(0.0, -f32::from(above))), board })
}

pub fn assets() -> Assets {
    let mut assets = Assets::new(&Fonts::builtin());
    for (columns, rows) in [(6, 6), (10, 10), (12, 12), (14, 14), (30, 4), (30, 30), (3, 100)] {
        assets.figures.insert(format!("{columns}x{rows}"), grid(columns, rows, 0));
    }
    assets.figures.insert("clued".to_owned(), grid(10, 10, 2));
    assets
}

fn sources(text: &str) -> [(String, Arc<Source>); 1] {
    [("page".to_owned(), Source::new("page.xml", text))]
}

pub fn set_with(body: &str, values: &Value, assets: &Assets, pages: Option<usize>) -> Result<Document, TypesetError> {
    let markup = Templates::trusted(sources(&format!("<document>{body}</document>")))?.render("page", values)?;
    typeset(&markup, assets, &Options { pages, ..Options::default() })
}

pub fn set(body: &str) -> Document {
    set_with(body, &json!({}), &assets(), None).unwrap()
}

pub fn lines(page: &Page) -> Vec<String> {
    let runs: Vec<_> = page
        .iter()
        .filter_map(|(at, item)| if let Item::Text(run) = item { Some((at.y, run)) } else { None })
        .collect();
    let text = |line: &[(f32, &Run)]| {
        line.iter().flat_map(|(_, run)| run.glyphs().iter().map(|glyph| glyph.text.as_str())).collect()
    };
    runs.chunk_by(|a, b| a.0 == b.0).map(text).collect()
}

fn figures(page: &Page) -> Vec<(Point, &Placed)> {
    page.iter().filter_map(|(at, item)| if let Item::Art(placed) = item { Some((*at, placed)) } else { None }).collect()
}

/// The cell size of each figure on each page, in tenths of a millimetre.
pub fn cells(document: &Document) -> Vec<Vec<u32>> {
    let tenths = |page| figures(page).iter().map(|(_, placed)| (placed.cell / MM * 10.0).round() as u32).collect();
    document.pages.iter().map(tenths).collect()
}

fn group(ids: &[&str]) -> String {
    let items: String =
        ids.iter().map(|id| format!(r#"<item><figure id="{id}" max="11" turn="true"/></item>"#)).collect();
    format!(r#"<group><head><heading bookmark="Cave">Cave</heading><p>Rules</p></head>{items}</group>"#)
}

#[test]
fn small_puzzles_share_a_page_and_large_ones_keep_their_cells() {
    let document = set(&["6x6", "6x6", "14x14", "14x14"].map(|id| group(&[id])).concat());
    assert!(cells(&document).concat().iter().all(|&cell| cell == 100));
    assert_eq!(cells(&document).iter().map(Vec::len).collect::<Vec<_>>(), [2, 1, 1]);
}

#[test]
fn an_exact_count_takes_the_largest_cells_or_names_the_range() {
    let with = |pages| set_with(&group(&["12x12"]).repeat(4), &json!({}), &assets(), Some(pages));
    assert_eq!(cells(&with(4).unwrap()), [[110]; 4]);
    assert!(cells(&with(2).unwrap()).iter().all(|page| page.len() == 2 && (85..100).contains(&page[0])));
    for wanted in [0, 1, 5, usize::MAX] {
        assert!(matches!(with(wanted), Err(TypesetError::PageCount { fewest: 2, most: 4, .. })));
    }
}

#[test]
fn items_stand_side_by_side_and_their_head_repeats_without_its_bookmark() {
    let document = set(&group(&["6x6", "6x6", "14x14", "14x14"]));
    let first = figures(&document.pages[0]);
    assert!(first[0].0.y == first[1].0.y && first[0].0.x < first[1].0.x);
    assert!(document.page_count() == 2 && document.pages.iter().all(|page| lines(page) == ["Cave", "Rules"]));
    assert_eq!(document.pages.iter().flatten().filter(|(_, item)| matches!(item, Item::Bookmark(_))).count(), 1);
}

#[test]
fn a_wide_figure_turns_and_one_that_cannot_fit_warns() {
    let document = set(&["30x4", "30x30", "3x100"].map(|id| group(&[id])).concat());
    let turned: Vec<_> = document.pages.iter().map(|page| figures(page)[0].1.turned).collect();
    assert_eq!(turned, [true, false, false]);
    assert_eq!(document.warnings().iter().map(|warning| &warning.figure).collect::<Vec<_>>(), ["30x30", "3x100"]);
}

#[test]
fn figures_in_a_row_shrink_together_and_stand_level_or_else_stack() {
    let row = |min| {
        format!(
            r#"<row><column><figure id="clued" min="{min}"/></column><column><figure id="10x10" min="{min}"/></column></row>"#
        )
    };
    let document = set(&row(5));
    let [(left, placed), (right, _)] = figures(&document.pages[0])[..] else { panic!("two figures") };
    assert_eq!(cells(&document), [[87, 87]]);
    assert!((left.y + 2.0 * placed.cell - right.y).abs() < 0.01);
    let stacked = set(&row(9));
    assert_eq!(figures(&stacked.pages[0])[0].0.x, figures(&stacked.pages[0])[1].0.x);
}

#[test]
fn random_documents_lose_nothing_and_stay_within_the_margins() {
    let mut random = fastrand::Rng::with_seed(1);
    for _ in 0..cases(15) {
        let (mut body, mut words) = (String::new(), 0);
        for _ in 0..random.usize(1..8) {
            let count = [1, 30, 400, 2500][random.usize(..4)];
            let id = ["6x6", "14x14", "30x4", "3x100"][random.usize(..4)];
            let shapes = [
                "<p>@</p>",
                "<keep><p>@</p>#</keep><page-break/><page-break/>",
                "<box fill='0.9'>@#</box>",
                "<group><head>@</head><item>#</item></group>",
                "<group><item>#@</item><item>#</item></group>",
                "<row><column>@</column><column width='auto'>#</column></row>",
                "<table columns='1fr auto'><tr><td>@</td><td>#</td></tr></table><space stretch='1'/>",
            ];
            body += &shapes[random.usize(..shapes.len())]
                .replace('@', &"word ".repeat(count))
                .replace('#', &format!("<figure id='{id}'/>"));
            words += count;
        }
        let document = set(&body);
        assert_eq!(document.pages.iter().flat_map(lines).collect::<String>().matches("word").count(), words);
        for page in &document.pages {
            let corners =
                page.iter().map(|(at, item)| if let Item::Art(placed) = item { *at + placed.size } else { *at });
            assert!(!page.is_empty() && corners.into_iter().all(|at| at.x < 195.1 * MM && at.y < 282.1 * MM));
        }
    }
}

#[test]
fn no_line_stands_alone_and_tables_repeat_their_header() {
    for count in 50..62 {
        let document = set(&format!("<p>{}</p><p>b<br/>b<br/>b</p>", "a<br/>".repeat(count)));
        assert!(document.pages.iter().all(|page| [0, 3].contains(&lines(page).concat().matches('b').count())));
        assert!(document.pages.iter().all(|page| lines(page).len() > 5));
    }
    let footer = "<footer><page-number/> of <page-count/></footer><header first-page='false'>Top</header>";
    let table = format!(
        "<table columns='auto'><tr header='true'><td>Name</td></tr>{}</table>",
        "<tr><td>p1</td></tr>".repeat(50)
    );
    let pages: Vec<_> = set(&(table + footer)).pages.iter().map(lines).collect();
    assert_eq!([&pages[0][0], &pages[1][0], &pages[1][1], pages[1].last().unwrap()], ["Name", "Top", "Name", "2 of 2"]);
}

#[test]
fn lines_break_at_soft_hyphens_and_commas_in_codes() {
    let narrow = |text: &str| lines(&set(&format!("<row><column width='20'>{text}</column></row>")).pages[0]);
    assert_eq!(narrow("Hoch\u{ad}haus\u{ad}rätsel"), ["Hochhaus-", "rätsel"]);
    assert_eq!(narrow("points 120\u{a0}min"), ["points", "120\u{a0}min"]);
    assert_eq!(narrow("<code>1-A-3-,A-B-6</code>"), ["1-A-3-,", "A-B-6"]);
    assert_eq!(narrow("<code>123456789012</code>"), ["12345678", "9012"]);
    assert_eq!(narrow("a b c d e f gh"), ["a b c d e f gh"]);
    assert_eq!(narrow("a b c d e f g hi"), ["a b c d e f", "g hi"]);
}

#[test]
fn markdown_prints_what_was_typed() {
    let typed = r"{{ x }} <b>a</b> & &amp; (1) C:\new\(x\) <!-- y -->";
    let values = json!({ "text": format!("  {typed}\u{1b}\u{12}\n\n  # Title\n  3. **bold** `a\\b`\n  4. [site](https://example.org)") });
    let document = set_with("<markdown lead='Answer:'>{{ text }}</markdown>", &values, &assets(), None).unwrap();
    assert_eq!(lines(&document.pages[0]), [&format!("Answer: {typed}"), "Title", r"3.bold a\b", "4.site"]);
    assert!(document.pages[0].iter().any(|(_, item)| matches!(item, Item::Link { .. })));
    assert_eq!(pictures_in_markdown(r"![a](a&b.svg) `![b](no.svg)`"), ["a&b.svg"]);
}

#[test]
fn a_mistake_gets_its_line_and_cause() {
    let values = json!({ "text": "a\nb\nc", "deep": ">".repeat(10_000) });
    for (mistake, cause) in [
        ("{{ txet }}", "txet"),
        ("{% if %}", "%}"),
        ("{{ text | shout }}", "shout"),
        ("{% include 'other' %}", "other"),
        ("{{ get_env(name='HOME') }}", "get_env"),
        ("<para/>", "`<para>`"),
        ("<p sise='3'/>", "`sise`"),
        ("<p size='big'/>", "`big`"),
        ("<p style='loud'/>", "`loud`"),
        ("<p><b></p>", "XML"),
        ("this & that", "XML"),
        ("<figure id='none'/>", "`none`"),
        ("<box><page-break/></box>", "`<page-break>`"),
        ("<p>数</p>", "U+6570"),
        ("<markdown>{{ deep }}</markdown>", "limit"),
        ("{% for i in range(end=99999) %}<keep>{% endfor %}", "limit"),
    ] {
        let error = set_with(&format!("<p>{{{{ text }}}}</p>\n<rule/>\n{mistake}\n<rule/>"), &values, &assets(), None);
        let error = Diagnostic::from(error.err().expect(mistake));
        assert!(error.message.contains(cause) && error.span.as_ref().unwrap().line() == 3, "{error:?}");
    }
}

#[test]
fn a_runaway_template_is_stopped() {
    let failure = |milliseconds, body: &str| {
        let budget = Budget { time: Duration::from_millis(milliseconds), megabytes: 100 };
        let text = format!(
            "{{% for a in range(end=99999) %}}{{% for b in range(end=99999) %}}{body}{{% endfor %}}{{% endfor %}}"
        );
        let templates = Templates::with_guard(sources(&text), Some((&Computer, budget)));
        templates.and_then(|templates| templates.render("page", &json!({ "s": "text" }))).err().unwrap().message
    };
    assert!(failure(100, "").contains("limit"));
    assert!(failure(60_000, &"text ".repeat(1000)).contains("MB"));
    assert!(failure(60_000, "{% set_global s = s ~ s %}").contains("memory"));
}

#[test]
fn artwork_needs_no_fonts_and_centres_a_label_by_its_ink() {
    let artwork = Artwork::of_figure(&grid(1, 1, 0), 20.0, &Fonts::builtin()).unwrap();
    assert!(!artwork.svg().unwrap().contains("<text"));
    let image = image::load_from_memory(&artwork.png().unwrap()).unwrap().into_luma8();
    let inside = 40..image.width() - 40;
    let ink =
        image.enumerate_pixels().filter(|(x, y, pixel)| inside.contains(x) && inside.contains(y) && pixel[0] < 128);
    let (xs, ys): (Vec<u32>, Vec<u32>) = ink.map(|(x, y, _)| (x, y)).unzip();
    for axis in [xs, ys] {
        assert!((axis.iter().min().unwrap() + axis.iter().max().unwrap() + 1).abs_diff(image.width()) <= 2);
    }
    assert_eq!(image[(0, 0)].0, [255]);
}

fn label(text: &str) -> Label {
    let (text, at, colour) = (text.to_owned(), Point::default(), Colour::BLACK);
    Label { text, at, size: 0.42, max_width: f32::MAX, anchor: Anchor::Start, face: Face::Regular, colour, turn: 0.0 }
}

/// A red cell in a blue frame, and a grey cell with a wide green word that is turned to run downwards.
pub fn coloured_artwork() -> Artwork {
    let cell = |column: f32| Path::rect(Rect::around(point(column + 0.5, 0.5), 1.0, 1.0));
    let frame =
        Stroke { weight: Weight::Points(1.5), colour: Colour::Rgb([0, 0, 255]), ends: Ends::Square, dashes: None };
    let word = Label { at: point(1.5, 0.1), colour: Colour::Rgb([0, 128, 0]), turn: 90.0, ..label("Downwards") };
    let shapes = vec![
        Shape::Path { path: cell(0.0), fill: Some(Colour::Rgb([255, 0, 0])), stroke: Some(frame) },
        Shape::Path { path: cell(1.0), fill: Some(Grey(0.8)), stroke: None },
        Shape::Label(word),
    ];
    let board = Rect { min: point(0.0, 0.0), max: point(2.0, 1.0) };
    Artwork::of_figure(
        &Arc::new(Figure { shapes, bounds: board.including(point(0.0, 2.75)), board }),
        10.0,
        &Fonts::builtin(),
    )
    .unwrap()
}

#[test]
fn a_png_shows_colours_and_the_whole_of_turned_text() {
    let png = coloured_artwork().png().unwrap();
    let image = image::load_from_memory(&png).unwrap().into_rgb8();
    let extent = |colour: [u8; 3]| {
        let pixels = image.enumerate_pixels().filter(|(_, _, pixel)| pixel.0 == colour);
        let mut places = pixels.map(|(x, y, _)| point(x as f32, y as f32));
        let first = places.next().unwrap();
        places.fold(Rect { min: first, max: first }, Rect::including)
    };
    let [fill, frame, word] = [[255, 0, 0], [0, 0, 255], [0, 128, 0]].map(extent);
    assert!(frame.min.x < fill.min.x && fill.max.x < frame.max.x);
    assert!(word.height() > 4.0 * word.width() && word.min.x > frame.max.x && word.min.y > frame.min.y);
    assert!(word.max.y < image.height() as f32 - 20.0);
}

/// The font has no Hebrew, so Latin letters stand in for it: a mark makes them count as such, and an override turns them.
fn hebrew(word: &str) -> String {
    format!("\u{200f}\u{202e}{word}\u{202c}")
}

#[test]
fn a_title_from_right_to_left_keeps_its_order_around_a_latin_phrase() {
    let title = format!("{} Grand Prix {}", hebrew("one"), hebrew("two (x)!"));
    let printed = |body: &str| lines(&set_with(body, &json!({ "title": title }), &assets(), None).unwrap().pages[0]);
    // A bracket is copied as it was typed, and drawn as its mirror image.
    assert_eq!(printed("<p>{{ title }}</p>"), ["!)x( owt Grand Prix eno"]);
    assert_eq!(printed("<markdown># {{ title }}</markdown>"), ["!)x( owt Grand Prix eno"]);
    assert_eq!(printed("<p>Round 2: {{ title }}, 5 points</p>"), ["Round 2: !)x( owt Grand Prix eno, 5 points"]);
    assert_eq!(printed("<p>{{ title }}<fill/>Page 1</p>"), ["!)x( owt Grand Prix enoPage 1"]);
}

#[test]
fn lines_from_right_to_left_break_in_reading_order_and_start_at_the_right() {
    let document = set(&format!("<p size='90'>{}</p>", hebrew("first word last")));
    assert_eq!(lines(&document.pages[0]), ["drow tsrif", "tsal"]);
    assert!(document.pages[0].last().unwrap().0.x > 100.0 * MM);
}

#[test]
fn a_label_orders_its_words_by_their_direction() {
    let label = label(&format!("{} 12 ab", hebrew("one")));
    let (_, run) = Run::of_label(&label, &Fonts::builtin()).unwrap();
    let text: String = run.glyphs().iter().map(|glyph| glyph.text.as_str()).collect();
    assert_eq!(text.replace(|character: char| !character.is_ascii(), ""), "ab 12 eno");
}

#[test]
fn what_would_run_off_the_paper_is_an_error() {
    let wide =
        format!("<table columns='{}' size='60'><tr>{}</tr></table>", "auto ".repeat(30), "<td>W</td>".repeat(30));
    let fault = set_with(&wide, &json!({}), &assets(), None).err().unwrap();
    assert!(format!("{fault:?}").contains("cut off"), "{fault:?}");
}
