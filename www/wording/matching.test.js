import { expect, test } from "vitest";
import { bestMatch, localeFor } from "./matching";

const OFFERED = ["de", "en", "pt-BR", "pt-PT", "zh-Hans", "zh-Hant"];

test.each([
  [["de-AT"], "de"],
  [["DE"], "de"],
  [["zh-TW"], "zh-Hant"],
  [["zh-hant-hk"], "zh-Hant"],
  [["zh"], "zh-Hans"],
  [["pt-PT"], "pt-PT"],
  [["pt-AO"], "pt-BR"],
  [[undefined, "", "en-US@posix", "fr", "de", "en"], "de"],
  [["fr"], undefined],
])("%j finds %s", (wanted, tag) => {
  expect(bestMatch(OFFERED, wanted)).toBe(tag);
});

test("the locale is the browser's only in the same language", () => {
  expect(localeFor("de", ["en-GB", "de-CH", "de"])).toBe("de-CH");
  expect(localeFor("zh-Hant", ["zh-CN", "en"])).toBe("zh-Hant");
});
