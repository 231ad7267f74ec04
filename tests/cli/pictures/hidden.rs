//! What an author hid is taken out, or named.

use super::files::{Drawn, Pdf, contest_with, encoded, form, jpeg, segment, stream, svg, svg_around, text};

fn clue() -> String {
    text(20, 250, "clue")
}

fn answer() -> String {
    text(20, 50, "answer")
}

#[test]
fn the_contest_file_holds_nothing_that_was_cropped() {
    let content = clue() + answer().as_str();
    let sandbox = contest_with(Pdf { content: &content, page: "/CropBox[0 150 300 300]", ..Pdf::default() }.bytes());
    Drawn::after(&sandbox, "build .", "out/private/contest-open.pdf").assert_holds_only("clue");
}

#[test]
fn invisible_text_is_taken_out_of_a_pdf() {
    let answer = answer();
    let ways = [
        text(400, 50, "answer"),
        format!("3 Tr {answer}"),
        format!("7 Tr {answer}"),
        format!("/Clear gs {answer}"),
        format!("1 g {answer}"),
        format!("0 0 0 0 k {answer}"),
        format!("0.5 g 0 0 200 100 re f {answer}"),
        format!("0 0 m 300 0 l 300 300 l W n {}", text(20, 200, "answer")),
        format!("{answer} 1 g 10 30 100 50 re f"),
        format!("{answer} 1 G 40 w 0 55 m 200 55 l S"),
        format!("{answer} 1 g 10 30 100 50 re f 5 25 110 60 re f"),
        "/Span<</ActualText(answer)>> BDC EMC".to_owned(),
    ];
    for way in ways {
        let drawn =
            Pdf { content: &(clue() + way.as_str()), resources: "/ExtGState<</Clear<</ca 0>>>>", ..Pdf::default() }
                .drawn();
        assert_eq!((drawn.text().as_str(), drawn.warnings.as_str()), ("clue", ""), "{way}");
        assert!(!drawn.mentions("/ca"), "{way}");
    }
}

#[test]
fn invisible_text_is_taken_out_of_an_svg() {
    let ways = [
        "<text x='320' y='50'>answer</text>",
        "<text x='20' y='250'>answer</text><rect y='220' width='200' height='50' fill='white'/>",
        "<text x='20' y='250' fill='white'>answer</text>",
        "<text x='20' y='250' fill-opacity='0'>answer</text>",
        "<g opacity='0'><text x='20' y='250'>answer</text></g>",
        "<clipPath id='c'><circle r='50'/></clipPath><text x='20' y='250' clip-path='url(#c)'>answer</text>",
    ];
    for way in ways {
        let drawn = Drawn::of(svg(&format!("<text x='20' y='50'>clue</text>{way}")));
        assert_eq!((drawn.text().as_str(), drawn.warnings.as_str()), ("clue", ""), "{way}");
    }
}

#[test]
fn the_rest_of_a_line_keeps_its_place() {
    let content = "BT /F 10 Tf 20 50 Td [(12) -3000 (34) -3000 (56)] TJ ET 1 g 50 30 35 50 re f";
    let drawn = Pdf { content, ..Pdf::default() }.drawn();
    drawn.assert_holds_only("1256");
    let gap = drawn.uses("TJ")[0][0].as_array().unwrap()[1].as_float().unwrap();
    assert!((gap + 6000.0 + 2.0 * 556.0).abs() < 0.1, "{gap}");
}

#[test]
fn text_that_stays_although_it_cannot_be_read_is_quoted() {
    let ways = [
        "BT /F 0.3 Tf 20 50 Td (answer) Tj ET",
        "BT /F 12 Tf 20 50 Td (answer) Tj ET 1 g 10 49 100 10 re f",
        "BT /T 12 Tf 20 50 Td 3 Tr (answer) Tj 0 Tr (clue) Tj ET",
    ];
    for content in ways {
        Pdf { content, ..Pdf::default() }.drawn().assert_warns("`answer`");
    }
}

#[test]
fn hidden_lines_are_taken_out() {
    let content =
        "10 10 m 90 10 l 410 10 m 490 90 l S  20 220 m 80 280 l S  1 g 10 210 80 80 re f  1 G 150 50 m 250 150 l S";
    let drawn = Pdf { content, ..Pdf::default() }.drawn();
    assert_eq!(drawn.uses("l"), [[90.into(), 10.into()]]);
}

#[test]
fn a_form_loses_only_what_each_use_hides() {
    let both = form("", &(clue() + answer().as_str()));
    let content = "q 1 0 0 1 0 -150 cm /X Do Q q 1 0 0 1 100 -150 cm /X Do Q";
    let drawn = Pdf { content, resources: "/XObject<</X 5 0 R>>", objects: &[&both], ..Pdf::default() }.drawn();
    drawn.assert_holds_only("clueclue");
}

#[test]
fn a_layer_that_is_off_by_any_means_is_taken_out() {
    let (on, off) = ("6 0 R", "7 0 R");
    let ways = [
        ("/OFF[5 0 R]", "/Type/OCG".to_owned()),
        ("/BaseState/OFF/ON[6 0 R]", "/Type/OCG".to_owned()),
        ("", "/Type/OCG/Usage<</View<</ViewState/OFF>>>>".to_owned()),
        ("", format!("/Type/OCMD/OCGs[{on}]/P/AllOff")),
        ("", format!("/Type/OCMD/OCGs {on}/P/AnyOff")),
        ("/OFF[7 0 R]", format!("/Type/OCMD/OCGs[{on} {off}]/P/AllOn")),
        ("/OFF[7 0 R]", format!("/Type/OCMD/OCGs[{on}]/VE[/And {on}[/Or {off}[/Not {on}]]]")),
    ];
    let content = format!("/OC/On BDC {} EMC /OC/Off BDC /P BMC EMC {} EMC /X Do", clue(), answer());
    for (settings, condition) in ways {
        let pdf = Pdf {
            content: &content,
            catalog: &format!("/OCProperties<</OCGs[5 0 R 6 0 R 7 0 R]/D<<{settings}>>>>"),
            page: "/Annots[<</Subtype/Stamp/F 4/OC 5 0 R/Rect[0 0 300 300]/AP<</N 9 0 R>>>>]",
            resources: "/Properties<</Off 5 0 R/On 6 0 R>>/XObject<</X 8 0 R>>",
            objects: &[
                &format!("<<{condition}>>").into_bytes(),
                b"<</Type/OCG>>",
                b"<</Type/OCG>>",
                &form("/OC 5 0 R", &text(20, 100, "form")),
                &form("", &text(20, 150, "stamp")),
            ],
        };
        let drawn = pdf.drawn();
        assert_eq!((drawn.text().as_str(), drawn.warnings.as_str()), ("clue", ""), "{settings} {condition}");
    }
}

#[test]
fn a_layer_that_does_not_print_is_named() {
    let pdf = Pdf {
        content: &format!("{} /OC/L BDC {} EMC", clue(), answer()),
        catalog: "/OCProperties<</OCGs[5 0 R]/D<<>>>>",
        resources: "/Properties<</L 5 0 R>>",
        objects: &[b"<</Type/OCG/Name(Notes)/Usage<</Print<</PrintState/OFF>>>>>>"],
        ..Pdf::default()
    };
    let drawn = pdf.drawn();
    drawn.assert_warns("`Notes` shows only on screen");
    assert_eq!(drawn.text(), "clue");
}

#[test]
fn an_annotation_covers_or_is_named() {
    let with = |annotation: &str| {
        let (page, white) = (format!("/Annots[<</Rect[10 30 110 80]{annotation}>>]"), form("", "1 g 0 0 300 300 re f"));
        Pdf { content: &(clue() + answer().as_str()), page: &page, objects: &[&white], ..Pdf::default() }.drawn()
    };
    with("/Subtype/Square/F 4/AP<</N 5 0 R>>").assert_holds_only("clue");
    with("/Subtype/Square/F 4/IC[1 1 1]").assert_holds_only("clue");
    with("/Subtype/Square/F 6/AP<</N 5 0 R>>").assert_holds_only("clueanswer");
    with("/Subtype/Link").assert_holds_only("clueanswer");
    with("/Subtype/Square/AP<</N 5 0 R>>").assert_warns("Square annotation is not set to print");
    with("/Subtype/Redact/F 4").assert_warns("Redact annotation was never applied");
    with("/Subtype/Ink/F 4").assert_warns("Ink annotation has no stored appearance");
}

#[test]
fn the_cropped_part_of_an_image_is_wiped() {
    let cropped = |entries: &str, samples: &[u8]| {
        let entries = format!("/Subtype/Image/Width 32/Height 16/BitsPerComponent 8/ColorSpace/DeviceGray{entries}");
        let (content, resources) = ("900 0 0 300 0 0 cm /I Do", "/XObject<</I 5 0 R>>");
        Pdf { content, resources, objects: &[&stream(&entries, samples)], ..Pdf::default() }.drawn()
    };
    let plain = cropped("", &[200; 32 * 16]);
    for row in plain.images()[0].get_plain_content().unwrap().chunks(32) {
        assert_eq!((&row[..11], &row[13..]), (&[200; 11][..], &[0; 19][..]));
    }
    let photo = cropped("/Filter/DCTDecode", &jpeg(&[]));
    assert!(image::load_from_memory(&photo.images()[0].content).unwrap().into_luma8().iter().all(|&grey| grey < 9));
    cropped("/Filter/JPXDecode", b"not decoded").assert_warns("partly cropped or covered");
}

#[test]
fn a_jpeg_within_a_picture_loses_its_metadata() {
    let notes = [segment(0xfe, b"answer"), segment(0xe1, b"answer"), segment(0xed, b"answer")].concat();
    let photo = [jpeg(&notes), b"answer".to_vec()].concat();
    let entries = "/Subtype/Image/Width 32/Height 16/BitsPerComponent 8/ColorSpace/DeviceGray/Filter[/DCTDecode]";
    let (content, resources) = ("300 0 0 300 0 0 cm /I Do", "/XObject<</I 5 0 R>>");
    let pdf = Pdf { content, resources, objects: &[&stream(entries, &photo)], ..Pdf::default() };
    for drawn in [pdf.drawn(), Drawn::of(svg_around(&photo))] {
        assert_eq!(drawn.images()[0].content, jpeg(&[]));
    }
}

#[test]
fn the_erased_pixels_of_a_png_within_an_svg_lose_their_colour() {
    let erased = image::RgbaImage::from_fn(4, 4, |x, _| if x == 0 { [0, 0, 0, 255] } else { [77, 77, 77, 0] }.into());
    let drawn = Drawn::of(svg_around(&encoded(erased, image::ImageFormat::Png)));
    assert_eq!(drawn.images().len(), 2);
    assert!(drawn.images().iter().all(|image| !image.get_plain_content().unwrap().contains(&77)));
}

#[test]
fn what_cannot_be_searched_is_named() {
    let content = "BI /W 1 /H 1 /BPC 8 /CS /G /F /AHx ID 80> EI";
    Pdf { content, ..Pdf::default() }.drawn().assert_warns("was not searched for hidden parts");
    let masked = "<mask id='m'><rect width='300' height='99' fill='white'/></mask>\
        <g mask='url(#m)'><text x='9' y='50'>clue</text><text x='9' y='250'>answer</text></g>";
    Drawn::of(svg(masked)).assert_warns("has a mask");
    contest_with(svg("<text x='320' y='50'>answer</text>")).run("draw .").succeeds().says("an SVG file keeps them");
}
