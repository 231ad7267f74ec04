//! Fits a layout folder that was written for an earlier release to the built-in templates that it lacks.
//!
//! Those may call components, pass arguments and fill blocks that the folder's files have never heard of.

use std::collections::BTreeMap;
use std::ops::Range;
use std::sync::Arc;

use crate::base::input::Source;

/// Templates by their file names.
pub(super) type Sources = BTreeMap<String, Arc<Source>>;

/// The documents that came after the first release, and the blocks and styles that they need of their frame.
const LATER_DOCUMENTS: [&str; 7] =
    ["erratum.tera", "paper-cover.tera", "blank.tera", "marking.tera", "standings.tera", "playoff.tera", "judge.tera"];
const BLOCKS: [&str; 3] = ["name", "footer", "body"];
const STYLES: [&str; 5] = ["small", "kicker", "masthead", "lead", "section"];
/// The parameters that components have gained since their release.
const LATER_PARAMETERS: [(&str, &str); 3] =
    [("facts", "padding = \"\""), ("list", "number_width = \"\""), ("list", "number_align = \"\"")];
/// A component that `sized` has replaced.
const GRAPHIC: &str = "{% component graphic(of, cell, min, turn = false) %}\
    {{ <sized of={of} cell={cell} min={min} text=\"\" turn={turn}/> }}{% endcomponent graphic %}";
/// No file of a layout has these names, which lack the extension.
const LENT_FRAME: &str = "built-in frame";
const LENT_COMPONENTS: &str = "built-in components";

/// The organiser's `own` templates over the built-in ones.
pub(super) fn completed(own: Sources, built_in: &Sources) -> Sources {
    let mut all = built_in.clone();
    all.extend(own.iter().map(|(name, source)| (name.clone(), with_later_parameters(source))));
    if !has_whole_frame(&all) {
        let text = |name: &str| built_in[name].text().trim_end();
        let mut frame = text("page.tera").to_owned();
        for included in ["measures.tera", "styles.tera"] {
            frame = frame.replace(&format!("{{% include \"{included}\" %}}"), text(included));
        }
        all.insert(LENT_FRAME.to_owned(), Source::new(LENT_FRAME, &frame));
        for name in LATER_DOCUMENTS.into_iter().filter(|name| !own.contains_key(*name)) {
            all.insert(name.to_owned(), Source::new(name, &text(name).replace("page.tera", LENT_FRAME)));
        }
    }
    let lacking = lacking_components(&all, built_in);
    all.insert(LENT_COMPONENTS.to_owned(), Source::new(LENT_COMPONENTS, &lacking));
    all
}

fn has_whole_frame(sources: &Sources) -> bool {
    let page = sources["page.tera"].text();
    let styles = if page.contains("styles.tera") { sources["styles.tera"].text() } else { "" };
    let has_block = |name: &&str| statements(page).any(|(words, _)| words == ["block", name]);
    let has_style = |name: &&str| [page, styles].iter().any(|text| text.contains(&format!("name=\"{name}\"")));
    BLOCKS.iter().all(has_block) && STYLES.iter().all(has_style)
}

/// The definitions of the built-in components that none of the `sources` has.
fn lacking_components(sources: &Sources, built_in: &Sources) -> String {
    let is_defined = |name: &str| sources.values().any(|source| opening_of(name, source.text()).is_some());
    let mut definitions = String::new();
    for text in built_in.values().map(|source| source.text()).chain([GRAPHIC]) {
        for (words, end) in statements(text) {
            if let ["endcomponent", name] = words
                && !is_defined(name)
                && let Some(opening) = opening_of(name, text)
            {
                definitions += &text[opening.start..end.end];
            }
        }
    }
    definitions
}

/// Adds them within their lines, so that messages still name the right one.
fn with_later_parameters(source: &Arc<Source>) -> Arc<Source> {
    let mut text = source.text().to_owned();
    for (component, parameter) in LATER_PARAMETERS {
        let name = parameter.split(' ').next().unwrap_or_default();
        if let Some(opening) = opening_of(component, &text)
            && !text[opening.clone()].contains(name)
            && let Some(bracket) = text[opening.clone()].find('(')
        {
            text.insert_str(opening.start + bracket + 1, &format!("{parameter}, "));
        }
    }
    if text == source.text() { source.clone() } else { Source::new(source.path(), &text) }
}

/// The place of the statement that starts a component's definition.
fn opening_of(component: &str, text: &str) -> Option<Range<usize>> {
    statements(text).find(|(words, _)| *words == ["component", component]).map(|(_, place)| place)
}

/// The first two words and the place of each `{% statement %}`.
fn statements(text: &str) -> impl Iterator<Item = ([&str; 2], Range<usize>)> {
    let mut start = 0;
    text.split_inclusive("%}").filter_map(move |stretch| {
        let (offset, end) = (start, start + stretch.len());
        start = end;
        let opening = stretch.rfind("{%")?;
        let is_separator = |character: char| !character.is_alphanumeric() && character != '_';
        let mut words = stretch[opening..].split(is_separator).filter(|word| !word.is_empty());
        Some(([words.next()?, words.next()?], offset + opening..end))
    })
}
