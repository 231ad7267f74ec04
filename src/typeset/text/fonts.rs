//! The built-in faces and an organiser's fallbacks.

use std::path::{Path, PathBuf};
use std::sync::{Arc, LazyLock};

use harfrust::ShaperFont;
use skrifa::instance::{LocationRef, Size};
use skrifa::outline::{DrawSettings, OutlinePen};
use skrifa::string::StringId;
use skrifa::{FontRef, GlyphId, MetadataProvider};
use subsetter::GlyphRemapper;

use super::shaper::{Shaper, Word};
use crate::diagnostic::{Diagnostic, Result};
use crate::figure::Face;
use crate::input::Span;
use crate::limits::LARGE_FILE_BYTES;
use crate::world::Files;

pub const FAMILY: &str = "IBM Plex Sans";

/// In the order of `Face`.
const BUILT_IN: [&[u8]; 4] = [
    include_bytes!("../../../fonts/IBMPlexSans-Regular.ttf"),
    include_bytes!("../../../fonts/IBMPlexSans-Italic.ttf"),
    include_bytes!("../../../fonts/IBMPlexSans-SemiBold.ttf"),
    include_bytes!("../../../fonts/IBMPlexSans-SemiBoldItalic.ttf"),
];

type Bytes = Arc<dyn AsRef<[u8]> + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct FontId(pub usize);

/// A font file, or the first face of a collection.
pub struct Font {
    pub(in crate::typeset) bytes: Bytes,
    pub(super) tables: harfrust::Font,
}

impl Font {
    fn new(bytes: Bytes) -> Option<Self> {
        let tables = harfrust::Font::new(bytes.clone(), 0)?;
        (tables.units_per_em() > 0).then_some(Self { bytes, tables })
    }

    fn load(path: &Path, files: &dyn Files) -> Result<Self> {
        let font = Self::new(Arc::new(files.read(path, LARGE_FILE_BYTES)?));
        font.filter(|font| font.has_outlines() && font.subset(&GlyphRemapper::new()).is_ok()).ok_or_else(|| {
            Diagnostic::error(format!("{} is not a font that can be embedded", path.display()))
                .hint("`print.fonts` takes TTF, OTF and TTC files with outlines, not WOFF or bitmap fonts")
        })
    }

    fn file(&self) -> Option<FontRef<'_>> {
        FontRef::from_index((*self.bytes).as_ref(), 0).ok()
    }

    fn has_outlines(&self) -> bool {
        self.file().is_some_and(|file| file.outline_glyphs().format().is_some())
    }

    pub(super) fn has(&self, character: char) -> bool {
        ShaperFont::new(&self.tables).nominal_glyph(character.into()).is_some_and(|glyph| glyph.to_u32() != 0)
    }

    pub fn units_per_em(&self) -> f32 {
        self.tables.units_per_em().into()
    }

    /// The PostScript name.
    pub fn name(&self) -> String {
        let name = self.file().and_then(|file| file.localized_strings(StringId::POSTSCRIPT_NAME).english_or_first());
        let plain = |c: &char| c.is_ascii_alphanumeric() || *c == '-';
        name.map_or_else(|| "Font".to_owned(), |name| name.chars().filter(plain).take(63).collect())
    }

    /// A font file with only these glyphs, under their new numbers.
    pub fn subset(&self, glyphs: &GlyphRemapper) -> Result<Vec<u8>> {
        subsetter::subset((*self.bytes).as_ref(), 0, glyphs).map_err(|error| self.damaged(&error))
    }

    /// Draws a glyph in font units, with y pointing up.
    pub fn outline(&self, glyph: u16, pen: &mut impl OutlinePen) -> Result<()> {
        let outline = self.file().and_then(|file| file.outline_glyphs().get(GlyphId::from(glyph)));
        let outline = outline.ok_or_else(|| self.damaged(&"a glyph has no outline"))?;
        let settings = DrawSettings::unhinted(Size::unscaled(), LocationRef::default());
        outline.draw(settings, pen).map(drop).map_err(|error| self.damaged(&error))
    }

    pub fn damaged(&self, cause: &dyn std::fmt::Display) -> Diagnostic {
        Diagnostic::error(format!("the font {} is damaged: {cause}", self.name()))
            .hint("name another file in `print.fonts`")
    }
}

/// A handle that is cheap to clone. All clones share one cache of shaped words.
#[derive(Clone)]
pub struct Fonts(Arc<(Vec<Font>, Shaper)>);

impl Fonts {
    pub fn builtin() -> Self {
        static FONTS: LazyLock<Fonts> = LazyLock::new(|| Fonts::with_fallbacks(Vec::new()));
        FONTS.clone()
    }

    /// The built-in faces, and files to try in order for the characters that those lack.
    pub fn new(fallbacks: &[(PathBuf, Span)], files: &dyn Files) -> Result<Self> {
        let fonts = fallbacks.iter().map(|(path, span)| Font::load(path, files).map_err(|error| error.at(span)));
        Ok(Self::with_fallbacks(fonts.collect::<Result<_>>()?))
    }

    fn with_fallbacks(fallbacks: Vec<Font>) -> Self {
        let built_in = BUILT_IN.map(|bytes| Font::new(Arc::new(bytes)).expect("the built-in fonts are sound"));
        Self(Arc::new((built_in.into_iter().chain(fallbacks).collect(), Shaper::default())))
    }

    pub(in crate::typeset) fn all(&self) -> &[Font] {
        &self.0.0
    }

    pub fn get(&self, id: FontId) -> &Font {
        &self.all()[id.0]
    }

    /// The first character of `text` that no font has.
    pub fn missing(&self, text: &str) -> Option<char> {
        text.chars().find(|&c| !c.is_control() && self.choose(c, Face::Regular).is_none())
    }

    /// The error for a character that no font has.
    pub fn lacks(character: char) -> Diagnostic {
        Diagnostic::error(format!("no font has the character `{character}` (U+{:04X})", u32::from(character)))
            .hint("add a TTF, OTF or TTC file that has it to `print.fonts`")
    }

    pub(super) fn choose(&self, character: char, face: Face) -> Option<FontId> {
        if matches!(character, ' '..='~') || needs_no_glyph(character) {
            return Some(FontId(face as usize));
        }
        let candidates = [face as usize, Face::Regular as usize].into_iter().chain(BUILT_IN.len()..self.all().len());
        candidates.map(FontId).find(|&id| self.get(id).has(character))
    }

    pub(super) fn shape(&self, text: &str, face: Face, code: bool) -> Result<Arc<Word>> {
        self.0.1.shape(self, text, face, code)
    }
}

/// Spaces that the shaper can make from the plain one, and characters that it hides.
fn needs_no_glyph(character: char) -> bool {
    is_invisible(character)
        || matches!(character, '\u{a0}' | '\u{2000}'..='\u{200a}' | '\u{202f}' | '\u{205f}' | '\u{3000}')
}

pub(super) fn is_invisible(character: char) -> bool {
    matches!(character, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2028}'..='\u{202e}' | '\u{2060}'..='\u{206f}')
        || matches!(character, '\u{fe00}'..='\u{fe0f}' | '\u{feff}' | '\u{e0100}'..='\u{e01ef}')
}
