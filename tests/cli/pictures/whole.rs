//! What can be seen stays, and raises no warning.

use super::files::{Drawn, Pdf, contest_with, form, jpeg, segment, stream, svg, svg_around, text};
use crate::sandbox::{BOXES, HEAD, Sandbox};

#[test]
fn ordinary_drawing_stays_without_a_warning() {
    let clue = text(20, 50, "clue");
    let ways = [
        format!("1 g 0 0 300 300 re f 0 g {clue}"),
        format!("0 0 100 100 re f 1 g {clue}"),
        format!("{clue} 1 g 0 0 200 200 re 10 10 180 180 re f*"),
        format!("{clue} 0.5 G 40 w [1 9] 0 d 0 55 m 200 55 l S"),
        format!("{clue} q 150 150 50 50 re W n 0.5 g 0 0 300 300 re f Q"),
        format!("q 7 Tr {clue} 0 0 300 300 re f Q"),
        format!("1 g 2 Tr {clue}"),
        format!("/Clear gs 1 Tr {clue} 10 10 80 80 re B"),
        "BT /T 12 Tf 275 50 Td (clue) Tj ET".to_owned(),
    ];
    for way in ways {
        let drawn = Pdf { content: &way, resources: "/ExtGState<</Clear<</ca 0>>>>", ..Pdf::default() }.drawn();
        assert_eq!((drawn.text().as_str(), drawn.warnings.as_str()), ("clue", ""), "{way}");
    }
    let hairlines = Pdf { content: "0 w 10 10 m 90 10 l S 10 20.1 80 0.01 re f", ..Pdf::default() }.drawn();
    assert_eq!([hairlines.uses("S").len(), hairlines.uses("f").len()], [1, 1]);
}

#[test]
fn the_pieces_of_one_path_do_not_cover_each_other() {
    let content = "50 50 50 50 re 200 50 50 50 re f  4 w 50 50 50 50 re 200 50 50 50 re S";
    assert_eq!(Pdf { content, ..Pdf::default() }.drawn().uses("re").len(), 4);
}

#[test]
fn an_open_line_stays_open_when_the_closed_one_after_it_is_cropped() {
    let drawn = Pdf { content: "10 10 m 90 10 l 90 90 l 410 10 m 490 10 l 490 90 l s", ..Pdf::default() }.drawn();
    assert_eq!(["m", "S", "s"].map(|operator| drawn.uses(operator).len()), [1, 1, 0]);
}

#[test]
fn a_clear_background_a_halo_and_a_fallback_raise_no_warning() {
    let clue = "<text x='20' y='50'>7</text>";
    Drawn::of(svg(&format!("<rect width='300' height='300' fill-opacity='0'/>{clue}"))).assert_holds_only("7");
    let html = "<foreignObject width='90' height='90'><p xmlns='http://www.w3.org/1999/xhtml'>7</p></foreignObject>";
    Drawn::of(svg(&format!("<switch>{html}{clue}</switch>"))).assert_holds_only("7");
    Drawn::of(svg(&format!("{html}{clue}"))).assert_warns("HTML or flowed text is left out");
    let halo = "<path d='M0 52H99' stroke='black'/><text x='20' y='50' stroke='white' paint-order='stroke'>7</text>";
    Drawn::of(svg(halo)).assert_holds_only("77");
}

#[test]
fn a_logo_keeps_its_white_letters() {
    let sandbox = Sandbox::with(format!("{HEAD}logo = 'maze'\n{BOXES}"));
    sandbox.write("maze", svg("<text x='20' y='50' fill='white'>Cup</text>"));
    Drawn::after(&sandbox, "build .", "out/public/instructions.pdf").assert_holds_only("Cup");
}

#[test]
fn a_glyph_or_a_resource_may_be_called_p() {
    let font = b"<</Type/Font/Subtype/Type3/FontBBox[0 0 1000 1000]/FontMatrix[0.001 0 0 0.001 0 0]/FirstChar 80\
        /LastChar 80/Widths[1000]/Encoding<</Differences[80/P]>>/CharProcs<</P 6 0 R>>>>";
    let objects: &[&[u8]] = &[
        font,
        &stream("", "1000 0 0 0 1000 1000 d1 0 0 700 700 re f"),
        &form("/Resources<</Font<</Parent 5 0 R>>>>", "BT /Parent 20 Tf 50 50 Td (P) Tj ET"),
    ];
    let drawn = Pdf { content: "/P Do", resources: "/XObject<</P 7 0 R>>", objects, ..Pdf::default() }.drawn();
    drawn.assert_holds_only("P");
    let font = drawn.file.objects.values().find_map(|object| object.as_dict().ok()?.get(b"CharProcs").ok());
    assert!(font.unwrap().as_dict().unwrap().has(b"P"));
}

#[test]
fn forms_within_forms_keep_the_resources_of_the_page() {
    let objects: &[&[u8]] = &[&form("", "/B Do"), &form("", "/C Do"), &form("", "BT /T 12 Tf 50 50 Td (deep) Tj ET")];
    let resources = "/XObject<</A 5 0 R/B 6 0 R/C 7 0 R>>";
    let drawn = Pdf { content: "/A Do", resources, objects, ..Pdf::default() }.drawn();
    drawn.assert_holds_only("deep");
    assert!(drawn.mentions("Times-Roman") && !drawn.mentions("Helvetica"));
}

#[test]
fn a_form_that_paints_itself_does_not_stop_the_build() {
    let pdf =
        Pdf { content: "/A Do", resources: "/XObject<</A 5 0 R>>", objects: &[&form("", "/A Do")], ..Pdf::default() };
    pdf.drawn().assert_warns("too complex");
}

#[test]
fn an_annotation_prints_in_its_place() {
    let page = "/Annots[<</Subtype/Stamp/F 4/Rect[100 50 250 200]/AS/On/AP<</N<</On 5 0 R>>>>>>]";
    let drawn = Pdf { page, objects: &[&form("", &text(20, 50, "stamp"))], ..Pdf::default() }.drawn();
    drawn.assert_holds_only("stamp");
    assert!(drawn.mentions("[0.5 0 0 0.5 100 50]"));
}

#[test]
fn a_page_has_the_size_that_readers_give_it() {
    assert_eq!(Pdf { page: "/UserUnit 1.5", ..Pdf::default() }.drawn().size(), [450.0, 450.0]);
    assert_eq!(Pdf { page: "/CropBox[100 -50 900 900]", ..Pdf::default() }.drawn().size(), [200.0, 300.0]);
}

#[test]
fn a_jpeg_may_have_data_after_its_end() {
    let drawn = Drawn::of([jpeg(&[]), b"a video \xff\xda goes on".to_vec()].concat());
    assert_eq!(drawn.size(), [24.0, 12.0]);
}

#[test]
fn a_jpeg_within_an_svg_is_turned_upright() {
    let quarter_turn = segment(0xe1, b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0\x06\0\0\0\0\0\0");
    let drawn = Drawn::of(svg_around(&jpeg(&quarter_turn)));
    let image = image::load_from_memory(&drawn.images()[0].content).unwrap().into_luma8();
    assert_eq!(image.dimensions(), (16, 32));
    assert!(image[(8, 4)][0] < 9 && image[(8, 28)][0] > 246);
}

#[test]
fn a_cmyk_jpeg_within_an_svg_becomes_rgb() {
    // One block in which each of four inks is at half strength: both code tables have one code, which means zero.
    let table = |class: u8| segment(0xc4, &[&[class, 1][..], &[0; 16]].concat());
    let cmyk = [
        vec![0xff, 0xd8],
        segment(0xee, b"Adobe\0\x64\0\0\0\0\0"),
        segment(0xdb, &[&[0][..], &[1; 64]].concat()),
        segment(0xc0, &[8, 0, 8, 0, 8, 4, 1, 0x11, 0, 2, 0x11, 0, 3, 0x11, 0, 4, 0x11, 0]),
        table(0),
        table(0x10),
        segment(0xda, &[4, 1, 0, 2, 0, 3, 0, 4, 0, 0, 63, 0]),
        vec![0, 0xff, 0xd9],
    ];
    let drawn = Drawn::of(svg_around(&cmyk.concat()));
    let file = &drawn.images()[0].content;
    let frame = file.windows(2).position(|marker| marker == [0xff, 0xc0]).unwrap();
    assert_eq!(file[frame + 9], 3, "the number of channels");
    assert!(image::load_from_memory(file).unwrap().into_rgb8().iter().all(|value| value.abs_diff(64) < 4));
}

#[test]
fn combining_marks_are_copied_with_their_letters() {
    let (sandbox, words) = (contest_with(svg("")), "q\u{307} q x\u{301} x Q\u{308} a\u{328}\u{301} m\u{304}\u{323}");
    sandbox.edit("Walk.", words);
    sandbox.run("build .").succeeds();
    sandbox.assert_prints("out/private/contest-open.pdf", &["q\u{307} q x\u{301} x Q\u{308} ą\u{301} m\u{323}\u{304}"]);
}
