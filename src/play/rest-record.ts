import type { Changes, RestResult } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { attempt, notify, report } from "../foundry/notices";
import { actualRecovery, hitDieRecovery, markItems, plannedRecovery } from "../foundry/recovery";
import { respiteIntercepts } from "../foundry/rests";
import { commit, ledgerOf, readableLedgerOf, rideAlong } from "../foundry/store";
import type { LedgerEvent } from "../rules/ledger-schema";
import { findNight, pendingShortRest } from "../rules/nights";
import { pay } from "../rules/purse";
import { entitlementTo, fromTheSheet, under, type Entitlement, type Resting } from "./entitlement";
import { record } from "./record";
import { autoSpending, restBehindHitDie, restingOf, verdict } from "./rest-gate";

// Writes dnd5e's rests into the ledger, inside the system's own writes where it can.

let lastRecording: Promise<unknown> = Promise.resolve();

/** Resolves once the rest that just ended on this client is in the ledger, and explains one that never started. */
export function afterSystemRest(started: unknown): Promise<unknown> {
  if (!started && respiteIntercepts()) notify("warn", t("Notice.Respite"));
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
  const { config } = resting;
  addDailyRecovery(resting, result);
  const event = rested(resting, entitlement, result, result.updateData);
  markItems(result, event.recovery, entitlement.night);
  config[MODULE_ID] = { ...config[MODULE_ID], recordedAs: entitlement.night };
  return store(resting, entitlement, event, result.updateData);
}

async function afterLastWrite(resting: Resting, result: RestResult): Promise<void> {
  const night = resting.config[MODULE_ID]?.recordedAs;
  if (!night) return recordAfterwards(resting, result);
  const { lastRest } = ledgerOf(resting.character);
  const recovery = actualRecovery(resting.actor, result, lastRest?.night === night ? lastRest.recovery.changes : []);
  await record(resting.character, [{ type: "finished", night, recovery }]);
}

/** Another module took `preRestCompleted` over before we heard it. The rest has happened, so it counts. */
async function recordAfterwards(resting: Resting, result: RestResult): Promise<void> {
  const { character, actor, config } = resting;
  const ledger = ledgerOf(character);
  const ticket = config[MODULE_ID];
  const own = ticket?.night ? findNight(ledger, ticket.night) : config.type === "short" && pendingShortRest(ledger);
  const entitlement = own ? under(own) : fromTheSheet(ledger, config.type);

  addDailyRecovery(resting, result);
  if (ticket?.daily) await actor.updateEmbeddedDocuments("Item", ticket.daily.updateItems);

  const payment: Changes = {};
  const actual = actualRecovery(actor, result, []);
  const event = rested(resting, entitlement, { ...result, updateData: payment }, payment);
  const coins = event.recovery.changes.filter(({ item }) => !item);
  const recovery = { ...actual, changes: [...actual.changes, ...coins] };
  const events = [...entitlement.opening, { ...event, recovery }, { type: "finished" as const, night: event.night }];
  if (actor === character) await record(character, events, payment);
  else if ((await record(character, events)) && event.paid > 0) await actor.update(payment);
}

/** The event for a rest. Any payment is put into `update`. */
function rested(
  { actor, config }: Resting,
  { night, counted, price }: Entitlement,
  result: RestResult,
  update: Changes,
): Extract<LedgerEvent, { type: "rested" }> {
  // Under a GM's override the purse may be short, and the room is then free.
  const currency = price > 0 ? pay(actor.system.currency ?? {}, price) : null;
  if (currency) foundry.utils.mergeObject(update, { system: { currency } });
  return {
    type: "rested",
    night,
    counted,
    kind: config.type,
    paid: currency ? price : 0,
    // dnd5e's clone is from before the dialog, and the sheet may have changed since.
    recovery: plannedRecovery(actor, { ...result, clone: actor }),
  };
}

function addDailyRecovery({ config }: Resting, result: RestResult): void {
  const { updateItems = [], deleteItems = [], rolls = [] } = config[MODULE_ID]?.daily ?? {};
  for (const daily of updateItems) {
    const update = result.updateItems.find(({ _id }) => _id === daily._id);
    // As in dnd5e, an item's daily recovery comes before its recovery on a rest.
    if (update) foundry.utils.mergeObject(update, daily);
    else result.updateItems.push(daily);
  }
  result.deleteItems = [...new Set([...result.deleteItems, ...deleteItems])];
  result.rolls.push(...rolls);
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
