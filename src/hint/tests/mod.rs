mod exercises;
mod mixes;
mod patterns;
mod positions;
mod referee;
mod techniques;
mod variants;

use crate::sliced::finish;
