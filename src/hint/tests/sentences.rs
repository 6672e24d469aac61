//! Reads a step's messages as the page gets them, and tells what they say about the board. It
//! knows nothing of the step's reason.

use serde_json::Value;

use crate::board::{Candidate, Shape};
use crate::wording::Message;

/// The arguments that hold symbols, sets or ways. Others, such as `links`, only look alike.
const OF_SYMBOLS: &str =
    "symbol symbols lost forced these those wanted members left gone sets ways choices";

/// What a message or one of its arguments names.
#[derive(Clone, Default)]
pub struct Named {
    /// One by one, or as the cells of a house or a cage.
    pub cells: Vec<usize>,
    pub symbols: Vec<usize>,
}

pub struct Sentence<'a> {
    pub id: String,
    args: Value,
    shape: &'a Shape,
}

impl<'a> Sentence<'a> {
    /// The sentences of messages whose symbols are numbers.
    pub fn all(messages: &[&Message], shape: &'a Shape) -> Vec<Self> {
        let each = messages.iter().map(|each| serde_json::json!(each));
        each.flat_map(|each| Self::split(&each, shape)).collect()
    }

    fn split(message: &Value, shape: &'a Shape) -> Vec<Self> {
        let (id, args) = (message["id"].as_str().unwrap(), message["args"].clone());
        let id = id.trim_start_matches("hint-").to_owned();
        match args["sentences"].as_array() {
            Some(all) => Vec::from_iter(all.iter().flat_map(|each| Self::split(each, shape))),
            None => vec![Self { id, args, shape }],
        }
    }

    pub fn is(&self, ids: &str) -> bool {
        ids.split_whitespace().any(|id| id == self.id)
    }

    /// The kind of a house that it speaks of without naming it.
    pub fn kind(&self) -> Option<&str> {
        self.args["kind"].as_str().filter(|&kind| kind != "other")
    }

    pub fn named(&self) -> Named {
        self.named_by(|_| true)
    }

    pub fn argument(&self, names: &str) -> Named {
        self.named_by(|name| names.split(' ').any(|each| each == name))
    }

    /// Each of the cells with each of the symbols.
    pub fn candidates(&self, cells: &str, symbols: &str) -> Vec<Candidate> {
        product(&self.argument(cells).cells, &self.argument(symbols).symbols)
    }

    fn named_by(&self, is_wanted: impl Fn(&str) -> bool) -> Named {
        let mut named = Named::default();
        let args = self.args.as_object().unwrap().iter();
        for (name, value) in args.filter(|(name, _)| is_wanted(name)) {
            self.gather(name, value, &mut named);
        }
        named
    }

    fn gather(&self, name: &str, value: &Value, named: &mut Named) {
        let (shape, args) = (self.shape, &value["args"]);
        match (value, value["id"].as_str()) {
            (Value::Array(all), _) => all.iter().for_each(|each| self.gather(name, each, named)),
            (Value::String(text), _) if OF_SYMBOLS.split(' ').any(|each| each == name) => {
                let numbers = text.split(['+', '−']).map(str::parse::<usize>);
                named.symbols.extend(numbers.map(|each| each.unwrap() - 1));
            }
            (Value::Object(_), None) => named.cells.push(self.cell(value)),
            // A figure is drawn on the board anyway.
            (_, Some(id)) if id.starts_with("figure-") => {}
            (_, Some("cage-with-sum")) => {
                let cage = shape.cage_of(self.cell(&args["cell"])).unwrap();
                named.cells.extend(&shape.cages()[cage].cells);
            }
            (_, Some(id)) if id.starts_with("house") => {
                let houses = (0..shape.houses().len()).filter(|&house| self.names(value, house));
                let cells = Vec::from_iter(houses.flat_map(|house| &shape.houses()[house]));
                assert!(!cells.is_empty(), "{value}");
                named.cells.extend(cells);
            }
            (_, Some(_)) => {
                for (name, value) in args.as_object().unwrap() {
                    self.gather(name, value, named);
                }
            }
            _ => {}
        }
    }

    fn cell(&self, cell: &Value) -> usize {
        let [row, column] = ["row", "column"].map(|key| cell[key].as_u64().unwrap() as usize - 1);
        row * self.shape.size().side() + column
    }

    /// Whether the name of one house or more covers this one.
    fn names(&self, name: &Value, house: usize) -> bool {
        let (shape, args) = (self.shape, &name["args"]);
        let (kind, number) = (shape.kind_of(house).name(), shape.number_of(house) as u64);
        let is_number = |value: &Value| value.as_u64() == Some(number);
        let range = ["first", "last"].map(|end| args["numbers"]["args"][end].as_u64());
        match name["id"].as_str().unwrap().trim_start_matches("house-") {
            "houses" if args["kind"] != kind => false,
            "houses" => match args["numbers"].as_array() {
                Some(numbers) => numbers.iter().any(is_number),
                None => (range[0]..=range[1]).contains(&Some(number)),
            },
            "diagonal" => kind == "diagonal",
            "falling-diagonal" => kind == "diagonal" && shape.houses()[house].contains(&0),
            "rising-diagonal" => kind == "diagonal" && !shape.houses()[house].contains(&0),
            own => own == kind && is_number(&args["number"]),
        }
    }

    /// What it rules out in so many words. Where it names no cells, it is about the `blanks`.
    pub fn ruled_out(&self, blanks: &[usize]) -> Vec<Candidate> {
        let all_but = |cells: &[usize], symbols: &str| {
            let kept = self.argument(symbols).symbols;
            let others = (0..self.shape.size().side()).filter(|each| !kept.contains(each));
            let is_a_count = kept.is_empty();
            product(cells, &Vec::from_iter(others.filter(|_| !is_a_count)))
        };
        match self.id.as_str() {
            "removed" | "suppose-not" | "then-not" | "inner-chain" | "partner-lacks" => {
                self.candidates("cell cells", "symbol symbols")
            }
            "then-symbol" | "no-symbol-left" => self.candidates("cell", "gone"),
            "then-place" | "no-place-left" => self.candidates("gone", "symbol"),
            "wing" => self.candidates("other", "lost"),
            "cells-lack" | "sets-lack" | "in-no-set" => {
                product(blanks, &self.argument("symbols").symbols)
            }
            "narrowed" | "candidates" | "blocking-cell" | "naked-subset" | "leaves-set"
            | "then-naked-subset" | "then-hidden-subset" | "then-cage-needs" | "then-must-be"
            | "likewise" => {
                let cells = if self.is("leaves-set") {
                    "set"
                } else {
                    "cell cells"
                };
                all_but(&self.argument(cells).cells, "symbols")
            }
            "blocking-cage" => all_but(&self.argument("cage").cells, "sets"),
            "cage-sets" | "rest-sets" | "leaves-sets" | "ways" | "cells-have" => {
                all_but(blanks, "sets ways symbols")
            }
            _ => Vec::new(),
        }
    }

    /// Whether it is about the candidate. Where it names no cells, it is about the `blanks`.
    pub fn is_about(&self, Candidate { cell, symbol }: Candidate, blanks: &[usize]) -> bool {
        // These speak of all the candidates of some cells, and list none.
        let of_blanks = "sets-do-not-fit rest-would-not-fit extremes no-way";
        let of_own_cells = "rectangle-corner rectangle-pair partner-lacks";
        let Named { cells, symbols } = self.named();
        let is_there = if cells.is_empty() { blanks } else { &cells }.contains(&cell);
        self.is(of_blanks) && blanks.contains(&cell)
            || is_there && (symbols.contains(&symbol) || self.is(of_own_cells))
    }

    /// The labels of the links that it cites.
    pub fn citations(&self) -> Vec<String> {
        let lost = self.args["gone"].as_array().into_iter().flatten();
        let lists = lost.map(|each| &each["args"]).chain([&self.args]);
        let labels = lists.filter_map(|args| args["links"].as_array()).flatten();
        Vec::from_iter(labels.map(|label| label.to_string().replace('"', "")))
    }
}

pub fn product(cells: &[usize], symbols: &[usize]) -> Vec<Candidate> {
    let in_cell = |&cell| {
        symbols
            .iter()
            .map(move |&symbol| Candidate { cell, symbol })
    };
    cells.iter().flat_map(in_cell).collect()
}
