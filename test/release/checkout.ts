import { spawnSync, type SpawnSyncReturns } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, readFileSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join, resolve } from "node:path";
import { onTestFinished } from "vitest";

const TSX = createRequire(import.meta.url).resolve("tsx/cli");

/** A folder that lasts for the current test. */
export function tempFolder(): string {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "make-camp-test-")));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function write(folder: string, path: string, content: string | Uint8Array = ""): void {
  mkdirSync(dirname(join(folder, path)), { recursive: true });
  writeFileSync(join(folder, path), content);
}

export function readJson(...path: string[]) {
  return JSON.parse(readFileSync(join(...path), "utf8"));
}

/** The real manifest and tables, with empty stand-ins for the code, so that a test can build and break things. */
export function tempCheckout(): string {
  const folder = tempFolder();
  for (const path of ["module.json", "package.json", "LICENSE", "tables"]) {
    cpSync(path, join(folder, path), { recursive: true });
  }
  const { esmodules, styles, languages } = readJson("module.json");
  for (const path of [...esmodules, ...styles, ...languages.map(({ path }) => path)]) write(folder, path);
  write(folder, "src/main.ts");
  return folder;
}

export function runScript(cwd: string, name: string, ...args: string[]): SpawnSyncReturns<string> {
  return spawnSync(process.execPath, [TSX, resolve("scripts", `${name}.ts`), ...args], { cwd, encoding: "utf8" });
}
