import { resolve } from "node:path";
import { listIn } from "../../sandbox/common/apply.ts";
import type { Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import { problemWith, SystemPackage } from "../../sandbox/installed/package.ts";
import type { InstalledSystem } from "../../sandbox/installed/system.ts";
import { BuiltModule } from "../support/built-module.ts";
import type { InstalledRun } from "../support/installed.ts";
import { Table } from "../support/table.ts";

type Installed = Pick<InstalledRun, "system" | "store">;

let installed: Promise<Installed> | undefined;

/** The dnd5e in `SYSTEM_DIR`, read once for each worker. */
export function readInstalled(): Promise<Installed> {
  return (installed ??= read(process.env.SYSTEM_DIR));
}

async function read(directory = ""): Promise<Installed> {
  const problem = problemWith(directory);
  if (problem) throw new Error(problem);
  const system = await SystemPackage.read(resolve(directory));

  // Only a running system knows its schemas, so one client at an empty table cleans the actors of all other tables.
  const empty = (data: WorldData) => ({ ...data, Actor: [] });
  const table = new Table(await BuiltModule.load(), { headless: true }, system, empty);
  await table.gm.connect();
  const clean = (actor: Source) => (table.gm.tab.client.system as InstalledSystem).cleanActor(actor);
  const cleanToken = (token: Source) => ({
    ...token,
    ...("delta" in token && { delta: listIn(token, "delta").map(clean) }),
  });
  const cleanScene = (scene: Source) => ({ ...scene, tokens: listIn(scene, "tokens").map(cleanToken) });
  return { system, store: (data) => ({ ...data, Actor: data.Actor.map(clean), Scene: data.Scene.map(cleanScene) }) };
}
