//! One file with many copies of a document. It holds each page's content once, however often that is printed.

use std::sync::Arc;

use lopdf::{Object, ObjectId, Stream, dictionary};

use super::{PageTree, Pdf, content, failed, navigation};
use crate::base::diagnostic::Result;
use crate::print::typeset::Document;

pub struct PrintRun {
    /// They have one size, and the same fonts.
    pub originals: Vec<Arc<Document>>,
    /// For each copy, the place of its original.
    pub copies: Vec<usize>,
    /// It has a page for each copy, which is printed over the first page of that.
    pub overlays: Document,
}

impl PrintRun {
    pub fn page_count(&self) -> usize {
        self.copies.iter().map(|&original| self.originals[original].page_count().next_multiple_of(2)).sum()
    }

    /// Each copy has an even number of pages, so that printed on both sides it starts on a sheet of its own.
    pub fn write(&self) -> Result<Vec<u8>> {
        let (mut file, size) = (lopdf::Document::with_version("1.7"), self.overlays.size);
        let mut tree = PageTree::new(&mut file, size);
        let mut contents: Vec<Vec<ObjectId>> = Vec::new();
        for (place, original) in self.originals.iter().enumerate() {
            let mut streams = Vec::new();
            for page in original.pages.iter().filter(|_| self.copies.contains(&place)) {
                let operators = content::paint(page, size.y, 1.0, &mut tree.resources)?;
                // An overlay starts from the state in which its page did.
                streams.push(add_stream(&mut file, [b"q\n", &operators[..], b"\nQ\n"].concat()));
            }
            if streams.len() % 2 == 1 {
                streams.push(add_stream(&mut file, Vec::new()));
            }
            contents.push(streams);
        }
        let mut covers = Vec::new();
        for (&original, overlay) in self.copies.iter().zip(&self.overlays.pages) {
            let Some((&cover, others)) = contents[original].split_first() else { continue };
            let overlay = add_stream(&mut file, content::paint(overlay, size.y, 1.0, &mut tree.resources)?);
            covers.push(tree.add(&mut file, Object::Array(vec![cover.into(), overlay.into()])));
            for &page in others {
                tree.add(&mut file, page.into());
            }
        }
        tree.finish(&mut file, &self.overlays.fonts)?;
        navigation::add(&mut file, &covers, &self.overlays).map_err(failed)?;
        Pdf::finish(file, &self.overlays)?.into_bytes()
    }
}

fn add_stream(file: &mut lopdf::Document, operators: Vec<u8>) -> ObjectId {
    file.add_object(Stream::new(dictionary! {}, operators))
}
