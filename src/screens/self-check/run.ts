import { MODULE_ID } from "../../platform/foundry/module";
import { Refusal, warn } from "../../platform/foundry/notices";
import { pause } from "../../platform/foundry/time";
import * as content from "./content-probes";
import * as core from "./foundry-probes";
import { Mismatch, type Probe } from "./probe";
import { hitDice, longRest, payment, restHooks, startingGold, undo } from "./rest-probes";
import { createScratch, removeScratch } from "./scratch";
import * as sheet from "./sheet-probes";

/** Another module's dialog can keep a probe waiting for ever. */
const PATIENCE_MS = 30_000;

const PROBES = { ...core, restHooks, hitDice, longRest, payment, undo, ...sheet, ...content };
export type ProbeId = keyof typeof PROBES;
export const PROBE_IDS = Object.keys(PROBES) as ProbeId[];

/** `fault` says what was found, if the assumption does not hold. */
export interface Finding {
  fault?: string;
}

export async function tryProbe(id: ProbeId): Promise<Finding> {
  try {
    await withScratch(PROBES[id]);
    return {};
  } catch (error) {
    if (error instanceof Mismatch) return { fault: error.message };
    warn(error instanceof Refusal ? error.message : error);
    if (error instanceof TypeError) return { fault: error.message };
    // Any other error may quote a name from the world, so its words stay in the console.
    return { fault: error instanceof Error ? error.name : typeof error };
  }
}

async function withScratch(probe: Probe): Promise<void> {
  await removeScratch();
  try {
    const probing = probe(await createScratch(startingGold())).then(() => true);
    if (!(await Promise.race([probing, pause(PATIENCE_MS)]))) throw new Mismatch(`> ${PATIENCE_MS} ms`);
  } finally {
    await removeScratch();
  }
}

export function versions(): string {
  const own = game.modules.get(MODULE_ID)?.version ?? "";
  return `Make Camp ${own} · Foundry ${game.version} · dnd5e ${game.system.version}`;
}
