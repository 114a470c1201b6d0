import { readFileSync } from "node:fs";
import { posix } from "node:path";
import { gzipSync } from "node:zlib";
import { parseAst } from "vite";
import { readManifest } from "../scripts/lib/manifest.ts";
import { shippedFiles } from "../scripts/lib/shipped-files.ts";

/** Every script and stylesheet in the zip. */
export function shippedCode(): string[] {
  return shippedFiles(readManifest()).filter((path) => /\.(js|css)$/.test(path));
}

/** What the manifest names, and all that those scripts import outright. */
export function startUpCode(): string[] {
  const { esmodules, styles } = readManifest();
  const scripts = new Set(esmodules);
  for (const script of scripts) for (const path of importsOf(script)) scripts.add(path);
  return [...scripts, ...styles];
}

/** Each file is compressed alone, as a web server sends it. */
export function gzippedSize(paths: string[]): number {
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}

function importsOf(script: string): string[] {
  return parseAst(readFileSync(script, "utf8")).body.flatMap((statement) =>
    "source" in statement && statement.source ? [posix.join(posix.dirname(script), statement.source.value)] : [],
  );
}
