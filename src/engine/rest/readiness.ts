import type { Character, RestConfig } from "../../platform/dnd5e/documents";
import { formOf, revertToOwnShape } from "../../platform/dnd5e/forms";
import { combatRoundOf } from "../../platform/foundry/combats";
import { sendWrite } from "../../platform/foundry/connection";
import { askEitherOr, confirm } from "../../platform/foundry/dialogs";
import { signed, t } from "../../platform/foundry/i18n";
import type { RestGiven } from "../episode/episode.rules";
import { isPoorNight } from "../episode/time.rules";
import { rulebook } from "../installed";
import type { EpisodeSnapshot } from "../seams";

// The questions that come before a rest. Each is asked only when there is something to ask.

/** The combat round in which this user last said that a fight was over, so that one night asks only once. */
let overIn: string | undefined;

export async function isOutOfCombat(actor: Character): Promise<boolean> {
  const round = combatRoundOf(actor);
  if (round === undefined || round === overIn) return true;
  const isOver = await confirm(t("Confirm.FightTitle"), t("Confirm.Fight", { name: actor.name }));
  if (isOver) overIn = round;
  return isOver;
}

/** The actor to rest, once the user has answered for any fight or transformation. */
export async function readyToRest(
  { character, episode }: EpisodeSnapshot,
  length: RestGiven,
): Promise<Character | undefined> {
  const actor = formOf(character, episode.request.token);
  if (!(await isOutOfCombat(actor))) return undefined;
  // Reverting after the rest would lose what the night recovered, and a wild shape has none of the character's gear.
  const isNight = length === "long" || (length === "short" && isPoorNight(rulebook(), episode));
  if (!isNight || !actor.isPolymorphed) return actor;
  const agreed = await confirm(t("Confirm.RevertTitle"), t("Confirm.Revert", { name: actor.name }));
  return agreed ? sendWrite(() => revertToOwnShape(character, actor)) : undefined;
}

/** Whether a long rest would ask the character's player anything. */
export function hasQuestions(character: Character): boolean {
  const actor = formOf(character);
  return combatRoundOf(actor) !== undefined || actor.isPolymorphed || maximumChangeOf(actor) !== 0;
}

/** How far a temporary maximum has moved the maximum of hit points. */
export function maximumChangeOf(actor: Character): number {
  return actor.system.attributes.hp.tempmax ?? 0;
}

/** The one choice of dnd5e's long rest dialog that Camp cannot make. `undefined` if the question is closed. */
export async function longRestChoices(actor: Character): Promise<Partial<RestConfig> | undefined> {
  const change = maximumChangeOf(actor);
  if (change === 0) return {};
  const question = t("Confirm.Maximum", { name: actor.name, change: signed(change) });
  const ends = await askEitherOr(
    t("Confirm.MaximumTitle"),
    question,
    t("Confirm.MaximumEnds"),
    t("Confirm.MaximumStays"),
  );
  return ends === undefined ? undefined : { recoverTempMax: ends };
}
