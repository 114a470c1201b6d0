import { existsSync, readdirSync, readFileSync, statSync } from "node:fs";
import type { Manifest } from "./manifest";
import { Refusal } from "./refusal";

/** The zip holds what `files` in package.json lists, so that it and an npm install cannot drift apart. */
export function shippedFiles(manifest: Manifest): string[] {
  const { files } = JSON.parse(readFileSync("package.json", "utf8")) as { files: string[] };
  const excluded = files.filter((entry) => entry.startsWith("!")).map((entry) => entry.slice(1));
  const shipped = files
    .filter((entry) => existsSync(entry))
    .flatMap(filesUnder)
    .filter((path) => !excluded.includes(path));

  const missing = filesNamedBy(manifest).filter((path) => !shipped.includes(path));
  if (missing.length > 0) throw new Refusal(`module.json needs files that the zip would lack: ${missing.join(", ")}`);
  return shipped;
}

/** Joins with "/" on every system, as a zip requires. */
function filesUnder(path: string): string[] {
  if (!statSync(path).isDirectory()) return [path];
  return readdirSync(path)
    .filter((name) => !name.startsWith("."))
    .flatMap((name) => filesUnder(`${path}/${name}`));
}

function filesNamedBy({ esmodules, styles, languages, packs }: Manifest): string[] {
  return [...esmodules, ...styles, ...languages.map(({ path }) => path), ...packs.map(({ path }) => `${path}/CURRENT`)];
}
