//! Writes small workbooks, for the benchmark and for the tests.
//!
//! A sheet is its name and a text, with a line for each row and `|` between cells. `#12` is a number, `@46500.5` a
//! count of days that is shown with its time, `=1+1` a formula without a result, and all else is text.

use std::fmt::Write as _;
use std::io::{Cursor, Write};

use indexmap::IndexSet;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

const RELATION: &str = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
const STYLES: &str = r#"<styleSheet><cellXfs><xf numFmtId="0"/><xf numFmtId="22"/></cellXfs></styleSheet>"#;

pub fn zipped(parts: &[(impl AsRef<str>, impl AsRef<[u8]>)]) -> Vec<u8> {
    let mut package = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in parts {
        package.start_file(name.as_ref(), SimpleFileOptions::default()).unwrap();
        package.write_all(bytes.as_ref()).unwrap();
    }
    package.finish().unwrap().into_inner()
}

pub fn xlsx(sheets: &[(&str, &str)]) -> Vec<u8> {
    let (mut listed, mut relations, mut texts) = (String::new(), String::new(), IndexSet::new());
    let mut parts = Vec::new();
    for ((name, table), id) in sheets.iter().zip(1..) {
        _ = write!(listed, r#"<sheet name="{name}" sheetId="{id}" r:id="r{id}"/>"#);
        _ = write!(relations, r#"<Relationship Id="r{id}" Type="{RELATION}/worksheet" Target="worksheets/{id}.xml"/>"#);
        parts.push((format!("xl/worksheets/{id}.xml"), worksheet(table, &mut texts)));
    }
    let texts: String = texts.iter().map(|text| format!("<si><t>{}</t></si>", text.replace('<', "&lt;"))).collect();
    let book = format!(r#"<Relationship Id="r" Type="{RELATION}/officeDocument" Target="xl/workbook.xml"/>"#);
    let others = [
        ("_rels/.rels", format!("<Relationships>{book}</Relationships>")),
        ("xl/workbook.xml", format!(r#"<workbook xmlns:r="{RELATION}"><sheets>{listed}</sheets></workbook>"#)),
        ("xl/_rels/workbook.xml.rels", format!("<Relationships>{relations}</Relationships>")),
        ("xl/sharedStrings.xml", format!("<sst>{texts}</sst>")),
        ("xl/styles.xml", STYLES.to_owned()),
    ];
    parts.extend(others.map(|(name, text)| (name.to_owned(), text)));
    zipped(&parts)
}

fn worksheet<'a>(table: &'a str, texts: &mut IndexSet<&'a str>) -> String {
    let mut xml = "<worksheet><sheetData>".to_owned();
    for (line, row) in table.lines().zip(1..).filter(|(line, _)| !line.is_empty()) {
        _ = write!(xml, r#"<row r="{row}">"#);
        for (column, cell) in line.split('|').enumerate().filter(|(_, cell)| !cell.is_empty()) {
            let place = format!("{}{row}", column_name(column));
            _ = match cell.split_at_checked(1) {
                Some(("#", number)) => write!(xml, r#"<c r="{place}"><v>{number}</v></c>"#),
                Some(("@", days)) => write!(xml, r#"<c r="{place}" s="1"><v>{days}</v></c>"#),
                Some(("=", formula)) => write!(xml, r#"<c r="{place}"><f>{formula}</f><v/></c>"#),
                _ => write!(xml, r#"<c r="{place}" t="s"><v>{}</v></c>"#, texts.insert_full(cell).0),
            };
        }
        xml += "</row>";
    }
    xml + "</sheetData></worksheet>"
}

fn column_name(column: usize) -> String {
    let before = if column < 26 { String::new() } else { column_name(column / 26 - 1) };
    format!("{before}{}", char::from(b'A' + (column % 26) as u8))
}

/// Here `@` starts a date as in `@2027-04-23T13:30:00`, or a duration as in `@PT4M30S`.
pub fn ods(sheets: &[(&str, &str)]) -> Vec<u8> {
    let mut xml = "<office:document-content>".to_owned();
    for (name, table) in sheets {
        _ = write!(xml, r#"<table:table table:name="{name}">"#);
        for line in table.lines() {
            xml += "<table:table-row>";
            for cell in line.split('|') {
                let value = match cell.split_at_checked(1) {
                    _ if cell.is_empty() => String::new(),
                    Some(("#", number)) => format!(r#"office:value="{number}""#),
                    Some(("@", time)) if time.starts_with('P') => format!(r#"office:time-value="{time}""#),
                    Some(("@", date)) => format!(r#"office:date-value="{date}""#),
                    _ => format!(r#"office:string-value="{cell}""#),
                };
                _ = write!(xml, "<table:table-cell {value}/>");
            }
            xml += "</table:table-row>";
        }
        xml += "</table:table>";
    }
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &(xml + "</office:document-content>")),
    ])
}
