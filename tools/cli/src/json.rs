//! Building JSON values.

use serde_json::{Map, Value};

/// The fields of two objects, in order.
pub fn joined(first: Value, second: Value) -> Value {
    let fields = |value| if let Value::Object(fields) = value { fields } else { Map::new() };
    fields(first).into_iter().chain(fields(second)).collect()
}

/// The number as a person wrote it: 0.3 and 5, not 0.30000001192092896 and 5.0.
pub fn decimal(number: f32) -> Value {
    number.to_string().parse().unwrap_or_default()
}
