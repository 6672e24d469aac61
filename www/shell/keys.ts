import type { Action } from "../game/screen";
import type { KeyPress } from "../ui/keyPress";
import type { Stage } from "./stage";

/** What a key does on the screen that is showing. Letters are symbols, so none is a command. */
export function keyAction(stage: Stage, press: KeyPress): Action | undefined {
  // Alt makes marks, so away from Play it is the browser's.
  if (press.isAlt && stage.screen.value.tab() !== "play") return undefined;
  if (press.key === "Escape") return () => stage.escape();
  if (press.key === "?" && !press.isCommand) return () => stage.openDialog("help");
  if (press.key === "+" && !press.isCommand)
    return () => stage.zoom.cycle(stage.screen.value.cursor.here());
  return (
    stage.first((part) => part.keyAction?.(press)) ?? stage.screen.value.cursor.keyAction(press)
  );
}
