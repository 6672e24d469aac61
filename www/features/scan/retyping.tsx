import type { ComponentChildren } from "preact";
import type { Alphabet } from "../../engine/wasm";
import type { Board } from "../../game/board";
import type { Navigation } from "../../game/navigation";
import type { Part } from "../../game/screen";
import type { Strays } from "../../game/strays";
import { Select } from "../../ui/Select";
import { t } from "../../wording";

interface Needs {
  board: Board;
  navigation: Navigation;
  strays: Strays;
}

/** The alphabet of clues that are typed from a picture. They keep their labels when it changes. */
export class Retyping implements Part {
  constructor(private readonly needs: Needs) {}

  keypad(): ComponentChildren {
    const { board, navigation } = this.needs;
    const { alphabet, alphabets } = board.view.value;
    return (
      <div class="typed-symbols">
        <Select
          label={t("scan-symbols")}
          options={alphabets}
          value={alphabet}
          onChange={(each) => navigation.chooseAlphabet(each)}
        />
      </div>
    );
  }

  /** It leaves strays, and labels that the alphabet lacks, to the part that deals with other keys. */
  takeAlphabet(alphabet: Alphabet): boolean {
    const { board, strays } = this.needs;
    const isDue = strays.all.value.length === 0 && alphabet !== board.alphabet.value;
    const retyped = isDue && board.view.value.clueCount > 0 && board.game.retyped(alphabet, []);
    if (retyped) board.replace(retyped);
    return Boolean(retyped);
  }
}
