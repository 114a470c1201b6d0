// The order of a rest's hooks and writes, and what it resolves to. [dnd5e: documents/actor/actor, initiateRest and _rest]
import type { Data } from "../common/data.ts";
import { isEmpty, mergeObject } from "../common/objects.ts";
import { capitalize } from "../common/text.ts";
import type { ChatMessage } from "../core/documents/chat-message.ts";
import type { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";
import type { RestType } from "./config.ts";
import { restGroup } from "./group-rest.ts";
import { planRecovery } from "./recovery.ts";
import { postRestCard } from "./rest-card.ts";
import { RestDialog } from "./rest-dialog.ts";

/** Keys of the caller's own reach every hook. */
export interface RestConfig extends Data {
  type: RestType;
  dialog?: boolean;
  dialogClass?: { configure(actor: Actor5e, config: RestConfig): Promise<RestConfig> };
  chat?: boolean;
  /** In minutes. */
  duration?: number;
  newDay?: boolean;
  advanceTime?: boolean;
  autoHD?: boolean;
  autoHDThreshold?: number;
  exhaustionDelta?: number;
  recoverTemp?: boolean;
  recoverTempMax?: boolean;
  request?: unknown;
}

export interface RestResult {
  type: RestType;
  longRest: boolean;
  newDay: boolean;
  clone: Actor5e;
  deltas: { hitPoints: number; hitDice: number };
  dhp: number;
  dhd: number;
  updateData: Data;
  updateItems: Data[];
  deleteItems: string[];
  rolls: Roll[];
  request: unknown;
  message?: ChatMessage | undefined;
}

export async function initiateRest(actor: Actor5e, given: RestConfig): Promise<RestResult | undefined> {
  const { game, hooks, system, notifications } = actor.client;
  if (actor.type === "vehicle") return undefined;
  if (!game.user.isGM && !system.settings.allowRests && !given.request) {
    notifications.warn("In this world, players rest only at the request of the GM.");
    return undefined;
  }

  const clone = actor.clone();
  const {
    duration,
    newDay = false,
    recoverTemp,
    recoverTempMax,
    exhaustionDelta,
  } = system.config.restTypes[given.type];
  const switches = { dialog: true, chat: true, advanceTime: false, advanceBastionTurn: false, autoHD: false };
  const amounts = { duration: duration[system.settings.restVariant], autoHDThreshold: 3, exhaustionDelta };
  const config: RestConfig = mergeObject({ ...switches, ...amounts, newDay, recoverTemp, recoverTempMax }, given);
  config.dialogClass ??= RestDialog;
  if (!hooks.call(`dnd5e.pre${capitalize(config.type)}Rest`, actor, config)) return undefined;

  const before = vitals(actor);
  if (config.dialog && !(await askAboutRest(actor, config))) return undefined;
  if (!hooks.call(`dnd5e.${config.type}Rest`, actor, config)) return undefined;
  if (config.autoHD) await actor.autoSpendHitDice({ threshold: config.autoHDThreshold ?? 3 });

  const after = vitals(actor);
  return actor._rest(config, { clone, dhp: after.hitPoints - before.hitPoints, dhd: after.hitDice - before.hitDice });
}

export async function completeRest(
  actor: Actor5e,
  config: RestConfig,
  soFar: Partial<RestResult>,
): Promise<RestResult | undefined> {
  if (actor.type === "group") {
    await restGroup(actor, config);
    return undefined;
  }

  const { hooks, generation } = actor.client;
  const result = await planRecovery(actor, config, soFar);
  // Cancelled here, a rest still resolves to its result, with nothing written.
  if (!hooks.call("dnd5e.preRestCompleted", actor, result, config)) return result;

  await (generation === 13 ? writeInTurn(actor, result) : writeAtOnce(actor, result));
  await advanceTime(actor, config);
  if (config.chat) result.message = await postRestCard(actor, config, result);
  hooks.callAll("dnd5e.restCompleted", actor, result, config);
  return result;
}

/** A player's wish to advance the clock is ignored in silence. */
export async function advanceTime(
  { client: { game } }: Actor5e,
  { advanceTime, duration = 0 }: RestConfig,
): Promise<void> {
  if (advanceTime && duration > 0 && game.user.isGM) await game.time.advance(duration * 60);
}

/** Closing the dialog cancels the rest, and so does any error in it. */
async function askAboutRest(actor: Actor5e, config: RestConfig): Promise<boolean> {
  try {
    Object.assign(config, await config.dialogClass?.configure(actor, config));
    return true;
  } catch {
    return false;
  }
}

function vitals({ type, system }: Actor5e): RestResult["deltas"] {
  if (type === "group") return { hitPoints: 0, hitDice: 0 };
  return { hitPoints: system.attributes.hp.value, hitDice: system.attributes.hd.value };
}

/**
 * dnd5e 5.3 makes up to three writes, and a reload can fall between any two. It reads each part of the result only
 * when its turn comes, and one that changes nothing is never sent.
 */
async function writeInTurn(actor: Actor5e, result: RestResult): Promise<void> {
  await actor.update(result.updateData, { isRest: true });
  await actor.deleteEmbeddedDocuments("Item", result.deleteItems, { isRest: true });
  await actor.updateEmbeddedDocuments("Item", result.updateItems, { isRest: true });
}

/** dnd5e 6 makes one, which also deletes the effects that end with the rest. [dnd5e 6: performBulkUpdate] */
async function writeAtOnce(actor: Actor5e, { type, updateData, deleteItems, updateItems }: RestResult): Promise<void> {
  const { database, system } = actor.client;
  const { expiryEvents = [] } = system.config.restTypes[type];
  const expirations = [actor, ...actor.items].map((parent) => {
    const expired = parent.effects
      .filter((effect) => (parent === actor || effect.isAppliedEnchantment) && !effect.flags.dnd5e?.dependentOn)
      .filter(({ duration }) => expiryEvents.includes(duration.expiry ?? ""))
      .map(({ id }) => id);
    return database.deletion({ type: "ActiveEffect", parent }, expired);
  });
  const changes = isEmpty(updateData) ? [] : [{ ...updateData, _id: actor.id }];
  await database.sendBatch([
    ...expirations,
    database.update({ type: "Actor", parent: actor.parent }, changes, { isRest: true }),
    database.deletion({ type: "Item", parent: actor }, deleteItems, { isRest: true }),
    database.update({ type: "Item", parent: actor }, updateItems, { isRest: true }),
  ]);
}
