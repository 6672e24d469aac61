import { buildPackage } from "./lib/pack.mjs";

buildPackage();
