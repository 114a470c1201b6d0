import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { compileFunction } from "node:vm";
import { type Data, deepFreeze } from "../common/data.ts";
import type { Manifest, ModulePackage, PackData } from "../common/module-package.ts";
import { extendPrimitives } from "../data-layer/primitives.ts";
import { bundle } from "../node/bundle.ts";
import { readPackage } from "../node/read-module.ts";

/** Why this folder cannot be played on, in one line. */
export function problemWith(directory: string | undefined): string | undefined {
  if (!directory) return "Set SYSTEM_DIR to an installed dnd5e: <Foundry data>/systems/dnd5e.";
  const manifest = readManifest(directory);
  if (manifest?.id !== "dnd5e") return `${directory} is not an installed dnd5e: it has no system.json of dnd5e.`;
  const packs = manifest.packs?.map(({ name, path = `packs/${name}` }) => `${path}/CURRENT`) ?? [];
  const missing = [...manifest.esmodules, ...packs].find((path) => !existsSync(join(directory, path)));
  if (missing) return `${directory} is not an installed dnd5e: it lacks ${missing}.`;
  const needs = parseInt(manifest.compatibility?.minimum ?? "13");
  if (needs > 13)
    return `dnd5e ${manifest.version} needs Foundry ${needs}, and sandbox/data-layer imitates Foundry 13.`;
  return undefined;
}

function readManifest(directory: string): (Manifest & { compatibility?: { minimum?: string } }) | undefined {
  try {
    return JSON.parse(readFileSync(join(directory, "system.json"), "utf8")) as Manifest;
  } catch {
    return undefined;
  }
}

/** An installed dnd5e, read and compiled once, of which each client runs its own instance. */
export class SystemPackage {
  readonly manifest: Manifest;
  readonly translations: ModulePackage["translations"];
  readonly packs: PackData[];
  readonly #templates = new Map<string, string>();
  #script: ((...globals: unknown[]) => void) | undefined;

  private constructor(
    readonly directory: string,
    contents: ModulePackage,
    private readonly code: string,
  ) {
    ({ manifest: this.manifest, translations: this.translations, packs: this.packs } = deepFreeze(contents));
  }

  static async read(directory: string): Promise<SystemPackage> {
    extendPrimitives();
    const contents = await readPackage(directory, "system.json");
    const [script = ""] = contents.manifest.esmodules;
    return new SystemPackage(directory, contents, await bundle(join(directory, script), "cjs"));
  }

  /**
   * @param scope The globals, with the same keys on every call.
   * @param namespace Takes in what the script assigns to `globalThis.dnd5e`.
   */
  run(scope: Data, namespace: Data): void {
    const globalObject = Object.defineProperty({ ...scope }, "dnd5e", {
      get: () => namespace,
      set: (value: Data) => Object.assign(namespace, value),
    });
    const names = ["globalThis", "exports", ...Object.keys(scope)];
    this.#script ??= compileFunction(`"use strict"; { ${this.code}\n}`, names, {
      filename: "dnd5e.bundle.js",
    }) as () => void;
    this.#script(globalObject, {}, ...Object.values(scope));
  }

  /** Undefined for a path outside the system. */
  readTemplate(path: string): string | undefined {
    const prefix = `systems/${this.manifest.id}/`;
    if (!path.startsWith(prefix)) return undefined;
    const text = this.#templates.get(path) ?? readFileSync(join(this.directory, path.slice(prefix.length)), "utf8");
    this.#templates.set(path, text);
    return text;
  }
}
