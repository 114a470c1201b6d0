import type { Data, Source } from "../common/data.ts";
import { ClientDocument } from "../core/documents/document.ts";
import { Roll } from "../core/roll.ts";
import type { ItemSystemSource, Recovery } from "./sources.ts";

/** The periods that have passed, most important first. dnd5e 5.3 takes a list; 6 takes how often each has passed. */
export type Periods = string[] | Map<string, number>;

export interface UsesRecovery {
  updates: Data;
  rolls: Roll[];
  destroy: boolean;
}

/** [dnd5e: documents/item] */
export class Item5e extends ClientDocument<Source & { system?: ItemSystemSource }> {
  get system() {
    const { hd, uses, ...rest } = this._source.system ?? {};
    const max = Number(uses?.max);
    return Object.freeze({
      ...rest,
      hd: hd && { ...hd, value: (rest.levels ?? 0) - hd.spent },
      uses: uses && { ...uses, max, value: max - uses.spent },
      recoverUses: uses && ((periods: Periods) => recoverUses(this, periods)),
    });
  }

  /** [dnd5e: documents/item.mjs] */
  getRollData(): Data {
    return { item: this.system };
  }

  get identifier(): string {
    const words = this.name
      .normalize("NFD")
      .toLowerCase()
      .replace(/[^a-z\d\s/-]/g, "");
    return this._source.system?.identifier || words.trim().replace(/[\s/-]+/g, "-");
  }
}

/** An effect here only waits to expire; it changes nothing. [dnd5e 6: documents/actor/actor, _rest] */
export class ActiveEffect5e extends ClientDocument<Source & { duration?: { expiry?: string } }> {
  get duration(): { expiry?: string } {
    return this._source.duration ?? {};
  }
}

/** Works out a recovery and writes nothing. [dnd5e: data/shared/uses-field; data/item/templates/activities] */
async function recoverUses(item: Item5e, periods: Periods): Promise<UsesRecovery> {
  const { generation } = item.client;
  if (Array.isArray(periods) !== (generation === 13)) {
    throw new TypeError(`Here recoverUses takes ${generation === 13 ? "an array" : "a Map"} of periods.`);
  }
  const counts = Array.isArray(periods) ? new Map(periods.map((period) => [period, 1])) : periods;
  const { uses } = item.system;
  const [recovery] = [...counts.keys()].flatMap(
    (period) => uses?.recovery.filter((each) => each.period === period) ?? [],
  );
  if (!uses || !recovery) return { updates: {}, rolls: [], destroy: false };

  const rolls = await rollRecovery(item, recovery, counts.get(recovery.period) ?? 1);
  const regained = rolls.reduce((sum, { total = 0 }) => sum + total, 0);
  const spent = { recoverAll: 0, loseAll: uses.max, formula: Math.max(0, uses.spent - regained) }[recovery.type];
  const destroy = uses.autoDestroy === true && recovery.type === "loseAll";
  return { updates: { system: { uses: { spent } } }, rolls, destroy };
}

function rollRecovery({ client }: Item5e, { type, formula = "0" }: Recovery, times: number): Promise<Roll[]> {
  const length = type === "formula" ? times : 0;
  return Promise.all(Array.from({ length }, () => new Roll(client, formula).evaluate()));
}
