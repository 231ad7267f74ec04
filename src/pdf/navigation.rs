//! Bookmarks and links.

use std::sync::Arc;

use lopdf::{Object, ObjectId, dictionary, text_string};

use crate::figure::Rect;
use crate::typeset::{Document, Item, Page};

/// The room that a reader shows above a bookmark's place.
const HEADROOM: f32 = 12.0;

pub fn add(file: &mut lopdf::Document, ids: &[ObjectId], document: &Document) -> lopdf::Result<()> {
    let height = document.size.y;
    let mut bookmarks = Vec::new();
    for (&id, page) in ids.iter().zip(&document.pages) {
        for (at, item) in page {
            if let Item::Bookmark(title) = item {
                let top = (height - at.y + HEADROOM).round();
                bookmarks.push((&**title, vec![id.into(), "XYZ".into(), Object::Null, top.into(), Object::Null]));
            }
        }
        let mut annotations: Vec<Object> = Vec::new();
        for (area, address) in links(page) {
            annotations.push(file.add_object(link(area, address, height)).into());
        }
        if !annotations.is_empty() {
            file.get_dictionary_mut(id)?.set("Annots", annotations);
        }
    }
    outline(file, bookmarks)
}

/// The links of a page, with the words of one link on one line joined.
fn links(page: &Page) -> Vec<(Rect, &Arc<str>)> {
    let mut links: Vec<(Rect, &Arc<str>)> = Vec::new();
    for (at, item) in page {
        let Item::Link { size, address } = item else { continue };
        match links.last_mut() {
            Some((area, last)) if Arc::ptr_eq(last, address) && area.min.y == at.y => {
                *area = area.including(*at + *size)
            }
            _ => links.push((Rect { min: *at, max: *at + *size }, address)),
        }
    }
    links
}

fn link(area: Rect, address: &str, height: f32) -> lopdf::Dictionary {
    let escape = |byte: u8| if byte.is_ascii_graphic() { char::from(byte).to_string() } else { format!("%{byte:02X}") };
    let address: String = address.bytes().map(escape).collect();
    dictionary! {
        "Type" => "Annot",
        "Subtype" => "Link",
        "Rect" => [area.min.x, height - area.max.y, area.max.x, height - area.min.y].map(Object::Real).to_vec(),
        "Border" => vec![Object::Integer(0); 3],
        "A" => dictionary! { "S" => "URI", "URI" => Object::string_literal(address) },
    }
}

fn outline(file: &mut lopdf::Document, bookmarks: Vec<(&str, Vec<Object>)>) -> lopdf::Result<()> {
    let mut ids = Vec::new();
    for _ in &bookmarks {
        ids.push(file.new_object_id());
    }
    let (Some(&first), Some(&last)) = (ids.first(), ids.last()) else { return Ok(()) };
    let root = file.add_object(
        dictionary! { "Type" => "Outlines", "First" => first, "Last" => last, "Count" => ids.len() as i64 },
    );
    for (index, (title, destination)) in bookmarks.into_iter().enumerate() {
        let mut entry = dictionary! { "Title" => text_string(title), "Parent" => root, "Dest" => destination };
        for (key, neighbour) in [("Prev", ids[..index].last()), ("Next", ids.get(index + 1))] {
            if let Some(&id) = neighbour {
                entry.set(key, id);
            }
        }
        file.set_object(ids[index], entry);
    }
    let catalog = file.catalog_mut()?;
    catalog.set("Outlines", root);
    catalog.set("PageMode", "UseOutlines");
    Ok(())
}
