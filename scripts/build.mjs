import { buildSite } from "./lib/site.mjs";

buildSite();
