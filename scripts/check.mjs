import { check } from "./lib/checks.mjs";
import { say } from "./lib/shell.mjs";

await check();
say("All checks that need no browser passed");
