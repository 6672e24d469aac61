import { buildPackage } from "./lib/pack.mjs";

await buildPackage();
