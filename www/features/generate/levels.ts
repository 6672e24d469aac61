/** The levels at which puzzles can be made, easiest first. */
export const OFFERED_LEVELS = ["easy", "medium", "hard", "expert"] as const;
