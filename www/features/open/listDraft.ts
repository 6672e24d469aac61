import { type Signal, signal } from "@preact/signals";
import type { PassedOver, Place } from "../../engine/wasm";
import { type Drafts, LONGEST_DRAFT } from "../../game/drafts";
import type { Source } from "../../game/navigation";
import type { StorageTrouble } from "../../platform/storage";
import type { ListWork } from "./collection";
import { isPuzzle } from "./places";

const [LIST, WORK] = ["list", "list-work"];

/** A text that was read. */
export interface Contents {
  source: Source;
  places: Place[];
  passedOver?: PassedOver | undefined;
}

/** Most puzzles of a list differ only in their grids, so the other details are stored once. */
interface Packed extends Omit<Contents, "places"> {
  /** As JSON. */
  details: string[];
  rows: [detail: number, grid?: string][];
}

/**
 * A list as a reload finds it. It holds the puzzles and not their text, so that they need no second
 * reading, which might differ. The player's work is a draft of its own, as it changes often.
 */
export class ListDraft {
  readonly work: Signal<ListWork | undefined>;
  private readonly packed: Signal<Packed | undefined>;
  private readonly isTooLong = signal(false);

  constructor(private readonly drafts: Drafts) {
    this.packed = drafts.named(LIST);
    this.work = drafts.named(WORK);
  }

  read(): Contents | undefined {
    if (!this.packed.value) return undefined;
    const { details, rows, ...rest } = this.packed.value;
    const parsed: Place[] = details.map((detail) => JSON.parse(detail));
    const places = rows.map(([at, grid]) => ({ ...parsed[at], ...(grid && { grid }) }) as Place);
    return { ...rest, places };
  }

  write(contents: Contents | undefined): void {
    // Packing a huge list would stall the page, only to find that it does not fit.
    const gridOf = (place: Place): string => (isPuzzle(place) ? place.grid : "");
    const length = contents?.places.reduce((sum, place) => sum + gridOf(place).length, 0) ?? 0;
    this.isTooLong.value = length > LONGEST_DRAFT;
    this.packed.value = contents && length <= LONGEST_DRAFT ? pack(contents) : undefined;
  }

  /** Why a reload would lose the list, if it would. */
  trouble(): StorageTrouble | undefined {
    if (this.isTooLong.value) return "full";
    return this.drafts.troubleWith(LIST) ?? this.drafts.troubleWith(WORK);
  }
}

function pack({ source, places, passedOver }: Contents): Packed {
  const details = new Map<string, number>();
  const rows = places.map((place): Packed["rows"][number] => {
    const detail = JSON.stringify({ ...place, grid: undefined });
    const at = details.get(detail) ?? details.size;
    details.set(detail, at);
    return isPuzzle(place) ? [at, place.grid] : [at];
  });
  return { source: { ...source, text: "" }, passedOver, details: [...details.keys()], rows };
}
