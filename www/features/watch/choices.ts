// The engine's names for what can be chosen, in the order of their lists.

import type { Format, Grain, Strategy } from "../../engine/wasm";

export const SEARCHES: Strategy[] = ["firstItem", "textbook", "learning"];
export const GRAINS: Grain[] = ["placement", "cover", "link"];
export const FORMATS: Format[] = ["dlx", "matrix"];
