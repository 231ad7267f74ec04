//! A typeset document -> PDF bytes, plain or encrypted.
//!
//! printpdf makes the pages and embeds the fonts. The content streams are written here, straight into bytes,
//! and lopdf puts the file together.

mod content;
mod encryption;
pub mod import;
mod navigation;
mod operators;
mod resources;
#[cfg(test)]
mod tests;

use std::io::Write;

use flate2::Compression;
use flate2::write::ZlibEncoder;
use lopdf::{Object, ObjectId, Stream, StringFormat, dictionary, text_string};
use printpdf::{PdfDocument, PdfPage, PdfSaveOptions, Pt};
use sha2::{Digest, Sha256};

use crate::diagnostic::{Diagnostic, Result};
use crate::typeset::Document;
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

impl Pdf {
    pub fn new(document: &Document) -> Result<Self> {
        let mut resources = Resources::default();
        let paint = |page| content::paint(page, document.size.y, &mut resources);
        let contents: Vec<Vec<u8>> = document.pages.iter().map(paint).collect();

        let mut file = skeleton(document, &resources)?;
        let pages: Vec<ObjectId> = file.page_iter().collect();
        fill_pages(&mut file, &pages, contents, &resources).map_err(failed)?;
        navigation::add(&mut file, &pages, document).map_err(failed)?;
        describe(&mut file, document).map_err(failed)?;
        remove_unused(&mut file);
        compress(&mut file).map_err(failed)?;
        identify(&mut file);
        Ok(Self { file })
    }

    /// The same file under AES-256. Its key and salts are random, so its bytes differ each time.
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

/// Pages of the right size that share the embedded fonts.
fn skeleton(document: &Document, resources: &Resources) -> Result<lopdf::Document> {
    let mut pdf = PdfDocument::new("");
    let mut specimen = resources.add_fonts(&mut pdf, &document.fonts)?;
    let (width, height) = (Pt(document.size.x).into(), Pt(document.size.y).into());
    pdf.pages = document.pages.iter().map(|_| PdfPage::new(width, height, std::mem::take(&mut specimen))).collect();
    Ok(pdf.to_lopdf_document(&PdfSaveOptions { optimize: false, ..PdfSaveOptions::default() }, &mut Vec::new()))
}

fn fill_pages(
    file: &mut lopdf::Document,
    pages: &[ObjectId],
    contents: Vec<Vec<u8>>,
    resources: &Resources,
) -> lopdf::Result<()> {
    let Some(&first) = pages.first() else { return Ok(()) };
    let fonts = file.get_dictionary(first)?.get_deref(b"Resources", file)?.as_dict()?.get(b"Font")?.clone();
    let pictures = resources.add_pictures(file);
    let shared = file.add_object(dictionary! { "Font" => fonts, "XObject" => pictures });
    for (&id, content) in pages.iter().zip(contents) {
        let content = file.add_object(Stream::new(dictionary! {}, content));
        let page = file.get_dictionary_mut(id)?;
        page.set("Contents", content);
        page.set("Resources", shared);
        for needless in ["TrimBox", "CropBox", "Annots"] {
            page.remove(needless.as_bytes());
        }
    }
    Ok(())
}

/// Sets the title and the language, and no dates.
fn describe(file: &mut lopdf::Document, document: &Document) -> lopdf::Result<()> {
    file.version = "1.7".to_owned();
    let info = file
        .add_object(dictionary! { "Title" => text_string(&document.title), "Producer" => text_string("gridpress") });
    file.trailer.set("Info", info);
    let catalog = file.catalog_mut()?;
    catalog.remove(b"OutputIntents");
    catalog.remove(b"Metadata");
    catalog.set("Lang", text_string(&document.language));
    catalog.set("ViewerPreferences", dictionary! { "DisplayDocTitle" => !document.title.is_empty() });
    Ok(())
}

/// Calls `visit` with every reference in an object.
fn each_reference(object: &mut Object, visit: &mut impl FnMut(&mut ObjectId)) {
    match object {
        Object::Reference(id) => visit(id),
        Object::Array(objects) => objects.iter_mut().for_each(|object| each_reference(object, visit)),
        Object::Dictionary(dict) | Object::Stream(Stream { dict, .. }) => {
            dict.iter_mut().for_each(|(_, object)| each_reference(object, visit));
        }
        _ => {}
    }
}

fn remove_unused(file: &mut lopdf::Document) {
    let mut unseen = std::mem::take(&mut file.objects);
    let mut queue: Vec<ObjectId> = file.trailer.iter().filter_map(|(_, value)| value.as_reference().ok()).collect();
    while let Some(id) = queue.pop() {
        if let Some(mut object) = unseen.remove(&id) {
            each_reference(&mut object, &mut |id| queue.push(*id));
            file.objects.insert(id, object);
        }
    }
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
    let streams = file.objects.values().filter_map(|object| object.as_stream().ok());
    let digest = streams.fold(Sha256::new(), |hash, stream| hash.chain_update(&stream.content)).finalize();
    file.trailer.set("ID", vec![Object::String(digest[..16].to_vec(), StringFormat::Hexadecimal); 2]);
}
