import { readFileSync } from "node:fs";
import { Catalogue } from "../../www/wording/catalogue";
import { inUse } from "../../www/wording/language";

export function speak(tag) {
  inUse.value = new Catalogue(tag, readFileSync(`www/generated/catalogue-${tag}.txt`, "utf8"));
}
