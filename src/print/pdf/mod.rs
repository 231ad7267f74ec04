//! A typeset document -> PDF bytes, plain or encrypted.
//!
//! pdf-writer writes the pages' operators. lopdf holds the file's objects, and encrypts them.

mod content;
mod copies;
mod encryption;
mod fonts;
mod navigation;
mod resources;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use sha2::{Digest, Sha256};

use crate::base::diagnostic::{Diagnostic, Result};
use crate::base::geometry::Point;
use crate::print::typeset::{Document, Fonts};
pub use copies::PrintRun;
pub use encryption::Cipher;
use resources::Resources;

/// An assembled file. The same document always gives the same one.
#[derive(Clone)]
pub struct Pdf {
    file: lopdf::Document,
}

pub fn write(document: &Document) -> Result<Vec<u8>> {
    Pdf::new(document)?.into_bytes()
}

/// The pages enlarged to a greater size of the same shape, without links and bookmarks.
pub fn write_enlarged(document: &Document, size: Point) -> Result<Vec<u8>> {
    let mut file = lopdf::Document::with_version("1.7");
    add_pages(&mut file, document, size)?;
    Pdf::finish(file, document)?.into_bytes()
}

impl Pdf {
    pub fn new(document: &Document) -> Result<Self> {
        let mut file = lopdf::Document::with_version("1.7");
        let pages = add_pages(&mut file, document, document.size)?;
        navigation::add(&mut file, &pages, document).map_err(failed)?;
        Self::finish(file, document)
    }

    fn finish(mut file: lopdf::Document, document: &Document) -> Result<Self> {
        describe(&mut file, document).map_err(failed)?;
        compress(&mut file).map_err(failed)?;
        identify(&mut file);
        Ok(Self { file })
    }

    /// The file under AES-256. Its key and salts are random, so its bytes differ each time.
    pub fn encrypted(&self, cipher: &Cipher) -> Result<Vec<u8>> {
        let mut file = self.file.clone();
        cipher.encrypt(&mut file)?;
        Self { file }.into_bytes()
    }

    pub fn into_bytes(mut self) -> Result<Vec<u8>> {
        let mut bytes = Vec::new();
        self.file.save_to(&mut bytes).map_err(failed)?;
        Ok(bytes)
    }
}

fn failed(cause: impl std::fmt::Display) -> Diagnostic {
    Diagnostic::error(format!("the PDF file cannot be put together: {cause}"))
}

fn add_pages(file: &mut lopdf::Document, document: &Document, size: Point) -> Result<Vec<ObjectId>> {
    let mut tree = PageTree::new(file, size);
    let scale = (size.x / document.size.x).min(size.y / document.size.y);
    for page in &document.pages {
        let mut operators = content::paint(page, document.size.y, scale, &mut tree.resources)?;
        if size != document.size {
            operators.splice(..0, format!("{scale} 0 0 {scale} 0 0 cm\n").into_bytes());
        }
        let content = file.add_object(Stream::new(dictionary! {}, operators));
        tree.add(file, content.into());
    }
    tree.finish(file, &document.fonts)
}

/// The pages of a file while they are added, with the fonts and pictures that they share.
struct PageTree {
    id: ObjectId,
    resources_id: ObjectId,
    resources: Resources,
    paper: Vec<Object>,
    pages: Vec<ObjectId>,
}

impl PageTree {
    fn new(file: &mut lopdf::Document, size: Point) -> Self {
        let (id, resources_id) = (file.new_object_id(), file.new_object_id());
        let paper = [0.0, 0.0, size.x, size.y].map(Object::Real).to_vec();
        Self { id, resources_id, resources: Resources::default(), paper, pages: Vec::new() }
    }

    fn add(&mut self, file: &mut lopdf::Document, contents: Object) -> ObjectId {
        let page = file.add_object(dictionary! {
            "Type" => "Page",
            "Parent" => self.id,
            "MediaBox" => self.paper.clone(),
            "Resources" => self.resources_id,
            "Contents" => contents,
        });
        self.pages.push(page);
        page
    }

    /// Adds the resources and the catalogue, and gives the pages.
    fn finish(self, file: &mut lopdf::Document, fonts: &Fonts) -> Result<Vec<ObjectId>> {
        let names = self.resources.embed(file, fonts)?;
        file.set_object(self.resources_id, names);
        let kids: Vec<Object> = self.pages.iter().copied().map(Object::Reference).collect();
        file.set_object(self.id, dictionary! { "Type" => "Pages", "Count" => kids.len() as i64, "Kids" => kids });
        let catalog =
            file.add_object(dictionary! { "Type" => "Catalog", "Pages" => self.id, "PageLayout" => "OneColumn" });
        file.trailer.set("Root", catalog);
        Ok(self.pages)
    }
}

/// Sets the title and the language, and no dates.
fn describe(file: &mut lopdf::Document, document: &Document) -> lopdf::Result<()> {
    let info = file
        .add_object(dictionary! { "Title" => text_string(&document.title), "Producer" => text_string("gridpress") });
    file.trailer.set("Info", info);
    let catalog = file.catalog_mut()?;
    catalog.set("Lang", text_string(&document.language));
    catalog.set("ViewerPreferences", dictionary! { "DisplayDocTitle" => !document.title.is_empty() });
    Ok(())
}

/// lopdf's own `compress` sets up a new encoder for each stream, at the slowest level.
fn compress(file: &mut lopdf::Document) -> std::io::Result<()> {
    let mut encoder = ZlibEncoder::new(Vec::new(), Compression::new(3));
    for stream in file.objects.values_mut().filter_map(|object| object.as_stream_mut().ok()) {
        if !stream.dict.has(b"Filter") {
            encoder.write_all(&stream.content)?;
            stream.set_content(encoder.reset(Vec::new())?);
            stream.dict.set("Filter", "FlateDecode");
        }
    }
    Ok(())
}

/// Derives the file's identifier from its streams.
fn identify(file: &mut lopdf::Document) {
    let mut hash = Sha256::new();
    for stream in file.objects.values().filter_map(|object| object.as_stream().ok()) {
        hash.update(&stream.content);
    }
    let digest = hash.finalize();
    file.trailer.set("ID", vec![Object::String(digest[..16].to_vec(), StringFormat::Hexadecimal); 2]);
}

#[cfg(test)]
mod tests;
