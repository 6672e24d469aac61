//! Each function's options. Their doc comments end up in the package's types.

use std::num::NonZeroU64;

use hexadoku::answer::Refusal;
use hexadoku::notation::Alphabet;
use hexadoku::{Level, Rules};
use serde::Deserialize;
use serde::de::DeserializeOwned;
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
    /// Such as `A-P`, `0-F`, `1-G`, `1-16` or `1-9`. By default it is recognised.
    #[tsify(optional, type = "string | undefined")]
    pub alphabet: Option<Alphabet>,
    /// They replace any named rules that the puzzle has.
    #[tsify(optional, type = "Rules[] | undefined")]
    pub rules: Option<Vec<Rules>>,
    /// It counts no further than this. The default is 1,000,000.
    #[tsify(optional, type = "number | undefined")]
    pub limit: Option<NonZeroU64>,
}

#[derive(Deserialize, Tsify)]
#[serde(deny_unknown_fields)]
pub struct GenerateOptions {
    /// The default is `medium`, or `easy` if that is out of reach.
    #[tsify(optional, type = r#"Exclude<Level, "extreme"> | undefined"#)]
    pub level: Option<Level>,
    /// A whole number. The same seed and options give the same puzzle. The default is random.
    #[tsify(optional, type = "number | undefined")]
    pub seed: Option<u64>,
    /// The cells in a row: 4, 6, 8, 9, 10, 12, 16 or 25. The default is 16.
    #[tsify(optional, type = "number | undefined")]
    pub size: Option<usize>,
    #[tsify(optional, type = "Rules[] | undefined")]
    pub rules: Option<Vec<Rules>>,
    /// Whether cages cover the board.
    #[tsify(optional, type = "boolean | undefined")]
    pub killer: Option<bool>,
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

/// Knuth's DLX1 format, or a row of 0s and 1s for each option.
#[derive(Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Format {
    Dlx,
    Matrix,
}

/// Tries each option alone first, because serde's message does not name the field.
pub fn read<T: DeserializeOwned>(options: &str) -> Result<T, Refusal> {
    let all: Map<String, Value> = serde_json::from_str(options).map_err(Refusal::new)?;
    for (name, value) in &all {
        let read = |value: &Value| T::deserialize(json!({ name: value }));
        // Every known option accepts null, so a failure here means an unknown name.
        if read(&Value::Null).is_err() {
            return Err(Refusal::new(format!("this function has no option {name}")));
        }
        read(value).map_err(|error| {
            Refusal::new(match wanted(name) {
                Some(wanted) => format!("the option {name} must be {wanted}"),
                None => format!("the option {name} cannot be used: {error}"),
            })
        })?;
    }
    T::deserialize(Value::Object(all)).map_err(Refusal::new)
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
