/**
 * Why a puzzle that came with its setter's words or drawings has no single solution. It takes the
 * place of any advice that would blame a clue.
 */
export const UNAPPLIED_REASON =
  "The setter’s words or drawings probably give a rule that is not applied.";
