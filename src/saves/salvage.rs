//! Recovers the valid entries of a save that has a damaged one.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

/// Copies each valid part of `damaged` onto `blank`, the default contents of a file of type `F`.
/// Returns the result, and the names of the parts that were lost.
pub fn salvage<F: DeserializeOwned>(
    damaged: Map<String, Value>,
    blank: &Value,
) -> (Value, Vec<String>) {
    let is_valid = |field: &str, value: &Value| {
        let mut file = blank.clone();
        file[field] = value.clone();
        <F as Deserialize>::deserialize(file).is_ok()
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
    (kept, lost)
}
