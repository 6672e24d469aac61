// What the board shows of a step, or of one link of its chain.

import type { Drawing, LinkDiagram, Spot } from "../../engine/wasm";

export interface SceneSpot extends Spot {
  /** The label of the chain's link that added this spot. */
  label?: string;
}

export interface Scene extends Drawing {
  spots: SceneSpot[];
}

/** The link's own drawing, over all that is so far assumed. */
export function sceneAt(links: LinkDiagram[], link: LinkDiagram): Scene {
  const spots: SceneSpot[] = link.drawing.spots.map((spot) => ({ ...spot }));
  for (const { adds, label } of inForceAt(links, link)) {
    for (const added of adds) {
      const own = spots.find(({ cell, symbol }) => cell === added.cell && symbol === added.symbol);
      if (!own) spots.push({ ...added, label });
      // What an earlier link has settled is no longer merely possible.
      else Object.assign(own, own.role === "possible" && added, { label });
    }
  }
  return { ...link.drawing, spots };
}

/** The links up to this one, without those of the inner chains that have ended. */
function inForceAt(links: LinkDiagram[], link: LinkDiagram): LinkDiagram[] {
  const at = links.findIndex((each) => each === link || each.inner.includes(link));
  const inner = links[at]?.inner ?? [];
  return [...links.slice(0, at + 1), ...inner.slice(0, inner.indexOf(link) + 1)];
}
