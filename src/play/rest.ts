import { characterOf, formByUuid, formOf } from "../foundry/characters";
import { dailyRecovery } from "../foundry/daily-uses";
import { isCharacter, type Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { MODULE_ID } from "../foundry/module";
import { confirm } from "../foundry/notices";
import { completeRecovery } from "../foundry/replay";
import { isInCombat, runSystemRest } from "../foundry/rests";
import { ledgerOf } from "../foundry/store";
import { progressOf } from "../rules/night";
import type { Claim, RestKind } from "../rules/night-schema";
import { isOutdoors } from "../rules/nights";
import { claimRest, release } from "./claim";
import { obstacleToRest, refuseFor } from "./obstacles";
import { record } from "./record";
import { restRecorded } from "./rest-record";
import { holdsClaim, ticketFor } from "./ticket";
import { isPlaying, type Turn } from "./turn";

/** A long rest needs no further click. A short one has hit dice to offer, so it waits for whoever plays the character. */
export function restsByItself(turn: Turn): boolean {
  const { need, gives } = progressOf(turn.night);
  return need === "rest" && (gives === "long" || isPlaying(turn));
}

/** Gives a character the rest that their night offers. `fresh` is a claim that this tab has only just won. */
export async function takeRest(turn: Turn, fresh?: Claim): Promise<void> {
  const { character, night } = turn;
  const { need, gives } = progressOf(night);
  if (need === "finish") return finishRest(turn);
  if (need !== "rest" || !gives) return;

  let claim = fresh;
  let started = false;
  try {
    const obstacle = obstacleToRest(character, night);
    if (isOutdoors(night.request) && obstacle?.cause === "shortRestLimit") {
      await forgo(turn);
      return;
    }
    refuseFor(character, obstacle);

    const actor = await readyToRest(turn, gives);
    if (!actor) return;
    claim ??= await claimRest(turn);
    if (!claim || !holdsClaim(turn, claim)) return;
    const ticket = await ticketFor(turn, claim, actor);
    started = await runSystemRest(actor, gives, { dialog: gives === "short", [MODULE_ID]: ticket });
    await restRecorded();
  } finally {
    if (claim && !started) release(claim);
  }
}

/** A short rest that needs no night: dnd5e's hooks count it, as they do the sheet's. */
export async function takeShortRest(actor: Character, dialog: boolean): Promise<void> {
  if (!(await isAtPeace(actor))) return;
  await runSystemRest(actor, "short", { dialog });
  await restRecorded();
}

/** A poor night at the limit gives no rest, but it is still a new day. */
async function forgo({ character, night }: Turn): Promise<void> {
  const steps = [{ type: "forgo" as const }];
  if (!(await record(character, [{ type: "steps", night: night.id, from: night.steps.length, steps }]))) return;
  const actor = formOf(character, night.request.token);
  const { updateItems, deleteItems } = await dailyRecovery(actor);
  if (updateItems.length > 0) await actor.updateEmbeddedDocuments("Item", updateItems);
  if (deleteItems.length > 0) await actor.deleteEmbeddedDocuments("Item", deleteItems);
}

async function isAtPeace(actor: Character): Promise<boolean> {
  return !isInCombat(actor) || confirm(t("Confirm.FightTitle"), t("Confirm.Fight", { name: actor.name }));
}

/** The actor to rest, once the user has answered for any fight or transformation. */
async function readyToRest({ character, night }: Turn, kind: RestKind): Promise<Character | undefined> {
  const actor = formOf(character, night.request.token);
  if (!(await isAtPeace(actor))) return undefined;
  // Reverting afterwards would drop what a long rest gave back.
  if (kind === "short" || !actor.isPolymorphed) return actor;
  if (!(await confirm(t("Confirm.RevertTitle"), t("Confirm.Revert", { name: actor.name })))) return undefined;
  // For a GM, dnd5e deletes the actors that these flags name, and a player can write them.
  const { originalActor, previousActorIds = [] } = actor.flags.dnd5e ?? {};
  const named = [originalActor, ...previousActorIds].flatMap((id) => game.actors.get(id ?? "") ?? []);
  if (actor === character || named.some((form) => characterOf(form) !== character)) return character;
  const reverted = await actor.revertOriginalForm();
  const original = reverted instanceof TokenDocument ? reverted.actor : reverted;
  return isCharacter(original) ? original : undefined;
}

/** Completes a rest that was cut off between dnd5e's writes, from the values that the first one recorded. */
async function finishRest(turn: Turn): Promise<void> {
  const { character, night } = turn;
  const claim = await claimRest(turn);
  if (!claim) return;
  try {
    const { lastRest } = ledgerOf(character);
    const recovery = lastRest?.night === night.id ? lastRest.recovery : undefined;
    const actor = formByUuid(character, recovery?.actor);
    if (recovery && actor) await completeRecovery(actor, recovery, night.id, actor === character);
    await record(character, [{ type: "finished", night: night.id }]);
  } finally {
    release(claim);
  }
}
