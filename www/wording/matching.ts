// Which tags name the same written language: `de-AT` and `de`, or `zh-TW` and `zh-Hant`.

/** The best of `offered` for the first of `wanted` that any of them serves. */
export function bestMatch(
  offered: readonly string[],
  wanted: readonly (string | undefined)[],
): string | undefined {
  const locales = offered.map((tag) => ({ tag, locale: likely(tag) }));
  for (const { language, script, region } of wanted.flatMap((tag) => likely(tag) ?? [])) {
    const alike = locales.filter(
      ({ locale }) => locale?.language === language && locale.script === script,
    );
    const best = alike.find(({ locale }) => locale?.region === region) ?? alike[0];
    if (best) return best.tag;
  }
  return undefined;
}

/** The first of the browser's tags in that language, such as `de-CH`, for dates and numbers. */
export function localeFor(tag: string, browsers: readonly string[]): string {
  return browsers.find((each) => bestMatch([tag], [each])) ?? tag;
}

/** The tag with its likely script and region, or undefined if it is malformed. */
function likely(tag = ""): Intl.Locale | undefined {
  try {
    return new Intl.Locale(tag).maximize();
  } catch {
    return undefined;
  }
}
