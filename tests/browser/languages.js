// The built site's catalogues, so that a test can name things in whichever language it speaks.

import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import * as ftl from "@fluent/syntax";
import { CATALOGUE } from "../../scripts/lib/sizes.mjs";
import { Catalogue } from "../../www/wording/catalogue.ts";
import { SITE } from "./site.js";

/** English with longer words. It is served in the place of English, and is never shipped. */
export const PSEUDO = "pseudo";
/** Every word of the pseudo-language ends in this letter, which no English one has. */
export const PADDING = "ü";
const GROWTH = 0.4;
/** They are the same in any language. */
const NAMES = ["site-name", "language-name"];

export const tagIn = (url) => url.match(CATALOGUE)?.[1];

const sources = new Map();

function sourceOf(language) {
  if (!sources.has(language)) {
    const files = readdirSync(join(SITE, "assets")).map((name) => join(SITE, "assets", name));
    const file = files.find((each) => tagIn(each) === language);
    sources.set(language, file ? readFileSync(file, "utf8") : lengthened(sourceOf("en")));
  }
  return sources.get(language);
}

export function catalogueOf(language) {
  return new Catalogue(language === PSEUDO ? "en" : language, sourceOf(language));
}

export function servePseudoLanguage(context) {
  return context.route(CATALOGUE, (route) => route.fulfill({ body: sourceOf(PSEUDO) }));
}

function lengthened(source) {
  const pad = (text) =>
    text.replace(/\p{L}{2,}/gu, (word) => word + PADDING.repeat(Math.round(word.length * GROWTH)));
  class Lengthener extends ftl.Visitor {
    visitMessage(node) {
      if (!NAMES.includes(node.id.name)) this.genericVisit(node);
    }

    visitTextElement(node) {
      node.value = pad(node.value);
    }

    visitFunctionReference(node) {
      const [name] = node.arguments.positional;
      if (node.id.name === "KEY" && name.value) name.value = pad(name.value);
    }
  }
  const resource = ftl.parse(source, { withSpans: false });
  new Lengthener().visit(resource);
  return ftl.serialize(resource, {});
}
