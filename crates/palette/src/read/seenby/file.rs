//! The tables and keys of seenby's TOML, which are also its schema.

use schemars::JsonSchema;
use seenby_color::{Metric, Model, Vision};
use serde::Deserialize;
use toml::Spanned;

use crate::Palette;

pub(super) type Number = Spanned<f64>;
/// Colors by name, or whole groups.
pub(super) type Names = Spanned<Vec<Spanned<String>>>;

/// A palette, with its floors and limits.
#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(rename = "Palette", !default, transform = only_colors_required)]
pub(super) struct File {
    #[schemars(with = "Group")]
    pub colors: (),
    pub measure: MeasureTable,
    #[schemars(with = "Vec<Apart>")]
    pub apart: Vec<Spanned<Apart>>,
    #[schemars(with = "Vec<Contrast>")]
    pub contrast: Vec<Spanned<Contrast>>,
    #[schemars(with = "Vec<Least>")]
    pub lightness: Vec<Spanned<Least>>,
    #[schemars(with = "Vec<Least>")]
    pub luminance: Vec<Spanned<Least>>,
    pub cued: Vec<Cued>,
    pub fix: Limits,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(!default, transform = |schema: &mut schemars::Schema| _ = schema.remove("required"))]
pub(super) struct MeasureTable {
    pub metric: Metric,
    pub model: Option<Model>,
    pub sees: Vec<Vision>,
    #[schemars(with = "Vec<f64>")]
    pub severities: Vec<Number>,
    #[schemars(with = "Option<String>")]
    pub background: Option<Spanned<String>>,
    #[schemars(with = "Option<Vec<String>>")]
    pub text: Option<Names>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Apart {
    #[schemars(with = "Vec<String>")]
    pub colors: Names,
    #[schemars(with = "Option<Vec<String>>")]
    pub from: Option<Names>,
    #[schemars(with = "f64")]
    pub at_least: Number,
    #[schemars(with = "Option<f64>")]
    pub typical_at_least: Option<Number>,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Contrast {
    #[schemars(with = "Vec<String>")]
    pub colors: Names,
    #[schemars(with = "String")]
    pub against: Spanned<String>,
    #[schemars(with = "f64")]
    pub at_least: Number,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Least {
    #[schemars(with = "Vec<String>")]
    pub colors: Names,
    #[schemars(with = "f64")]
    pub at_least: Number,
}

#[derive(Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub(super) struct Cued {
    #[schemars(with = "Vec<String>")]
    pub colors: Names,
    #[schemars(with = "Option<Vec<String>>")]
    pub from: Option<Names>,
}

#[derive(Default, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
#[schemars(!default)]
pub(super) struct Limits {
    #[schemars(with = "Option<Vec<String>>")]
    pub locked: Option<Names>,
    #[schemars(with = "Option<f64>")]
    pub max_mean_drift: Option<Number>,
    #[schemars(with = "Option<f64>")]
    pub max_hue_turn: Option<Number>,
}

/// Colors, and groups of them, by name.
#[derive(JsonSchema)]
#[expect(dead_code, reason = "`collect` reads the colors, and this only describes them")]
pub(super) struct Group(std::collections::BTreeMap<String, Member>);

#[derive(JsonSchema)]
#[serde(untagged)]
#[expect(dead_code, reason = "as for `Group`")]
pub(super) enum Member {
    Color(String),
    Group(Group),
}

fn only_colors_required(schema: &mut schemars::Schema) {
    schema.insert("required".into(), ["colors"].into());
}

impl Palette {
    /// The JSON Schema of seenby's TOML.
    pub fn schema() -> schemars::Schema {
        schemars::schema_for!(File)
    }
}
