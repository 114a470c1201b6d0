import { join } from "node:path";
import { expect, it } from "vitest";
import { tempFolder, write } from "../release/checkout.ts";
import { keysInSource } from "./source-keys.ts";

it("finds the keys that code builds, wherever its files lie and however it imports", () => {
  const folder = tempFolder();
  const files = {
    "a/b/i18n.ts": "export function t(name: string) { return `MAKECAMP.${name}`; }",
    "a/index.ts": 'export { t as say } from "./b/i18n";',
    "c/d/e/one.ts": 'import { say } from "../../../a"; const tag = (name: string) => say(`Tag.${name}`); tag("New");',
    "two.rules.ts": 'import * as i18n from "./a/b/i18n.ts"; (way: "inn" | "free") => i18n.t(`Way.${way}`);',
  };
  for (const [path, source] of Object.entries(files)) write(folder, path, source);
  const keys = keysInSource(Object.keys(files).map((path) => join(folder, path)));
  expect(keys.sort()).toEqual(["MAKECAMP.Tag.New", "MAKECAMP.Way.free", "MAKECAMP.Way.inn"]);
});
