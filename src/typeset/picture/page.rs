//! The first page of a PDF file as a form: its content and the resources that this uses, and nothing else.

use std::collections::{BTreeMap, BTreeSet};

use lopdf::{Dictionary, Document, LoadOptions, Object, ObjectId, Stream, dictionary};

use super::{Original, Picture, damaged};
use crate::diagnostic::{Diagnostic, Result};
use crate::figure::point;
use crate::limits::LARGE_FILE_BYTES;

const STREAM_BYTES: usize = LARGE_FILE_BYTES as usize;
/// Entries that lead away from the page, or hold what is not drawn.
const LEFT_OUT: &[&[u8]] = &[
    b"Parent",
    b"P",
    b"Metadata",
    b"PieceInfo",
    b"StructParent",
    b"StructParents",
    b"Ref",
    b"AF",
    b"OPI",
    b"Alternates",
];

pub fn read(bytes: &[u8]) -> Result<Picture> {
    let file = Document::load_mem_with_options(bytes, LoadOptions::with_max_decompressed_size(STREAM_BYTES))
        .map_err(damaged)?;
    if file.is_encrypted() {
        return Err(damaged("it has a password"));
    }
    if has_hidden_layers(&file) {
        return Err(Diagnostic::error("the picture has hidden layers, which would show in print")
            .hint("export it without them"));
    }
    let page = file.page_iter().next().ok_or_else(|| damaged("it has no page"))?;
    let content = file.get_page_content_with_limit(page, STREAM_BYTES).map_err(damaged)?;
    let bounds = inherited(&file, page, b"CropBox").or_else(|| inherited(&file, page, b"MediaBox"));
    let [left, bottom, right, top] =
        bounds.and_then(|bounds| rectangle(&file, bounds)).ok_or_else(|| damaged("its page has no size"))?;
    let (width, height) = (right - left, top - bottom);
    let turns =
        inherited(&file, page, b"Rotate").and_then(|angle| angle.as_i64().ok()).unwrap_or(0).rem_euclid(360) / 90;
    let to_unit_square = match turns {
        0 => [1.0 / width, 0.0, 0.0, 1.0 / height, -left / width, -bottom / height],
        1 => [0.0, -1.0 / width, 1.0 / height, 0.0, -bottom / height, right / width],
        2 => [-1.0 / width, 0.0, 0.0, -1.0 / height, right / width, top / height],
        _ => [0.0, 1.0 / width, -1.0 / height, 0.0, top / height, -left / width],
    };
    let form = dictionary! {
        "Type" => "XObject",
        "Subtype" => "Form",
        "BBox" => [left, bottom, right, top].map(Object::Real).to_vec(),
        "Matrix" => to_unit_square.map(Object::Real).to_vec(),
        "Resources" => inherited(&file, page, b"Resources").cloned().unwrap_or_else(|| Dictionary::new().into()),
    };
    let (objects, transparent) = Copier::copy_all(&file, &Stream::new(form, content).into());
    let warning = || {
        Diagnostic::warning("the picture uses transparency, which some printers get wrong")
            .hint("use opaque greys in place of opacity, or export it as a PNG")
    };
    Ok(Picture {
        size: if turns % 2 == 0 { point(width, height) } else { point(height, width) },
        objects,
        original: Original::Pdf,
        warnings: transparent.then(warning).into_iter().collect(),
    })
}

fn entry<'a>(file: &'a Document, dictionary: &'a Dictionary, key: &[u8]) -> Option<&'a Object> {
    dictionary.get_deref(key, file).ok()
}

fn has_hidden_layers(file: &Document) -> bool {
    let within = |dictionary, key: &[u8]| entry(file, dictionary, key)?.as_dict().ok();
    let settings = file.catalog().ok().and_then(|catalog| within(within(catalog, b"OCProperties")?, b"D"));
    settings.is_some_and(|settings| {
        matches!(entry(file, settings, b"OFF"), Some(Object::Array(layers)) if !layers.is_empty())
            || matches!(entry(file, settings, b"BaseState"), Some(Object::Name(state)) if state == b"OFF")
    })
}

fn inherited<'a>(file: &'a Document, page: ObjectId, key: &[u8]) -> Option<&'a Object> {
    let ancestors =
        std::iter::successors(file.get_dictionary(page).ok(), |node| entry(file, node, b"Parent")?.as_dict().ok());
    ancestors.take(100).find_map(|node| entry(file, node, key))
}

fn rectangle(file: &Document, object: &Object) -> Option<[f32; 4]> {
    let number = |object| file.dereference(object).ok()?.1.as_float().ok().filter(|number| number.abs() < 1e6);
    let [x0, y0, x1, y1] = object.as_array().ok()?.iter().map(number).collect::<Option<Vec<_>>>()?[..] else {
        return None;
    };
    ((x1 - x0).abs() >= 0.1 && (y1 - y0).abs() >= 0.1).then_some([x0.min(x1), y0.min(y1), x0.max(x1), y0.max(y1)])
}

/// Numbers objects in the order in which it meets them, with keys sorted, so that the copy is always the same.
struct Copier<'a> {
    file: &'a Document,
    numbers: BTreeMap<ObjectId, u32>,
    queue: Vec<&'a Object>,
    transparent: bool,
}

impl<'a> Copier<'a> {
    fn copy_all(file: &'a Document, root: &'a Object) -> (Vec<Object>, bool) {
        let mut copier = Self { file, numbers: BTreeMap::new(), queue: vec![root], transparent: false };
        let mut objects = Vec::new();
        while let Some(object) = copier.queue.get(objects.len()) {
            objects.push(copier.copy(object));
        }
        if !copier.transparent {
            // Without anything to blend, a transparency group only burdens the printer.
            objects
                .iter_mut()
                .filter_map(|object| object.as_stream_mut().ok())
                .for_each(|form| _ = form.dict.remove(b"Group"));
        }
        (objects, copier.transparent)
    }

    fn copy(&mut self, object: &Object) -> Object {
        match object {
            Object::Reference(id) => {
                let number = self.numbers.entry(*id).or_insert_with(|| {
                    self.queue.push(self.file.get_object(*id).unwrap_or(&Object::Null));
                    self.queue.len() as u32 - 1
                });
                Object::Reference((*number, 0))
            }
            Object::Array(objects) => objects.iter().map(|object| self.copy(object)).collect::<Vec<_>>().into(),
            Object::Dictionary(node)
                if ["Page", "Pages", "Catalog"].iter().any(|kind| node.has_type(kind.as_bytes())) =>
            {
                Object::Null
            }
            Object::Dictionary(dictionary) => self.copy_dictionary(dictionary).into(),
            Object::Stream(stream) => {
                let mut dictionary = stream.dict.clone();
                dictionary.remove(b"Length");
                if let Some(resources) = self.used_resources(stream) {
                    dictionary.set("Resources", resources);
                }
                Stream::new(self.copy_dictionary(&dictionary), stream.content.clone()).into()
            }
            _ => object.clone(),
        }
    }

    fn copy_dictionary(&mut self, dictionary: &Dictionary) -> Dictionary {
        let entries: BTreeMap<_, _> =
            dictionary.iter().filter(|(key, _)| !LEFT_OUT.contains(&key.as_slice())).collect();
        self.transparent |= entries.keys().any(|key| match (key.as_slice(), entry(self.file, dictionary, key)) {
            (b"CA" | b"ca", Some(alpha)) => alpha.as_float().is_ok_and(|alpha| alpha < 1.0),
            (b"SMask", Some(mask)) => matches!(mask, Object::Dictionary(_) | Object::Stream(_)),
            (b"BM", Some(Object::Name(mode))) => mode != b"Normal" && mode != b"Compatible",
            _ => false,
        });
        entries.into_iter().map(|(key, value)| (key.clone(), self.copy(value))).collect()
    }

    /// Pages often share their resources, and another page's may be the solution.
    fn used_resources(&self, stream: &Stream) -> Option<Dictionary> {
        let dictionary = |within, key: &[u8]| entry(self.file, within, key)?.as_dict().ok();
        let resources = dictionary(&stream.dict, b"Resources")?;
        let mut used = names_in(stream);
        // A form without resources of its own draws on these.
        let form = |name: &Vec<u8>| entry(self.file, dictionary(resources, b"XObject")?, name)?.as_stream().ok();
        let dependent = |form: &&Stream| !form.dict.has(b"Resources") && !form.dict.has(b"Width");
        used.extend(used.iter().filter_map(form).filter(dependent).flat_map(names_in).collect::<Vec<_>>());
        let kinds = ["ColorSpace", "ExtGState", "Font", "Pattern", "Properties", "Shading", "XObject"];
        let pruned = |kind: &'static str| {
            let named = dictionary(resources, kind.as_bytes())?.iter().filter(|(name, _)| used.contains(*name));
            Some((kind, Object::Dictionary(named.map(|(name, value)| (name.clone(), value.clone())).collect())))
        };
        Some(kinds.into_iter().filter_map(pruned).collect())
    }
}

/// Every word after a slash in a content stream.
fn names_in(stream: &Stream) -> BTreeSet<Vec<u8>> {
    let content = stream.get_plain_content_with_limit(STREAM_BYTES).unwrap_or_default();
    let name = |rest: &[u8]| {
        let mut bytes = rest.iter().copied().take_while(|byte| !b" \t\r\n\x0c\0()<>[]{}%".contains(byte));
        let digit = |byte: u8| char::from(byte).to_digit(16);
        let next = || match bytes.next()? {
            b'#' => Some((digit(bytes.next()?)? * 16 + digit(bytes.next()?)?) as u8),
            byte => Some(byte),
        };
        std::iter::from_fn(next).collect()
    };
    content.split(|&byte| byte == b'/').skip(1).map(name).collect()
}
