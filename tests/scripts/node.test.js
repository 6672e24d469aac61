import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "vitest";

/** Calls a function of the set-up in a Node that claims to be this version. */
function callAs(version, file, name) {
  const script = `
    Object.defineProperty(process.versions, "node", { value: "${version}" });
    (await import("./scripts/lib/${file}")).${name}();`;
  return spawnSync(process.execPath, ["--input-type=module", "--eval", script], {
    encoding: "utf8",
  });
}

test.each(["18.20.8", "20.9.0", "20.18.3", "21.7.3", "22.2.0", "22.11.0"])(
  "set-up refuses Node %s, and says what it needs",
  (version) => {
    const { status, stderr } = callAs(version, "packages.mjs", "ensurePackages");
    expect(stderr).toMatch(/Node .*20\.19.* is needed/);
    expect(status).toBe(1);
  },
);

test.each(["20.19.0", "20.20.1", "22.12.0", "23.0.0", "24.1.0"])("Node %s will do", (version) => {
  expect(callAs(version, "node.mjs", "ensureNode")).toMatchObject({ status: 0, stderr: "" });
});

test("the range is that of Vite, which crashes outside it", () => {
  const rangeIn = (file) => JSON.parse(readFileSync(file, "utf8")).engines.node;
  expect(rangeIn("package.json")).toBe(rangeIn("node_modules/vite/package.json"));
});
