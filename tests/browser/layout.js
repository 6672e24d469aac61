// Scripts that run in the page, and find words that do not fit or were never translated.

/** Text that is cut off, leaves its control or the window, or lies over other text. */
export function layoutFaults() {
  const root = [...document.querySelectorAll("dialog[open]")].at(-1) ?? document.body;
  const all = (selector) => [...root.querySelectorAll(selector)];
  const isSeen = (element) =>
    element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen");
  const faults = new Set();
  const report = (what, text) => faults.add(`${what}: ${text.trim().slice(0, 60)}`);
  const isBeside = (rect, box) => rect.left < box.left - 1 || rect.right > box.right + 1;
  const isBeyond = (rect, box) => rect.top < box.top - 1 || rect.bottom > box.bottom + 1;
  const windowBox = { left: 0, right: document.documentElement.clientWidth };

  /** A rectangle for each line of the text, without the room that the typeface leaves around it. */
  const linesOf = (node) => {
    const range = document.createRange();
    range.selectNodeContents(node);
    return [...range.getClientRects()]
      .filter(({ width }) => width > 0)
      .map(({ left, right, top, bottom, height }) => ({
        left,
        right,
        top: top + height / 5,
        bottom: bottom - height / 5,
      }));
  };

  /** What is positioned escapes the clipping of the elements between it and its containing block. */
  const containerOf = (element) =>
    getComputedStyle(element).position === "absolute"
      ? element.offsetParent
      : element.parentElement;

  /** Gives whether the rectangle is in view. One that can be scrolled to is no fault. */
  const checkPlace = (rect, parent, text) => {
    for (let holder = parent; holder; holder = containerOf(holder)) {
      const { display, overflowX, overflowY } = getComputedStyle(holder);
      if (display === "contents") continue;
      const box = holder.getBoundingClientRect();
      const isOutside = isBeside(rect, box) || isBeyond(rect, box);
      if (isOutside && holder.matches("button, label, summary, th, td"))
        report(`overflows its ${holder.localName}`, text);
      if (isOutside && (overflowX !== "visible" || overflowY !== "visible")) {
        const canScroll = isBeside(rect, box)
          ? overflowX === "auto" && holder.matches("[tabindex='0']:not(.help)")
          : overflowY === "auto";
        if (!canScroll) report("is cut off", text);
        return false;
      }
    }
    if (isBeside(rect, windowBox)) report("leaves the window", text);
    return true;
  };

  const seen = [];
  const walker = document.createTreeWalker(root, NodeFilter.SHOW_TEXT);
  while (walker.nextNode()) {
    const node = walker.currentNode;
    const holder = node.parentElement;
    // Symbols on the board are the same in any language.
    const isDrawn = holder.closest("svg, .pane, .magnifier, select, textarea");
    if (isDrawn || !node.data.trim() || !isSeen(holder)) continue;
    for (const line of linesOf(node))
      if (checkPlace(line, holder, node.data))
        seen.push({ element: holder, rect: line, text: node.data });
  }
  /** What sticks to the window's edge is meant to cover what scrolls under it. */
  const layerOf = (element) =>
    !element || getComputedStyle(element).position === "sticky"
      ? element
      : layerOf(element.parentElement);
  const reportOverlaps = (things) => {
    for (const [place, { element, rect, text }] of things.entries())
      for (const { element: neighbour, rect: other, text: otherText } of things.slice(0, place)) {
        const width = Math.min(rect.right, other.right) - Math.max(rect.left, other.left);
        const height = Math.min(rect.bottom, other.bottom) - Math.max(rect.top, other.top);
        if (width > 1 && height > 1 && layerOf(element) === layerOf(neighbour))
          report(`lies over “${otherText.slice(0, 20)}”`, text);
      }
  };
  reportOverlaps(seen);
  // Buttons over a picture may lie anywhere, and those in a table reach beyond their cells.
  const controls = all(":is(.masthead, .panel, dialog) :is(button, select):not(td *)").filter(
    isSeen,
  );
  reportOverlaps(
    controls
      .map((element) => ({
        element,
        rect: element.getBoundingClientRect(),
        text: element.ariaLabel ?? element.textContent,
      }))
      .filter(({ element, rect, text }) => checkPlace(rect, containerOf(element), text)),
  );

  const ruler = document.createElement("canvas").getContext("2d");
  for (const select of all("select").filter(isSeen)) {
    const { fontFamily, fontSize, fontWeight, paddingLeft, paddingRight } =
      getComputedStyle(select);
    ruler.font = `${fontWeight} ${fontSize} ${fontFamily}`;
    const room =
      select.clientWidth - Number.parseFloat(paddingLeft) - Number.parseFloat(paddingRight);
    const text = select.selectedOptions[0]?.text ?? "";
    if (ruler.measureText(text).width > room + 1) report("is cut off in its list", text);
  }
  for (const each of [document.documentElement, root, ...all("button")])
    if (each.scrollWidth > each.clientWidth + 1) report("is too wide", each.outerHTML);
  for (const field of all("textarea, select, input[type=text]"))
    if (Number.parseFloat(getComputedStyle(field).fontSize) < 16)
      report("makes iOS zoom", field.outerHTML);
  return [...faults];
}

/** All the texts that the page shows or speaks. */
export function textsOnPage() {
  const texts = [document.title, document.querySelector("meta[name=description]")?.content];
  for (const element of document.body.querySelectorAll("*")) {
    for (const name of ["alt", "aria-label", "aria-valuetext", "label", "placeholder", "title"])
      texts.push(element.getAttribute(name));
    if (element.matches("input[type=text]:not([readonly])")) texts.push(element.value);
    if (element.matches("noscript, style, textarea")) continue;
    texts.push(...[...element.childNodes].map((node) => node instanceof Text && node.data));
    for (const side of ["::before", "::after"])
      texts.push(getComputedStyle(element, side).content.match(/^"(.*)"/)?.[1]);
  }
  return texts.filter(Boolean);
}
