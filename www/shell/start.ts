import { loadEngine, type Runners } from "../engine/load";
import type { LanguageChoice } from "../game/languageChoice";
import { msg, sentences, wordingOf } from "../wording";
import { inUse } from "../wording/language";
import { showFailure } from "./failure";

/** Fetches the engine and a catalogue side by side. It then runs the page, or says why it cannot. */
export async function start(
  language: LanguageChoice,
  run: (runners: Runners) => void,
): Promise<void> {
  const engine = loadEngine();
  await Promise.allSettled([engine, language.start()]);
  if (!inUse.value) {
    // With no catalogue, the only words are those in the HTML.
    const words = document.querySelector<HTMLTemplateElement>("#no-catalogue");
    return document.body.append(words?.content ?? "");
  }
  try {
    run(await engine);
  } catch (error) {
    const cause = sentences(msg("start-failed.detail"), wordingOf(error));
    showFailure(msg("start-failed"), cause, msg("start-advice"));
  }
}
