export interface Message {
  tone: "plain" | "good" | "warning" | "bad";
  headline: string;
  detail?: string | undefined;
  /** A figure that keeps changing. A screen reader does not announce it. */
  meter?: string | undefined;
  /** Set while messages come too fast to be announced. */
  isSilent?: boolean;
}

/** What is asked before something that would lose or spoil the player's work. */
export interface Question {
  title: string;
  detail: string;
  /** The two answers, as the labels of their buttons. */
  yes: string;
  no: string;
  onYes?(): void;
}
