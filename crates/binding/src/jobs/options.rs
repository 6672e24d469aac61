//! The options that a program may give. Their doc comments end up in the package's types.

use std::num::NonZeroU64;

use hexadoku::answer::Refusal;
use hexadoku::exact_cover::Format;
use hexadoku::notation::Alphabet;
use hexadoku::{Level, Recipe, Rules, Size};
use serde::de::{DeserializeOwned, Error};
use serde::{Deserialize, Deserializer};
use serde_json::{Map, Value, json};
use tsify::Tsify;

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct PuzzleOptions {
    /// Such as `A-P`, `0-F`, `1-G`, `1-16` or `1-9`. By default it is recognised.
    #[tsify(optional, type = "string | undefined")]
    pub alphabet: Option<Alphabet>,
    /// They replace any named rules that the puzzle has.
    #[tsify(optional, type = "Rules[] | undefined")]
    pub rules: Option<Vec<Rules>>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct CountOptions {
    /// It counts no further than this. The default is 1,000,000.
    #[tsify(optional, type = "number | undefined")]
    pub limit: Option<NonZeroU64>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GenerateOptions {
    /// The default is `medium`, or `easy` if that is out of reach.
    #[tsify(optional, type = "Level | undefined")]
    pub level: Option<Level>,
    /// A whole number. The same seed and options give the same puzzle. The default is random.
    #[tsify(optional, type = "number | undefined")]
    pub seed: Option<u64>,
    /// The cells in a row: 4, 6, 8, 9, 10, 12, 16 or 25. The default is 16.
    #[tsify(optional, type = "number | undefined")]
    pub size: Option<usize>,
    /// A box's rows and columns, unless they are the usual ones. One row stands for no boxes.
    #[tsify(optional, type = "[number, number] | undefined")]
    pub boxes: Option<(usize, usize)>,
    #[tsify(optional, type = "Rules[] | undefined")]
    pub rules: Option<Vec<Rules>>,
    /// Whether cages cover the board.
    #[tsify(optional, type = "boolean | undefined")]
    pub killer: Option<bool>,
    /// The lines, dots or outside clues to draw.
    #[tsify(optional, type = "Motif | undefined")]
    pub figures: Option<hexadoku::Motif>,
    /// Whether irregular regions take the place of the boxes.
    #[tsify(optional, type = "boolean | undefined")]
    pub jigsaw: Option<bool>,
    /// Whether the pattern of clues has 180° rotational symmetry. The default is true.
    #[tsify(optional, type = "boolean | undefined")]
    pub symmetry: Option<bool>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct CoverOptions {
    /// How the problem is written. By default it is recognised.
    #[tsify(optional, type = "Format | undefined")]
    pub format: Option<Format>,
    /// It stops after this many solutions. By default it finds all.
    #[tsify(optional, type = "number | undefined")]
    pub limit: Option<NonZeroU64>,
    /// Whether to give only the number of solutions.
    #[tsify(optional, type = "boolean | undefined")]
    pub count: Option<bool>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct EstimateOptions {
    /// How the problem is written. By default it is recognised.
    #[tsify(optional, type = "Format | undefined")]
    pub format: Option<Format>,
}

impl GenerateOptions {
    pub fn recipe(self) -> Result<Recipe, Refusal> {
        let level = self.level.unwrap_or(Level::Medium);
        let mut recipe = Recipe::new(level, self.seed.unwrap_or_default())
            .with_rules(self.rules.unwrap_or_default());
        recipe.may_be_easier = self.level.is_none();
        recipe.size = (self.size.map_or(Some(Size::default()), Size::with_side))
            .ok_or_else(|| Refusal::new("the size must be 4, 6, 8, 9, 10, 12, 16 or 25"))?;
        recipe.boxes = self.boxes;
        recipe.is_killer = self.killer.unwrap_or(false);
        recipe.motif = self.figures;
        recipe.is_jigsaw = self.jigsaw.unwrap_or(false);
        recipe.is_symmetric = self.symmetry.unwrap_or(true);
        Ok(recipe)
    }
}

/// Tries each option alone first, because serde's message does not name the field.
pub fn read<'de, D: Deserializer<'de>, T: DeserializeOwned>(source: D) -> Result<T, D::Error> {
    let mut all = Map::deserialize(source)?;
    // From 2⁵³ up, a whole number arrives as a float.
    for value in all.values_mut() {
        if let Some(Ok(whole)) = value
            .as_f64()
            .map(|number| number.to_string().parse::<u64>())
        {
            *value = whole.into();
        }
    }
    for (name, value) in &all {
        let read = |value: &Value| T::deserialize(json!({ name: value }));
        let Err(error) = read(value) else { continue };
        let fault = match wanted(name) {
            // Every known option accepts null, so a failure here means an unknown name.
            _ if read(&Value::Null).is_err() => format!("this function has no option {name}"),
            Some(wanted) => format!("the option {name} must be {wanted}"),
            None => format!("the option {name} cannot be used: {error}"),
        };
        return Err(Error::custom(fault));
    }
    T::deserialize(Value::Object(all)).map_err(Error::custom)
}

/// What an option must be, in plain words, where serde's message would name a Rust type.
fn wanted(name: &str) -> Option<&'static str> {
    match name {
        "limit" => Some("a whole number above 0"),
        "seed" | "size" => Some("a whole number"),
        "level" => Some("easy, medium, hard or expert"),
        _ => None,
    }
}
