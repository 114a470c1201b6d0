import { cp, mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { extractPack } from "@foundryvtt/foundryvtt-cli";
import type { Data, Source } from "../common/data.ts";
import type { Manifest, ModulePackage } from "../common/module-package.ts";

export function readModule(directory: string): Promise<ModulePackage> {
  return readPackage(directory, "module.json");
}

/** Reads an installed module or system as Foundry would: through its manifest, and its packs from their databases. */
export async function readPackage(directory: string, manifestFile: string): Promise<ModulePackage> {
  const manifest = await readJson<Manifest>(join(directory, manifestFile));
  const module: ModulePackage = { manifest, translations: {}, packs: [] };
  for (const { lang, path } of manifest.languages ?? []) {
    module.translations[lang] = await readJson<Data>(join(directory, path));
  }
  for (const { name, label, type, ownership, path = `packs/${name}` } of manifest.packs ?? []) {
    const documents = await readPack(join(directory, path));
    module.packs.push({ id: `${manifest.id}.${name}`, label, type, ownership, documents });
  }
  return module;
}

async function readJson<T>(file: string): Promise<T> {
  return JSON.parse(await readFile(file, "utf8")) as T;
}

/** Opening a LevelDB folder locks and rewrites it, so a copy is opened instead. */
async function readPack(database: string): Promise<Source[]> {
  const scratch = await mkdtemp(join(tmpdir(), "sandbox-pack-"));
  const documents: Source[] = [];
  const collectInsteadOfWriting = async (document: Source) => {
    if (!String(document._key).startsWith("!folders!")) documents.push(document);
    return false as const;
  };
  try {
    await cp(database, join(scratch, "pack"), { recursive: true });
    await extractPack(join(scratch, "pack"), join(scratch, "unused"), { transformEntry: collectInsteadOfWriting });
    return documents;
  } finally {
    await rm(scratch, { recursive: true, force: true });
  }
}
