/** A print dialog's default. Both libraries would otherwise leave none. */
const margin = { top: "0.5in", right: "0.5in", bottom: "0.5in", left: "0.5in" };

/** A driver for `Tab`, in the calls that Playwright and Puppeteer share. */
export function libraryDriver(page, browser) {
  const errors = [];
  page.on("pageerror", (error) => errors.push(error.message));
  return {
    errors,
    goto: (url) => page.goto(url),
    reload: () => page.reload(),
    resize: (size) => (page.setViewportSize ?? page.setViewport).call(page, size),
    evaluate: (script, argument) => page.evaluate(script, argument),
    clickAt: ({ x, y }) => page.mouse.click(x, y),
    async holdAt({ x, y }) {
      await page.mouse.move(x, y);
      await page.mouse.down();
    },
    release: () => page.mouse.up(),
    press: (key) => page.keyboard.press(key),
    screenshot: () => page.screenshot(),
    pdf: (format) => page.pdf({ format, margin }),
    close: () => browser.close(),
  };
}
