//! The binding for the page. The main thread holds a [game](game::Game), which answers at once;
//! workers run [jobs](job::Job), which take time.

// What the page imports is not part of the crate's API.
#![allow(missing_docs)]

mod clock;
mod drawing;
mod failure;
mod game;
mod items;
mod job;
mod link;
mod order;
mod regions;
mod shapes;
mod text;
mod view;
mod work;
