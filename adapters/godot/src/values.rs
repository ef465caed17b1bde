//! Godot's values as the kit's, and back.

use godot::prelude::*;
use seenby_color::{Rgba8, Srgb8};
use serde_json::Value;

pub fn color(value: impl Into<Rgba8>) -> Color {
    let [r, g, b, a] = value.into().channels();
    Color::from_rgba8(r, g, b, a)
}

pub fn codes_of(color: Color) -> Srgb8 {
    Srgb8([color.r8(), color.g8(), color.b8()])
}

pub fn rect(rect: Rect2) -> [f32; 4] {
    [rect.position.x, rect.position.y, rect.size.x, rect.size.y]
}

/// GDScript has no exceptions, so a call that can fail returns its cause, or nothing.
pub fn cause(result: Result<(), String>) -> GString {
    result.err().unwrap_or_default().as_str().into()
}

/// Godot's own JSON reader would make every number a float.
pub fn from_json(value: &Value) -> Variant {
    match value {
        Value::Null => Variant::nil(),
        Value::Bool(is_on) => is_on.to_variant(),
        Value::Number(number) => number.as_i64().unwrap_or_default().to_variant(),
        Value::String(text) => text.to_variant(),
        Value::Array(items) => items.iter().map(from_json).collect::<VarArray>().to_variant(),
        Value::Object(fields) => {
            let mut dictionary = VarDictionary::new();
            fields.iter().for_each(|(key, value)| dictionary.set(key.as_str(), &from_json(value)));
            dictionary.to_variant()
        }
    }
}

/// Options hold whole numbers, and a slider gives floats.
pub fn to_json(value: &Variant) -> Value {
    match value.get_type() {
        VariantType::NIL => Value::Null,
        VariantType::BOOL => value.to::<bool>().into(),
        VariantType::INT => value.to::<i64>().into(),
        VariantType::FLOAT => (value.to::<f64>().round() as i64).into(),
        VariantType::COLOR => codes_of(value.to()).to_string().into(),
        VariantType::VECTOR2I => value.to::<Vector2i>().to_array().into(),
        VariantType::ARRAY => value.to::<AnyArray>().iter_shared().map(|v| to_json(&v)).collect(),
        VariantType::DICTIONARY => (value.to::<AnyDictionary>().iter_shared())
            .map(|(key, value)| (key.to_string(), to_json(&value)))
            .collect(),
        _ => value.to_string().into(),
    }
}
