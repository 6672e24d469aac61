import type { JSX } from "preact";
import type { Navigation } from "../../game/navigation";
import { Button } from "../../ui/Button";
import type { DialogContent } from "../../ui/Dialog";

const TOPICS: [string, string][] = [
  [
    "The rule",
    "Fill the grid so that every row, column and box holds each symbol once. A variant’s further rules are stated beside the board. New makes a puzzle at your level, in any size and mix of rules.",
  ],
  [
    "Your own puzzle",
    "Paste it anywhere, or choose “Type one in” and type its clues. If one is mistyped, the page says which. Edit also changes the rules. Then choose Play.",
  ],
  [
    "Killers",
    "The numbers in a dashed cage differ, and add up to its sum. To type one in, choose Killer in New and then an empty grid, or tick “Killer cages” in Edit’s rules. With Cages on, drag over a cage’s cells or tap them, and type its sum. Select a cage to retype its sum or to delete it.",
  ],
  [
    "From a picture",
    "Choose “Photo or file” in Open, or drop or paste a photograph, a screenshot or a PDF. The clues, the rules and your own entries appear over the picture. For each flagged cell, type what you see or confirm it. “Show my mistakes” finds where you went wrong. Adjust moves the grid’s corners. The picture is not stored or sent anywhere.",
  ],
  [
    "Marks and Places",
    "With Marks on, a symbol adds or removes a pencil mark, in all the cells that you have dragged over. With Places on, selecting a symbol shades the cells where it could still go. A double tap fills in a cell’s lone mark. After “Fill all candidates”, a mark that you remove counts as ruled out.",
  ],
  [
    "Tools under More",
    "Colours tints the selected cells or, with Marks on, single marks. Pairs shades the cells with two candidates. Bookmark gives you a place to come back to after trying something. To read small marks, pinch the board or choose Zoom in. Tap the timer to pause. Settings has the theme, and “Symbol first”.",
  ],
  [
    "When you are stuck",
    "Hint explains the next step, a little more with each press. Under More, “Check my entries” finds wrong ones and wrongly removed marks, and can take you back to before your first mistake. “Practise a technique” has an example of each, and fresh positions to try.",
  ],
  [
    "Prize cells",
    "Select the cells that your magazine shades, and choose “Add prize cells” under More. The panel then has your code so far, to copy. “Show the code” reveals the rest of it, and no other cell.",
  ],
  [
    "Your games",
    "Every puzzle and move is saved in this browser, and nothing is sent anywhere. My puzzles lists them all, and your times. Export them there before you install the page or leave it for a week: Safari clears what a site has stored. After one visit the page works offline.",
  ],
];

const KEYS: [string[], string][] = [
  [["Arrows", "Home", "End", "Page Up", "Page Down"], "Move; with Shift, select more cells"],
  [["Ctrl+click"], "Add or remove one cell"],
  [["A symbol"], "Write it, in either case"],
  [["Delete", "Backspace"], "Erase the entry, or else the marks, or else the colours"],
  [["Space", "."], "Skip a cell"],
  [["Enter"], "Go to the next row; over a picture, confirm a flagged cell"],
  [["/"], "Marks on or off; in a killer’s Edit, Cages"],
  [["0", "Enter"], "With Cages on: no sum; go to the next cell without a cage"],
  [["*"], "Places on or off"],
  [[":"], "Pairs on or off"],
  [["="], "Fill in the lone mark of each selected cell; over a picture, clue or entry"],
  [["[", "]", ";"], "Previous colour, next colour; colour the cells"],
  [["Ctrl+B", "Ctrl+Shift+B"], "Set the bookmark; go back to it"],
  [["+", "Ctrl+wheel"], "Zoom"],
  [["F8"], "Pause or resume"],
  [["Ctrl+Z", "Ctrl+Y"], "Undo, redo"],
  [["F2"], "Hint"],
  [["<", ">"], "The link before and the next, in a hint’s chain"],
  [["Ctrl+Enter"], "Solve"],
  [["Escape"], "Close a hint, stop any work, or select just one cell"],
  [["Space", ",", "."], "In Watch: run or pause, step back, step"],
  [["<", ">"], "In Watch’s lesson: the page before and the next"],
  [["?"], "This help"],
];

export function helpDialog({ navigation }: { navigation: Navigation }): DialogContent {
  const startLesson = (): void => navigation.go({ to: "watch", input: { link: "lesson=1" } });
  return { title: "Help", body: <Help startLesson={startLesson} /> };
}

function Help({ startLesson }: { startLesson: () => void }): JSX.Element {
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="help" aria-label="How to play" tabIndex={0}>
      <div>
        {TOPICS.map(([title, text]) => (
          <p key={title}>
            <b>{title}.</b> {text}
          </p>
        ))}
        <p>
          <b>How the solver works.</b> Watch shows its search, on a Sudoku or on any exact-cover
          problem that you paste.
        </p>
        <Button class="small" onClick={startLesson}>
          Take the lesson on Dancing Links
        </Button>
      </div>
      <table>
        <caption>Keys (on a Mac, ⌘ for Ctrl)</caption>
        <tbody>
          {KEYS.map(([keys, effect]) => (
            <tr key={effect}>
              <th scope="row">
                {keys.map((key) => (
                  <kbd key={key}>{key}</kbd>
                ))}
              </th>
              <td>{effect}</td>
            </tr>
          ))}
        </tbody>
      </table>
    </section>
  );
}
