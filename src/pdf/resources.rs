//! The glyphs and pictures that the pages use.

use std::collections::BTreeMap;
use std::sync::Arc;

use lopdf::Dictionary;
use printpdf::{Codepoint, Op, ParsedFont, PdfDocument, PdfFont, PdfFontHandle, Pt, TextItem};
use sha2::{Digest, Sha256};
use subsetter::GlyphRemapper;

use super::each_reference;
use crate::diagnostic::Result;
use crate::typeset::{FontId, Fonts, Glyph, Picture};

#[derive(Default)]
pub struct Resources {
    fonts: BTreeMap<FontId, Subset>,
    pictures: Vec<Arc<Picture>>,
}

#[derive(Default)]
struct Subset {
    /// The new number of each glyph of the font, or 0.
    numbers: Vec<u16>,
    /// From number 1 on, each glyph and what it gives when it is copied.
    glyphs: Vec<(u16, String)>,
}

pub fn font_name(font: FontId) -> String {
    format!("F{}", font.0)
}

fn picture_name(index: usize) -> String {
    format!("P{index}")
}

impl Resources {
    /// The glyph's number in its subset.
    pub fn glyph(&mut self, glyph: &Glyph) -> u16 {
        let Subset { numbers, glyphs } = self.fonts.entry(glyph.font).or_default();
        let id = usize::from(glyph.id);
        if numbers.len() <= id {
            numbers.resize(id + 1, 0);
        }
        if numbers[id] == 0 {
            glyphs.push((glyph.id, String::new()));
            numbers[id] = glyphs.len() as u16;
        }
        let (_, copied) = &mut glyphs[usize::from(numbers[id]) - 1];
        let text = &glyph.text;
        // One glyph serves several kinds of space and hyphen, and the plainest text is right for most.
        if !text.is_empty() && (copied.is_empty() || text.len() < copied.len()) {
            *copied = text.replace(char::is_whitespace, " ");
        }
        numbers[id]
    }

    /// The picture's name in a content stream.
    pub fn picture(&mut self, picture: &Arc<Picture>) -> String {
        let known = self.pictures.iter().position(|known| Arc::ptr_eq(known, picture));
        picture_name(known.unwrap_or_else(|| {
            self.pictures.push(picture.clone());
            self.pictures.len() - 1
        }))
    }

    /// Adds the subsets, and gives text with each glyph in it, from which printpdf learns what to embed.
    pub fn add_fonts(&self, pdf: &mut PdfDocument, fonts: &Fonts) -> Result<Vec<Op>> {
        let mut specimen = vec![Op::StartTextSection];
        for (&id, Subset { glyphs, .. }) in &self.fonts {
            let font = fonts.get(id);
            let ids: Vec<u16> = glyphs.iter().map(|(id, _)| *id).collect();
            let file = font.subset(&GlyphRemapper::new_from_glyphs(&ids))?;
            let mut parsed =
                ParsedFont::from_bytes(&file, 0, &mut Vec::new()).ok_or_else(|| font.damaged(&"a table is missing"))?;
            let prefix: String = Sha256::digest(&file)[..6].iter().map(|byte| char::from(b'A' + byte % 26)).collect();
            parsed.font_name = Some(format!("{prefix}+{}", font.name()));
            let name = printpdf::FontId(font_name(id));
            pdf.resources.fonts.map.insert(name.clone(), PdfFont::new(parsed));
            let shown = (1..).zip(glyphs).map(|(number, (_, text))| Codepoint::with_cid(number, 0.0, text.clone()));
            specimen.push(Op::SetFont { font: PdfFontHandle::External(name), size: Pt(10.0) });
            specimen.push(Op::ShowText { items: vec![TextItem::GlyphIds(shown.collect())] });
        }
        specimen.push(Op::EndTextSection);
        Ok(specimen)
    }

    /// Adds the pictures' objects, and gives the pictures by name.
    pub fn add_pictures(&self, file: &mut lopdf::Document) -> Dictionary {
        let mut names = Dictionary::new();
        for (index, picture) in self.pictures.iter().enumerate() {
            let first = file.max_id + 1;
            for mut object in picture.objects().iter().cloned() {
                each_reference(&mut object, &mut |id| id.0 += first);
                file.add_object(object);
            }
            names.set(picture_name(index), (first, 0));
        }
        names
    }
}
