import type { Changes, RestConfig, RestResult } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { attempt, notify, report } from "../foundry/notices";
import { actualRecovery, hitDieRecovery, markItems, plannedRecovery } from "../foundry/recovery";
import { commit, ledgerOf, readableLedgerOf, rideAlong } from "../foundry/store";
import type { EventOf, LedgerEvent } from "../rules/ledger-schema";
import { entitlementTo, fromTheSheet, nightOf, under, type Entitlement, type Resting } from "./entitlement";
import { record } from "./record";
import { autoSpending, restBehindHitDie, restingOf, verdict } from "./rest-gate";

// Writes dnd5e's rests into the ledger, inside the system's own writes where it can.

let lastRecording: Promise<unknown> = Promise.resolve();

/** The night that each rest's first write was recorded under. */
const recordedAs = new WeakMap<RestConfig, string>();

/** Resolves once the rest that just ended on this client is in the ledger. */
export function restRecorded(): Promise<unknown> {
  return lastRecording;
}

export function registerRestRecord(): void {
  Hooks.on("dnd5e.rollHitDie", (_rolls, { subject, updates }) => {
    const resting = restBehindHitDie.get(subject);
    if (!resting) return true;
    return verdict(resting.config, () => {
      const entitlement = entitlementTo(resting, "hitDie");
      const { night, counted } = entitlement;
      const recovery = hitDieRecovery(resting.actor, updates);
      return store(resting, entitlement, { type: "hitDie", night, counted, recovery }, updates.actor);
    });
  });

  Hooks.on("dnd5e.preRestCompleted", (actor, result, config) => {
    if (autoSpending.get(actor) === config) autoSpending.delete(actor);
    const resting = restingOf(actor, config);
    return !resting || verdict(config, () => beforeFirstWrite(resting, result));
  });

  Hooks.on("dnd5e.restCompleted", (actor, result, config) => {
    const resting = restingOf(actor, config);
    if (resting && readableLedgerOf(resting.character)) lastRecording = afterLastWrite(resting, result).catch(report);
  });

  Hooks.on("dnd5e.getUnknownAttributeLabel", (path, options) => {
    if (path === `flags.${MODULE_ID}.shortRests`) options.label = t("Standing.ShortRestsTaken");
  });
}

function beforeFirstWrite(resting: Resting, result: RestResult): boolean {
  const entitlement = entitlementTo(resting, "rest");
  const event = rested(resting, entitlement, result);
  markItems(result, event.recovery, event.night);
  recordedAs.set(resting.config, event.night);
  return store(resting, entitlement, event, result.updateData);
}

async function afterLastWrite(resting: Resting, result: RestResult): Promise<void> {
  const night = recordedAs.get(resting.config);
  if (!night) return recordAfterwards(resting, result);
  const { lastRest } = ledgerOf(resting.character);
  const recovery = actualRecovery(resting.actor, result, lastRest?.night === night ? lastRest.recovery.changes : []);
  await record(resting.character, [{ type: "finished", night, recovery }]);
}

/** Another module took `preRestCompleted` over before we heard it. The rest has happened, so it counts. */
async function recordAfterwards(resting: Resting, result: RestResult): Promise<void> {
  const { character, actor, config } = resting;
  const ledger = ledgerOf(character);
  const night = nightOf(ledger, config);
  const entitlement = night ? under(night) : fromTheSheet(ledger, config.type);

  const missed: RestResult = { ...result, updateData: {}, updateItems: [], deleteItems: [] };
  const event = rested(resting, entitlement, missed);
  if (missed.updateItems.length > 0) await actor.updateEmbeddedDocuments("Item", missed.updateItems);
  const finished = { type: "finished", night: event.night, recovery: actualRecovery(actor, result, []) } as const;
  const events = [...entitlement.opening, event, finished];
  if (actor === character) await record(character, events, missed.updateData);
  else if ((await record(character, events)) && event.paid > 0) await actor.update(missed.updateData);
}

/** The event for a rest, once its night has added to what it will write. */
function rested({ actor, config }: Resting, { night, counted }: Entitlement, result: RestResult): EventOf<"rested"> {
  const paid = config[MODULE_ID]?.amend(result) ?? 0;
  // dnd5e's clone is from before the dialog, and the sheet may have changed since.
  const recovery = plannedRecovery(actor, { ...result, clone: actor });
  return { type: "rested", night, counted, kind: config.type, paid, recovery };
}

function store({ character, actor }: Resting, entitlement: Entitlement, event: LedgerEvent, update: Changes): boolean {
  const events = [...entitlement.opening, event];
  if (entitlement.pastLimit) notify("warn", t("Notice.PastLimit", { name: character.name }));
  if (actor === character) return rideAlong(character, events, update);
  // A wild shape's record is on another actor, which takes a write of its own. The rest will not wait for it.
  const write = (): Promise<boolean> => commit(character, events);
  attempt(() => write().catch(write));
  return true;
}
