import { characterOf, formByUuid, formOf } from "../foundry/characters";
import { isCharacter, type Character } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { confirm } from "../foundry/notices";
import { completeRecovery } from "../foundry/replay";
import { isInCombat, runSystemRest } from "../foundry/rests";
import { ledgerOf } from "../foundry/store";
import { progressOf } from "../rules/night";
import type { Claim, RestKind } from "../rules/night-schema";
import { claimRest, release } from "./claim";
import { under } from "./entitlement";
import { obstacleToRest, refuseFor } from "./obstacles";
import { currentNight, record } from "./record";
import { afterSystemRest } from "./rest-record";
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
    const { outdoors } = under(night);
    const obstacle = obstacleToRest(character, night);
    if (outdoors && obstacle?.cause === "shortRestLimit") {
      await record(character, [
        { type: "steps", night: night.id, from: night.steps.length, steps: [{ type: "forgo" }] },
      ]);
      return;
    }
    refuseFor(character, obstacle);

    const actor = await readyToRest(turn, gives);
    if (!actor) return;
    claim ??= await claimRest(turn);
    if (!claim || !stillDue(turn, claim)) return;
    started = await runSystemRest(actor, gives, { night: night.id, claim: claim.id }, outdoors);
    await afterSystemRest(started);
  } finally {
    if (claim && !started) release(claim);
  }
}

function stillDue({ character, night: { id } }: Turn, claim: Claim): boolean {
  const night = currentNight(character, id);
  return night?.claim?.id === claim.id && progressOf(night).need === "rest";
}

/** The actor to rest, once the user has answered for any fight or transformation. */
async function readyToRest({ character, night }: Turn, kind: RestKind): Promise<Character | undefined> {
  const actor = formOf(character, night.request.token);
  const words = { name: actor.name };
  if (isInCombat(actor) && !(await confirm(t("Confirm.FightTitle"), t("Confirm.Fight", words)))) return undefined;
  // Reverting afterwards would drop what a long rest gave back.
  if (kind === "short" || !actor.isPolymorphed) return actor;
  if (!(await confirm(t("Confirm.RevertTitle"), t("Confirm.Revert", words)))) return undefined;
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
