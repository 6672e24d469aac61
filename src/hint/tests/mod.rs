mod positions;
mod techniques;
