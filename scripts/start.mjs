import { runTool, say } from "./lib/shell.mjs";
import { buildSite } from "./lib/site.mjs";

await buildSite();
say("Serving dist/");
runTool(["vite", "preview", ...process.argv.slice(2)]);
