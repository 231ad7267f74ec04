//! How a script's puzzles are read from Penpa+: by the looks that its header gives, unless `[penpa]` says otherwise.

use crate::base::diagnostic::Result;
use crate::base::input::{Table, Value};
use crate::puzzle::board::syntax::plain_spelling;
use crate::puzzle::data::FieldKind;
use crate::puzzle::links::penpa::words::{self, ReadClue};
use crate::puzzle::links::penpa::{Described, Drawn, Form as AnswerForm, Reading, Sought};
use crate::puzzle::rules::{Header, HeaderField, Places};
use crate::puzzle::sketch::{Form, Look};

const CLUES: [(&str, ReadClue); 10] = [
    ("plain", words::plain),
    ("circled", words::circled),
    ("black-cells", words::block),
    ("on-shade", words::on_shade),
    ("any-circle", words::any_circle),
    ("arrows", words::arrow_clue),
    ("tapa", words::tapa),
    ("compass", words::compass),
    ("sums", words::sums),
    ("fractions", words::fraction),
];

const ANSWERS: [(&str, AnswerForm); 8] = [
    ("shading", AnswerForm::Cells(words::shaded)),
    ("objects", AnswerForm::Cells(words::object)),
    ("values", AnswerForm::Cells(words::value)),
    ("borders", AnswerForm::Borders),
    ("loop", AnswerForm::Loop),
    ("fence", AnswerForm::Fence),
    ("lines", AnswerForm::Paths),
    ("none", AnswerForm::Other),
];

fn entries(header: &Header) -> Result<Option<&Table>> {
    let Some(table) = header.table.get("penpa").map(Value::table).transpose()? else { return Ok(None) };
    if let Some(unknown) = table.unknown_fields(&["clues", "answer", "framed", "looks"]).pop() {
        return Err(unknown);
    }
    if let Some(looks) = table.get("looks") {
        let names: Vec<&str> = header.fields.iter().map(|field| field.spec.name.as_str()).collect();
        looks.table()?.unknown_fields(&names).pop().map_or(Ok(()), Err)?;
    }
    Ok(Some(table))
}

/// The reading of its base, as `[penpa]` changes it.
pub(super) fn reading(header: &Header, mut reading: Reading) -> Result<Reading> {
    let Some(table) = entries(header)? else { return Ok(reading) };
    if let Some(clues) = table.get("clues") {
        reading = reading.clues(clues.one_of(&CLUES)?);
    }
    if let Some(answer) = table.get("answer") {
        reading = reading.answer(answer.one_of(&ANSWERS)?);
    }
    if table.get("framed").map_or(Ok(false), Value::boolean)? {
        reading = reading.framed();
    }
    Ok(reading)
}

/// The fields that can be found by their looks.
pub(super) fn described(header: &'static Header) -> Result<Vec<Described<'static>>> {
    let (table, mut fields) = (entries(header)?, Vec::new());
    for field in &header.fields {
        let name = field.spec.name.as_str();
        let own_look = table.and_then(|table| table.find(&["looks", name]));
        let found = match field.spec.kind {
            _ if name == "grid" && own_look.is_none() && table.is_some_and(|table| table.get("clues").is_some()) => {
                None
            }
            _ if name == "grid" => {
                let mut sought = own_look.or(header.table.get("symbols")).map_or(Ok(Vec::new()), by_token)?;
                sought.push(Sought { sign: String::new(), looks: Vec::new(), text: String::new() });
                Some((Drawn::Marks(Some(1)), sought))
            }
            FieldKind::CellLists => own_look.or(field.look.as_ref()).map_or(Ok(None), |look| of_list(field, look))?,
            _ => None,
        };
        let allows = move |token: &str| match &field.tokens {
            Some(patterns) => patterns.allow(&plain_spelling(token)),
            None => token.is_empty() != (name == "grid"),
        };
        fields.extend(found.map(|(drawn, sought)| Described { name, drawn, sought, allows: Box::new(allows) }));
    }
    Ok(fields)
}

fn of_list(field: &HeaderField, look: &Value) -> Result<Option<(Drawn, Vec<Sought>)>> {
    let cells = match field.places {
        Places::EachCell => Some(1),
        Places::Edge => Some(2),
        Places::Corner => Some(4),
        Places::Point => None,
        // No shape tells which of its two cells comes first.
        Places::Step => return Ok(None),
        Places::List | Places::Cells | Places::Line | Places::TwoWayLine | Places::WindingLine => {
            return spanning(field, look);
        }
    };
    Ok(Some((Drawn::Marks(cells), by_token(look)?)))
}

fn spanning(field: &HeaderField, look: &Value) -> Result<Option<(Drawn, Vec<Sought>)>> {
    if look.table().is_ok() {
        return Ok(None);
    }
    let (mut whole, mut first, mut ends) = (Vec::new(), Vec::new(), Vec::new());
    for item in look.items() {
        let (part, words) = match item.word()?.split_once(' ') {
            Some(("first", words)) => (&mut first, words),
            Some(("ends", words)) => (&mut ends, words),
            Some(("last", _)) => return Ok(None),
            _ => (&mut whole, item.word()?),
        };
        part.push(parse(words, item)?);
    }
    let forms = |looks: &[Look]| Vec::from_iter(looks.iter().map(|look| look.form));
    let drawn = match (&forms(&whole)[..], &forms(&first)[..]) {
        ([Form::Line], [Form::Circle]) => Drawn::Thermometer,
        ([Form::Arrow], [Form::Circle]) => Drawn::Arrow,
        // A plain line does not show where it starts.
        ([Form::Line], []) if matches!(field.places, Places::TwoWayLine | Places::WindingLine) => Drawn::Line,
        ([Form::Cage], []) => Drawn::Cage,
        ([Form::Shade], []) if field.places == Places::Cells => Drawn::Area,
        _ => return Ok(None),
    };
    let ends = (!ends.is_empty()).then(|| Sought { sign: String::new(), looks: ends, text: String::new() });
    Ok(Some((drawn, Vec::from_iter(ends))))
}

/// Shapes, or a table of them by token.
fn by_token(look: &Value) -> Result<Vec<Sought>> {
    let named: Vec<(&str, &Value)> = match look.table() {
        Ok(table) => table.values().map(|value| (value.name.as_str(), value)).collect(),
        Err(_) => vec![("", look)],
    };
    let mut all = Vec::new();
    for (name, value) in named {
        let sign = if ["number", "none", "other"].contains(&name) { String::new() } else { plain_spelling(name) };
        let mut sought = Sought { sign, looks: Vec::new(), text: String::new() };
        for item in value.items() {
            let (words, text) = item.word()?.split_once(':').unwrap_or((item.word()?, ""));
            sought.looks.push(parse(words, item)?);
            sought.text += text.trim();
        }
        // A sign that is only printed as text is found as any text is.
        if !sought.text.is_empty() || sought.looks.iter().any(|look| look.form != Form::Text) || sought.sign.is_empty()
        {
            all.push(sought);
        }
    }
    Ok(all)
}

fn parse(words: &str, value: &Value) -> Result<Look> {
    Look::parse(words.to_ascii_lowercase().split_whitespace()).map_err(|fault| fault.at(&value.span))
}
