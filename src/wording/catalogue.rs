//! A language's Fluent catalogue, and the functions that its messages can call.
//! `www/wording/catalogue.ts` gives the page the same functions.

use std::borrow::Cow;
use std::fmt;
use std::sync::{Arc, LazyLock};

use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::types::FluentType;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use intl_memoizer::{IntlLangMemoizer, concurrent};

use super::{Message, Value};

/// The tag and the files of each language that is compiled in.
const LANGUAGES: &[(&str, &[&str])] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// It is cheap to clone.
#[derive(Clone)]
pub struct Catalogue(Arc<FluentBundle<FluentResource>>);

/// A fault in the catalogue itself, which the project's checks keep out of a release.
#[derive(Debug, thiserror::Error)]
#[error("the catalogue is malformed")]
pub struct CatalogueError;

/// An argument that is put into words only once its message has chosen a form for it.
#[derive(Clone, Debug, PartialEq)]
struct Unworded(Catalogue, Value);

impl Catalogue {
    pub fn english() -> &'static Self {
        static ENGLISH: LazyLock<Catalogue> =
            LazyLock::new(|| Catalogue::built_in("en").expect("English is compiled in"));
        &ENGLISH
    }

    pub fn built_in_tags() -> impl Iterator<Item = &'static str> {
        LANGUAGES.iter().map(|(tag, _)| *tag)
    }

    pub fn built_in(tag: &str) -> Option<Self> {
        let (tag, files) = LANGUAGES
            .iter()
            .find(|(own, _)| own.eq_ignore_ascii_case(tag))?;
        Self::parse(tag, files.join("\n")).ok()
    }

    pub fn parse(tag: &str, source: String) -> Result<Self, CatalogueError> {
        let mut bundle = FluentBundle::new_concurrent(vec![tag.parse().or(Err(CatalogueError))?]);
        // The marks for right-to-left text would show in a terminal.
        bundle.set_use_isolating(false);
        let resource = FluentResource::try_new(source).or(Err(CatalogueError))?;
        bundle.add_resource(resource).or(Err(CatalogueError))?;
        for (name, function) in FUNCTIONS {
            let added = bundle.add_function(name, move |args, _| match args {
                [subject, FluentValue::String(option)] => function(subject, option),
                [subject] => function(subject, ""),
                _ => FluentValue::Error,
            });
            added.or(Err(CatalogueError))?;
        }
        Ok(Self(Arc::new(bundle)))
    }

    pub(super) fn is_english(&self) -> bool {
        self.0.locales.iter().any(|locale| locale.language == "en")
    }

    /// What the catalogue lacks is shown by its name, in braces.
    pub fn say(&self, message: &Message) -> String {
        match message.id.split_once('.') {
            Some((id, attribute)) => self.format(id, Some(attribute), &message.args),
            None => self.format(&message.id, None, &message.args),
        }
    }

    /// Without the attribute, it gives the message's value.
    fn format(&self, id: &str, attribute: Option<&str>, args: &[(&str, Value)]) -> String {
        let pattern = self.0.get_message(id).and_then(|message| {
            let attribute = attribute.and_then(|name| message.get_attribute(name));
            attribute.map(|own| own.value()).or(message.value())
        });
        let Some(pattern) = pattern else {
            return format!("{{{id}}}");
        };
        let args = FluentArgs::from_iter(
            args.iter()
                .map(|(name, value)| (*name, self.argument(value))),
        );
        (self.0.format_pattern(pattern, Some(&args), &mut Vec::new())).into_owned()
    }

    fn argument<'a>(&self, value: &'a Value) -> FluentValue<'a> {
        match value {
            Value::Text(text) => FluentValue::from(&**text),
            Value::Number(number) => number.into(),
            _ => self.unworded(value.clone()),
        }
    }

    fn unworded<'a>(&self, value: Value) -> FluentValue<'a> {
        FluentValue::Custom(Box::new(Unworded(self.clone(), value)))
    }

    fn word(&self, value: &Value, form: Option<&str>) -> String {
        match value {
            Value::Text(text) => text.to_string(),
            Value::Number(number) => number.to_string(),
            Value::Cell(cell) => {
                let [row, column] = [cell.row(), cell.col()].map(|at| at.saturating_add(1).into());
                self.format("cell", form, &[("row", row), ("column", column)])
            }
            Value::Message(message) if form.is_some() => {
                self.format(&message.id, form, &message.args)
            }
            Value::Message(message) => self.say(message),
            Value::List(members) => self.list("list-and", members),
        }
    }

    fn list(&self, id: &str, members: &[Value]) -> String {
        match members {
            [] => String::new(),
            [only] => self.word(only, None),
            [most @ .., last] => {
                let most = Value::List(most.into());
                self.format(id, None, &[("most", most), ("last", last.clone())])
            }
        }
    }
}

type Function = for<'a> fn(&FluentValue<'a>, &str) -> FluentValue<'a>;

const FUNCTIONS: [(&str, Function); 5] = [
    ("CAP", capitalised),
    ("COUNT", |subject, _| {
        let unworded = Unworded::of(subject);
        unworded.map_or(1, |own| own.members().len()).into()
    }),
    ("FORM", |subject, form| match Unworded::of(subject) {
        Some(Unworded(catalogue, Value::List(members))) => {
            let forms = members.iter().map(|each| catalogue.word(each, Some(form)));
            catalogue.unworded(forms.collect())
        }
        Some(Unworded(catalogue, value)) => catalogue.word(value, Some(form)).into(),
        None => subject.clone(),
    }),
    ("JOIN", |subject, joint| match Unworded::of(subject) {
        Some(own) => {
            let words = own.members().iter().map(|each| own.0.word(each, None));
            Vec::from_iter(words).join(joint).into()
        }
        None => subject.clone(),
    }),
    ("OR", |subject, _| match Unworded::of(subject) {
        Some(own) => own.0.list("list-or", own.members()).into(),
        None => subject.clone(),
    }),
];

/// A cell's short name, such as `r1c2`, stays as it is.
fn capitalised<'a>(subject: &FluentValue<'a>, _: &str) -> FluentValue<'a> {
    let text = match (subject, Unworded::of(subject)) {
        (FluentValue::String(text), _) => text.clone(),
        (_, Some(unworded)) => unworded.words(),
        _ => return subject.clone(),
    };
    let mut rest = text.chars();
    match rest.next() {
        Some(initial)
            if !rest
                .as_str()
                .starts_with(|next: char| next.is_ascii_digit()) =>
        {
            format!("{}{}", initial.to_uppercase(), rest.as_str()).into()
        }
        _ => text.into(),
    }
}

impl Unworded {
    fn of<'a>(value: &'a FluentValue) -> Option<&'a Self> {
        match value {
            FluentValue::Custom(custom) => (**custom).as_any().downcast_ref(),
            _ => None,
        }
    }

    /// What is no list counts as a list of one.
    fn members(&self) -> &[Value] {
        match &self.1 {
            Value::List(members) => members,
            only => std::slice::from_ref(only),
        }
    }

    fn words(&self) -> Cow<'static, str> {
        self.0.word(&self.1, None).into()
    }
}

impl FluentType for Unworded {
    fn duplicate(&self) -> Box<dyn FluentType + Send> {
        Box::new(self.clone())
    }

    fn as_string(&self, _: &IntlLangMemoizer) -> Cow<'static, str> {
        self.words()
    }

    fn as_string_threadsafe(&self, _: &concurrent::IntlLangMemoizer) -> Cow<'static, str> {
        self.words()
    }
}

impl PartialEq for Catalogue {
    fn eq(&self, other: &Self) -> bool {
        Arc::ptr_eq(&self.0, &other.0)
    }
}

impl fmt::Debug for Catalogue {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Catalogue").finish_non_exhaustive()
    }
}
