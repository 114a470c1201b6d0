import { readFileSync } from "node:fs";
import { Refusal } from "./refusal";

/** The parts of module.json that the scripts read or write. */
export interface Manifest {
  id: string;
  version: string;
  compatibility: { minimum: string };
  esmodules: string[];
  styles: string[];
  languages: { lang: string; path: string }[];
  packs: { path: string }[];
  url?: string;
  manifest?: string;
  download?: string;
}

export function readManifest(): Manifest {
  return JSON.parse(readFileSync("module.json", "utf8")) as Manifest;
}

/** Adds the addresses from which Foundry installs this release and looks for the next one. */
export function stampRelease(manifest: Manifest, repository: string, tag: string): Manifest {
  if (tag !== `v${manifest.version}`) {
    throw new Refusal(`The tag is "${tag}", but the version in module.json calls for "v${manifest.version}".`);
  }
  const url = repository.replace(/\/$/, "");
  if (!/^https:\/\/[^/\s]+\/[\w.-]+\/[\w.-]+$/.test(url)) {
    throw new Refusal(`The repository is "${repository}", but it must have the form https://<host>/<owner>/<name>.`);
  }
  return {
    ...manifest,
    url,
    manifest: `${url}/releases/latest/download/module.json`,
    download: `${url}/releases/download/${tag}/${manifest.id}.zip`,
  };
}
