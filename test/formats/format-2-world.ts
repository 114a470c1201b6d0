// Opens the worlds that version 1.1 left, and reads them as users and macros do.
import { readFileSync } from "node:fs";
import { mergeObject } from "../../sandbox/common/objects.ts";
import { settingSource } from "../../sandbox/core/settings.ts";
import { currentTable, ledgerOf, start, type StartOptions } from "../support/steps/index.ts";

/**
 * Each world has its documents, what 1.1 `reported` of its characters, and what 1.1 gave `after` each play. To keep the file
 * small, an actor's `system` is a difference from one of `sheets`, a world's ruleset is one of `worldRulesets`, and only the
 * module's own messages are there, most without their stored text.
 */
export const recorded = JSON.parse(readFileSync(new URL("format-2.json", import.meta.url), "utf8"));

/** A recorded world, some hours later. Only the GM is online. */
export function reopen(name: string, options: StartOptions = {}) {
  const { foundry, documents, userFlags, settings, ruleset } = structuredClone(recorded.worlds[name]);
  if (ruleset !== undefined) settings["make-camp.ruleset"] = recorded.worldRulesets[ruleset];
  const sheets = recorded.sheets[foundry];
  for (const actor of documents.Actor) actor.system = mergeObject(structuredClone(sheets[actor.type]), actor.system);
  return start({
    foundry,
    players: false,
    approval: "default",
    world(data) {
      Object.assign(data, documents);
      data.Setting = Object.entries(settings).map(([id, value]) => settingSource(id, value));
      for (const user of data.User) user.flags = userFlags[user._id] ?? {};
    },
    ...options,
  });
}

/** Every character and beast, by name, with the sheet that the server holds and a character's ledger. */
export async function report() {
  const { gm } = currentTable();
  const all = {};
  for (const actor of gm.game.actors.filter(({ type }) => type !== "group")) {
    const hasLedger = actor.type === "character" && !actor.flags.dnd5e?.originalActor;
    all[actor.name] = { sheet: sheetOf(actor), ...(hasLedger && { ledger: await ledgerOf(actor.name) }) };
  }
  for (const group of gm.game.actors.filter(({ type }) => type === "group"))
    all[group.name] = { sheet: itemsOf(group) };
  return all;
}

function sheetOf(actor) {
  const { attributes, spells, currency } = actor.system;
  return {
    hitPoints: attributes.hp.value,
    hitDice: attributes.hd.value,
    exhaustion: attributes.exhaustion,
    conditions: ["malnutrition", "dehydration", "surprised"].filter((status) => actor.statuses.has(status)),
    ...(actor.type === "character" && { slots: spells.spell1.value, gold: currency.gp }),
    ...itemsOf(actor),
  };
}

/** What is left of each item: its uses times its quantity. */
function itemsOf({ items }) {
  const left = {};
  for (const { name, system } of items.filter(({ type }) => type !== "class")) {
    left[name] = (left[name] ?? 0) + (system.uses?.max ? system.uses.value : 1) * (system.quantity ?? 1);
  }
  return { items: left };
}
