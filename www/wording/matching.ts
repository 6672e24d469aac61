/** A language that the page has, and the locale for its dates and numbers. */
export interface Match {
  tag: string;
  locale: string;
}

/**
 * The first of the `wanted` tags that an `offered` one serves: `de-AT` finds `de`, and `zh-TW` finds
 * `zh-Hant`. The locale is the first of the `browsers` in that language, such as `de-CH`.
 */
export function bestMatch(
  offered: string[],
  wanted: readonly string[],
  browsers: readonly string[],
): Match | undefined {
  const [tag] = wanted.flatMap((each) => serving(offered, each));
  return tag ? { tag, locale: serving(browsers, tag)[0] ?? tag } : undefined;
}

/** Those with the tag's language and script. */
function serving(tags: readonly string[], tag: string): string[] {
  const writing = writingOf(tag);
  return writing ? tags.filter((each) => writingOf(each) === writing) : [];
}

function writingOf(tag: string): string | undefined {
  try {
    const { language, script } = new Intl.Locale(tag).maximize();
    return `${language}-${script}`;
  } catch {
    return undefined;
  }
}
