import { buildSite } from "./lib/site.mjs";

await buildSite();
