import type { JSX } from "preact";
import type { Board } from "../../game/board";
import type { Drafts } from "../../game/drafts";
import { EXAMPLE_SIDE, EXAMPLES, type Example } from "../../game/examples";
import type { Games } from "../../game/games";
import { nameOf } from "../../game/library/gameName";
import type { Device } from "../../platform/device";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";
import { FileButton } from "../../ui/FileButton";
import { Icon } from "../../ui/Icon";
import { TextArea } from "../../ui/TextArea";
import { msg, say, t } from "../../wording";
import { OPEN_DRAFT, type Opening } from "./opening";

interface Needs {
  board: Board;
  device: Device;
  drafts: Drafts;
  games: Games;
  opening: Opening;
}

export function openDialog(needs: Needs): DialogContent {
  return { title: msg("open-title"), body: <Ways needs={needs} /> };
}

function Ways({ needs: { board, device, drafts, games, opening } }: { needs: Needs }): JSX.Element {
  const { draft } = opening;
  const text = draft.value ?? "";
  const trouble = drafts.troubleWith(OPEN_DRAFT);
  const openText = (): void => opening.openText({ text, origin: "typed" });
  const openExample = ({ puzzle }: Example): void =>
    games.open(games.gameFor(puzzle, games.alphabetFor(EXAMPLE_SIDE)));
  return (
    <>
      <div class="button-row sources">
        <FileButton onPick={(file) => opening.openFile(file)}>
          <Icon name="picture" />
          {t("open-file")}
        </FileButton>
        <Button onClick={() => games.openEmpty(board.view.value.side)}>
          <Icon name="pencil" />
          {t("command-type")}
        </Button>
      </div>
      <label class="field" for="text-to-open">
        {t("open-text-label")}
        <TextArea
          id="text-to-open"
          rows={device.isCompact.value ? 4 : 7}
          autofocus={!device.isCompact.value}
          value={text}
          onType={(typed) => {
            draft.value = typed || undefined;
          }}
        />
      </label>
      {trouble && <p class="caution">{t(`open-not-kept-${trouble}`)}</p>}
      <Button class="primary" enabled={text.trim() !== ""} onClick={openText}>
        {t("open-text")}
      </Button>
      <h3>{t("open-examples")}</h3>
      <div class="examples">
        {EXAMPLES.map((example) => (
          <Button key={example.puzzle} onClick={() => openExample(example)}>
            <strong>{say(nameOf(example.name))}</strong>{" "}
            <span>{t(`name-example-${example.name.example}.note`)}</span>
          </Button>
        ))}
      </div>
    </>
  );
}
