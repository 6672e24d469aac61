const PAPER_MILLIMETRES = { A4: [210, 297], Letter: [215.9, 279.4] };
const MARGIN_MILLIMETRES = 12;
const PIXELS_A_MILLIMETRE = 96 / 25.4;

/** For Playwright's WebKit, which makes no PDF: applies the print rules, and measures the result. */
export async function estimatePages(page, format) {
  const [width, height] = PAPER_MILLIMETRES[format].map((length) =>
    Math.round((length - 2 * MARGIN_MILLIMETRES) * PIXELS_A_MILLIMETRE),
  );
  const viewport = page.viewportSize();
  await page.setViewportSize({ width, height: viewport.height });
  await page.emulateMedia({ media: "print" });
  const heights = await page.evaluate(() => {
    dispatchEvent(new Event("beforeprint"));
    return [...document.querySelectorAll(".paper section")].map((section) => section.offsetHeight);
  });
  await page.emulateMedia({ media: null });
  await page.setViewportSize(viewport);
  return heights.reduce((pages, needed) => pages + Math.ceil(needed / height), 0);
}
