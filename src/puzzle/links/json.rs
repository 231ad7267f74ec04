//! The values in the JSON of a link, as its editor understands them.

use serde_json::Value;

/// The editors write a number as a number or as a text.
pub fn text(value: &Value) -> Option<String> {
    match value {
        Value::Number(number) => Some(number.to_string()),
        Value::String(text) if !text.trim().is_empty() => Some(text.trim().to_owned()),
        _ => None,
    }
}

pub fn number(value: &Value) -> Option<f32> {
    text(value)?.parse().ok().filter(|number: &f32| number.is_finite())
}

pub fn whole_number(value: &Value) -> Option<usize> {
    text(value)?.parse::<u32>().ok().map(|number| number as usize)
}

/// Anything but a list has none.
pub fn items(value: &Value) -> &[Value] {
    value.as_array().map_or(&[], Vec::as_slice)
}

/// The names and values of an object, without those that are not set.
pub fn entries(value: &Value) -> impl Iterator<Item = (&str, &Value)> {
    value.as_object().into_iter().flatten().map(|(name, value)| (name.as_str(), value)).filter(|entry| is_set(entry.1))
}

pub fn is_set(value: &Value) -> bool {
    match value {
        Value::Null | Value::Bool(false) => false,
        Value::Array(items) => !items.is_empty(),
        Value::Number(number) => number.as_f64() != Some(0.0),
        Value::String(text) => !text.is_empty(),
        _ => true,
    }
}
