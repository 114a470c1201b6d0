import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { compilePack } from "@foundryvtt/foundryvtt-cli";
import { ClassicLevel } from "classic-level";
import { Refusal } from "./refusal";
import { readRollTables } from "./roll-tables";
import { TABLE_SOURCES } from "./table-sources";

const PACK = "packs/tables";

export async function buildPack(): Promise<void> {
  const tables = readRollTables(TABLE_SOURCES);
  await refuseIfLocked();
  const staging = mkdtempSync(join(tmpdir(), "make-camp-pack-"));
  try {
    tables.forEach((table, index) => writeFileSync(join(staging, `${index}.json`), JSON.stringify(table)));
    await compilePack(staging, PACK);
  } finally {
    rmSync(staging, { recursive: true });
  }
  console.log(`${PACK}: ${tables.length} tables`);
}

/** The CLI's own error for a locked pack does not say that it is locked. */
async function refuseIfLocked(): Promise<void> {
  const database = new ClassicLevel(PACK);
  try {
    await database.open();
  } catch (error) {
    if ((error as { cause?: { code?: string } }).cause?.code !== "LEVEL_LOCKED") throw error;
    throw new Refusal(
      `${PACK} was not rebuilt: another program has it locked, as Foundry does while a world is open. ` +
        `Choose "Return to Setup" in Foundry, then run "npm run build".`,
    );
  }
  await database.close();
}
