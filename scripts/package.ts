// npm run package [-- --repository https://<host>/<owner>/<name> --tag v<version>]
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { parseArgs } from "node:util";
import { strToU8, zipSync } from "fflate";
import { type Manifest, readManifest, stampRelease } from "./lib/manifest";
import { Refusal, reportRefusal } from "./lib/refusal";
import { shippedFiles } from "./lib/shipped-files";

function releaseManifest(): Manifest {
  const { repository, tag } = parseArgs({
    options: { repository: { type: "string" }, tag: { type: "string" } },
  }).values;
  if (repository === undefined && tag === undefined) return readManifest();
  if (repository === undefined || tag === undefined) throw new Refusal("Give both --repository and --tag, or neither.");
  return stampRelease(readManifest(), repository, tag);
}

await reportRefusal(() => {
  const manifest = releaseManifest();
  const manifestBytes = strToU8(`${JSON.stringify(manifest, null, 2)}\n`);
  const files = Object.fromEntries(shippedFiles(manifest).map((path) => [path, readFileSync(path)]));
  const zip = zipSync({ ...files, "module.json": manifestBytes }, { level: 9 });

  mkdirSync("release", { recursive: true });
  writeFileSync("release/module.json", manifestBytes);
  writeFileSync(`release/${manifest.id}.zip`, zip);
  console.log(`release/${manifest.id}.zip: ${Object.keys(files).length} files, ${zip.length} bytes`);
});
