//! Recovers the valid entries of a save that has a damaged one.

use serde_json::{Map, Value, json};

use super::Stored;

pub struct Salvaged<F> {
    pub file: F,
    /// The names of the parts that were left out.
    pub lost: Vec<String>,
}

/// Copies each valid part of `text` onto a blank file. `None` if `T` is of use only as a whole, or
/// `text` is not a JSON object.
pub fn salvage<T: Stored>(text: &str) -> Option<Salvaged<T::File>> {
    let blank = serde_json::to_value(T::blank_file()?).ok()?;
    let damaged: Map<String, Value> = serde_json::from_str(text).ok()?;
    let is_valid = |field: &str, value: &Value| {
        let mut file = blank.clone();
        file[field] = value.clone();
        serde_json::from_value::<T::File>(file).is_ok()
    };
    let mut kept = blank.clone();
    let mut lost = Vec::new();
    for (field, mut value) in damaged {
        match &mut value {
            value if is_valid(&field, value) => {}
            Value::Array(entries) => {
                entries.retain(|entry| is_valid(&field, &json!([entry])));
                lost.push(format!("part of {field}"));
            }
            // A field that is an empty object by default is a map, whose entries stand alone.
            Value::Object(entries) if blank[&field] == json!({}) => entries.retain(|key, entry| {
                if is_valid(&field, &json!({key: entry})) {
                    return true;
                }
                lost.push(format!("{key} in {field}"));
                // A Heist room whose turns cannot be replayed is kept without its turns.
                if let Some(turns) = entry.get_mut("turns") {
                    *turns = "".into();
                }
                is_valid(&field, &json!({key: entry}))
            }),
            _ => lost.push(field.clone()),
        }
        if is_valid(&field, &value) {
            kept[field] = value;
        }
    }
    Some(Salvaged { file: serde_json::from_value(kept).ok()?, lost })
}
