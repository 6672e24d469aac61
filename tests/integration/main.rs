//! The library's public API and the command. The tests share one binary, because each takes a link.

mod check;
mod cli_positions;
mod cli_reading;
mod cli_solve;
mod cli_tools;
mod cli_writing;
mod cover;
mod dead_ends;
mod explain;
mod generate;
mod misread;
mod notation;
mod notation_damage;
mod notation_other_programs;
mod notation_packed_links;
mod notation_properties;
mod notation_rules;
mod notation_sizes;
mod one_call;
mod passed_on;
mod pictures;
mod pictures_finding;
mod rules;
mod solver;
mod variants;
