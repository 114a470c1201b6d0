import { readFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { readManifest } from "../scripts/lib/manifest.ts";
import { shippedFiles } from "../scripts/lib/shipped-files.ts";

/** Every script and stylesheet in the zip. */
export function shippedCode(): string[] {
  return shippedFiles(readManifest()).filter((path) => /\.(js|css)$/.test(path));
}

/** Each file is compressed alone, as a web server sends it. */
export function gzippedSize(paths: string[]): number {
  return paths.reduce((sum, path) => sum + gzipSync(readFileSync(path)).length, 0);
}
