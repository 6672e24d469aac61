//! TypeScript's names for the library's own types, where they cross the boundary as they are.
//! What each field means is told at the original.

mod game;
mod hint;
mod mirror;
mod watch;

use wasm_bindgen::prelude::*;

/// These cross as text: a grid as one line with its rules, and an alphabet or a rule as its name.
#[wasm_bindgen(typescript_custom_section)]
const TEXT_TYPES: &str = "export type Grid = string;
export type Alphabet = string;
export type Rules = string;
export type Regions = string;
export type Progress = string;";

/// A candidate crosses as the indices of its cell and its symbol.
#[wasm_bindgen(typescript_custom_section)]
const CANDIDATE: &str = "export type Candidate = [number, number];";
