import type { Alphabet } from "../../engine/wasm";
import { listed, plural } from "../../ui/format";
import type { Question, Status } from "../../ui/status";

export function straysMessage(keys: string[], alphabet: Alphabet, canRetype: boolean): Status {
  const named = listed(keys);
  return {
    tone: "warning",
    headline: plural(
      keys.length,
      `${named} is not in ${alphabet}`,
      `${named} are not in ${alphabet}`,
    ),
    detail: canRetype
      ? "Choose your puzzle’s alphabet, and all that you typed stays as it is."
      : "Delete what is boxed in red, or type over it.",
  };
}

export function zeroMessage(alphabet: Alphabet): Status {
  return {
    tone: "warning",
    headline: `0 is a blank in ${alphabet}`,
    detail: "If it is a symbol in your puzzle, change the alphabet, and your zeros appear.",
  };
}

export function refusedMessage(key: string, alphabet: Alphabet): Status {
  return {
    tone: "warning",
    headline: `${key} is not in ${alphabet}`,
    detail: "Nothing was written.",
  };
}

export function retypeLabel(alphabet: Alphabet): string {
  return `Use ${alphabet}`;
}

export function relabelLabel(alphabet: Alphabet): string {
  return `Show the puzzle in ${alphabet}`;
}

export function leaveOutQuestion(count: number, alphabet: Alphabet): Question {
  return {
    title: `Leave out what is not in ${alphabet}?`,
    detail: plural(
      count,
      "One key that you typed is not a symbol of this alphabet, so it cannot be a clue.",
      "# keys that you typed are not symbols of this alphabet, so they cannot be clues.",
    ),
    yes: "Leave out",
    no: "Keep editing",
  };
}
