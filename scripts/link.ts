// npm run link -- <Foundry data folder>
import { watch } from "node:fs";
import { resolve } from "node:path";
import { build } from "vite";
import { linkModule } from "./lib/link-module";
import { readManifest } from "./lib/manifest";
import { buildPack } from "./lib/pack";
import { buildResults, TABLE_SOURCES } from "./lib/table-sources";
import { Refusal, reportRefusal } from "./lib/refusal";

/** An editor's save fires several events, and two builds at once would lock each other out. */
function keepBuilt(job: () => void | Promise<void>, folder: string, isSource: (path: string) => boolean): void {
  let builds = reportRefusal(job);
  let timer: NodeJS.Timeout | undefined;
  watch(folder, { recursive: true }, (_, path) => {
    if (path && !isSource(path)) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      builds = builds.then(() => reportRefusal(job));
    }, 200);
  });
}

await reportRefusal(async () => {
  const dataFolder = process.argv[2];
  if (!dataFolder) throw new Refusal("Usage: npm run link -- <Foundry data folder>");
  // npm runs a script in the checkout, and keeps the folder where the command was typed in INIT_CWD.
  const link = linkModule(process.cwd(), resolve(process.env.INIT_CWD ?? ".", dataFolder), readManifest().id);
  console.log(`Linked ${link}. Reload Foundry after each rebuild; Ctrl+C stops watching.`);
  keepBuilt(buildPack, TABLE_SOURCES, (path) => path.endsWith(".yaml"));
  keepBuilt(buildResults, TABLE_SOURCES, (path) => path.endsWith(".yaml"));
  await build({ build: { watch: {} } });
});
