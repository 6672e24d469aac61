import type { JSX } from "preact";
import type { LanguageChoice } from "../../game/languageChoice";
import { Select } from "../../ui/Select";
import { say, t } from "../../wording";
import { LANGUAGES } from "../../wording/load";

const AS_BROWSER = "";

export function LanguageSelect({ language }: { language: LanguageChoice }): JSX.Element {
  const nameOf = (tag: string): string =>
    LANGUAGES[tag]?.name ??
    t("settings-language-of-browser", { language: nameOf(language.ofBrowser()) });
  const trouble = language.trouble.value;
  return (
    <>
      <Select
        label={t("settings-language")}
        icon="language"
        options={[AS_BROWSER, ...Object.keys(LANGUAGES)]}
        nameOf={nameOf}
        languageOf={(tag) => tag || undefined}
        value={language.chosen.value ?? AS_BROWSER}
        onChange={(tag) => language.choose(tag || undefined)}
      />
      {/* The dialog covers the status, which says the same. */}
      {trouble && (
        <p class="caution" role="alert">
          <b>{say(trouble.headline)}</b>
          <br />
          {say(trouble.detail ?? "")}
        </p>
      )}
    </>
  );
}
