//! What goes to standard error.

use std::io::{self, Write};

use hexadoku::wording::Message;

use crate::language::catalogue;

/// About a file or a puzzle.
pub fn note(subject: &str, news: &Message) {
    print(&format!(
        "hexadoku: {subject}: {}",
        catalogue().clause(news)
    ));
}

/// About the run as a whole.
pub fn remark(news: &Message) {
    print(&format!("hexadoku: {}", catalogue().clause(news)));
}

/// What can be done about the note before.
pub fn advise(advice: &Message) {
    print(&format!("  {}", catalogue().say(advice)));
}

/// Unlike `eprintln!`, it does not panic if standard error is closed.
pub fn print(line: &str) {
    let _ = writeln!(io::stderr(), "{line}");
}
