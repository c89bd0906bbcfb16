//! Recovers the valid entries of a save that has a damaged one.

use serde::{Deserialize, de::DeserializeOwned};
use serde_json::{Map, Value, json};

/// The parts of `damaged` that can be read as an `F`, laid over the empty file `blank`, and the
/// names of those that cannot.
pub fn salvage<F: DeserializeOwned>(
    damaged: Map<String, Value>,
    blank: &Value,
) -> (Value, Vec<String>) {
    let is_valid = |field: &str, value: &Value| {
        let mut file = blank.clone();
        file[field] = value.clone();
        <F as Deserialize>::deserialize(file).is_ok()
    };
    let (mut kept, mut lost) = (blank.clone(), Vec::new());
    for (field, mut value) in damaged {
        match &mut value {
            value if is_valid(&field, value) => {}
            Value::Array(entries) => {
                entries.retain(|entry| is_valid(&field, &json!([entry])));
                lost.push(format!("part of {field}"));
            }
            Value::Object(entries) if blank[&field] == json!({}) => entries.retain(|key, entry| {
                if is_valid(&field, &json!({key: entry})) {
                    return true;
                }
                lost.push(format!("{key} in {field}"));
                // A room whose turns cannot be played is still a room.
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
