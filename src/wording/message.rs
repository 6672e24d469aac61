//! What there is to say, before it has a language.

use std::borrow::Cow;
use std::fmt;
use std::sync::Arc;

use serde::ser::SerializeStruct;
use serde::{Serialize, Serializer};

use super::Catalogue;
use crate::board::{Cell, Size};
use crate::notation::Alphabet;

/// Makes a [`Message`]: `message!("hint-look-at", place = names.house(3))`. An argument that is
/// named like its variable can stand alone. The id may be a format string, to pick one of a family.
#[doc(hidden)]
#[macro_export]
macro_rules! message {
    ($id:literal $(, $name:ident $(= $value:expr)?)* $(,)?) => {
        $crate::wording::Message::new(
            format_args!($id),
            vec![$((stringify!($name), $crate::message!(@value $name $($value)?))),*],
        )
    };
    (@value $name:ident) => { $crate::wording::Value::from($name) };
    (@value $name:ident $value:expr) => { $crate::wording::Value::from($value) };
}

/// The id of a message in the catalogues, and its arguments. `Display` gives it in English.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub struct Message {
    /// An attribute follows a dot, as in `x-wing.about`.
    #[cfg_attr(feature = "typescript", tsify(type = "string"))]
    pub(super) id: Cow<'static, str>,
    #[serde(serialize_with = "as_fields")]
    #[cfg_attr(feature = "typescript", tsify(type = "{ [name: string]: Value }"))]
    pub(super) args: Vec<(&'static str, Value)>,
}

/// An argument of a message. It is cheap to clone.
#[derive(Clone, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub enum Value {
    /// The same in every language: a symbol, say, or a user's own text.
    Text(#[cfg_attr(feature = "typescript", tsify(type = "string"))] Arc<str>),
    Number(#[cfg_attr(feature = "typescript", tsify(type = "number"))] i64),
    Cell(
        #[serde(serialize_with = "counted_from_one")]
        #[cfg_attr(
            feature = "typescript",
            tsify(type = "{ row: number; column: number }")
        )]
        Cell,
    ),
    /// A noun phrase such as a house's name, or a whole sentence.
    Message(#[cfg_attr(feature = "typescript", tsify(type = "Message"))] Arc<Message>),
    List(#[cfg_attr(feature = "typescript", tsify(type = "Value[]"))] Arc<[Value]>),
}

impl Message {
    pub fn new(id: fmt::Arguments, args: Vec<(&'static str, Value)>) -> Self {
        let id = id.as_str().map_or_else(|| id.to_string().into(), Cow::from);
        Self { id, args }
    }

    /// Whole sentences, one after another.
    pub fn passage(sentences: impl IntoIterator<Item = Self>) -> Self {
        match <[Self; 1]>::try_from(Vec::from_iter(sentences)) {
            Ok([only]) => only,
            Err(all) => message!("passage", sentences = Value::from_iter(all)),
        }
    }

    pub fn id(&self) -> &str {
        &self.id
    }
}

impl fmt::Display for Message {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&Catalogue::english().say(self))
    }
}

/// A map would reach JavaScript as a `Map`, and a struct reaches it as a plain object.
fn as_fields<S: Serializer>(
    args: &[(&'static str, Value)],
    serializer: S,
) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Arguments", args.len())?;
    for (name, value) in args {
        fields.serialize_field(name, value)?;
    }
    fields.end()
}

fn counted_from_one<S: Serializer>(cell: &Cell, serializer: S) -> Result<S::Ok, S::Error> {
    let mut fields = serializer.serialize_struct("Cell", 2)?;
    fields.serialize_field("row", &cell.row().saturating_add(1))?;
    fields.serialize_field("column", &cell.col().saturating_add(1))?;
    fields.end()
}

impl From<&str> for Value {
    fn from(text: &str) -> Self {
        Self::Text(text.into())
    }
}

impl From<String> for Value {
    fn from(text: String) -> Self {
        Self::Text(text.into())
    }
}

impl From<usize> for Value {
    fn from(number: usize) -> Self {
        Self::from(number as u64)
    }
}

impl From<u64> for Value {
    fn from(number: u64) -> Self {
        Self::Number(number.try_into().unwrap_or(i64::MAX))
    }
}

impl From<isize> for Value {
    fn from(number: isize) -> Self {
        Self::Number(number as i64)
    }
}

/// For a selector, whose variants are `[yes]` and `[no]`.
impl From<bool> for Value {
    fn from(is_so: bool) -> Self {
        Self::from(if is_so { "yes" } else { "no" })
    }
}

impl From<Cell> for Value {
    fn from(cell: Cell) -> Self {
        Self::Cell(cell)
    }
}

impl From<Size> for Value {
    fn from(size: Size) -> Self {
        size.to_string().into()
    }
}

impl From<Alphabet> for Value {
    fn from(alphabet: Alphabet) -> Self {
        alphabet.to_string().into()
    }
}

impl From<Message> for Value {
    fn from(message: Message) -> Self {
        Self::Message(message.into())
    }
}

impl<T: Into<Value>> FromIterator<T> for Value {
    fn from_iter<I: IntoIterator<Item = T>>(members: I) -> Self {
        Self::List(members.into_iter().map(Into::into).collect())
    }
}
