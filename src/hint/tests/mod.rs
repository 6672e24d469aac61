mod agreement;
mod exercises;
mod figures;
mod mixes;
mod patterns;
mod positions;
mod referee;
mod sentences;
mod techniques;
mod variants;

use crate::sliced::finish;
