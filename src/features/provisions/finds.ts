import type { Step } from "../../engine/episode/episode.rules";
import { placeholderFor } from "../../engine/episode/story";
import { commit } from "../../engine/record/commit";
import { recordOf } from "../../engine/record/store";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Action, EpisodeSnapshot, Stage } from "../../engine/seams";
import { belongingsOf } from "../../platform/dnd5e/belongings";
import { isDead } from "../../platform/dnd5e/characters";
import type { Character, Update } from "../../platform/dnd5e/documents";
import { QUANTITY } from "../../platform/dnd5e/rest/recovery.rules";
import { maySee } from "../../platform/foundry/dice";
import { listOf, plural, t } from "../../platform/foundry/i18n";
import { consumableSource } from "./consumables";
import { suppliesIn } from "./forage.rules";
import { pints } from "./pack";
import { findsRules, type Supply } from "./provisions.rules";
import { A_DAY } from "./recognise.rules";

/** Fixed ids, so that two clicks at once write the same item and add the find only once. */
const ITEM_IDS = { food: "makeCampFood0000", water: "makeCampWater000" };

/** The results that give something, with their places among the steps, which this user has read and nobody has taken. */
function untaken({ character, episode }: EpisodeSnapshot): [number, Step][] {
  return [...episode.steps.entries()].filter(
    ([index, step]) =>
      suppliesIn(rulesetOrDefault()).some((supply) => daysFrom([step], supply) > 0) &&
      !placeholderFor(step, episode, maySee) &&
      timesTaken({ character, episode }, index) === 0,
  );
}

function timesTaken({ character, episode }: EpisodeSnapshot, step: number): number {
  const { gathered = [] } = recordOf(character).standing;
  return gathered.filter((taken) => taken.serial === episode.serial && taken.step === step).length;
}

function daysFrom(steps: Step[], supply: Supply): number {
  return steps.reduce((sum, step) => sum + (step.type === "draw" ? (step.gives?.[supply] ?? 0) : 0), 0);
}

function haulOf(snapshot: EpisodeSnapshot): { supply: Supply; days: number }[] {
  const steps = untaken(snapshot).map(([, step]) => step);
  return suppliesIn(rulesetOrDefault())
    .map((supply) => ({ supply, days: daysFrom(steps, supply) }))
    .filter(({ days }) => days > 0);
}

function added(character: Character, supply: Supply, days: number): Update {
  const _id = ITEM_IDS[supply];
  const food = { name: t("Provisions.Item.food"), identifier: "rations", weight: 2, quantity: days };
  const found = supply === "food" ? food : pints(days * A_DAY);
  const before = belongingsOf(character).find(({ id }) => id === _id)?.quantity;
  return before === undefined ? { _id, ...consumableSource(found) } : { _id, [QUANTITY]: before + found.quantity };
}

const gather: Action = {
  id: "gather",
  footer: true,
  offered: (snapshot) => snapshot.character.isOwner && !isDead(snapshot.character) && haulOf(snapshot).length > 0,
  button(snapshot) {
    const haul = listOf(haulOf(snapshot).map(({ supply, days }) => plural(`Provisions.Left.${supply}`, days)));
    return { label: t("Provisions.Gather", { haul }), icon: "basket-shopping", weight: "plain" };
  },
  run(snapshot) {
    const { character, episode } = snapshot;
    const steps = untaken(snapshot).map(([step]) => step);
    const items = haulOf(snapshot).map(({ supply, days }) => added(character, supply, days));
    const changes = steps.map((step) => ({ type: "gather" as const, serial: episode.serial, step }));
    return commit(character, [{ changes }], { items });
  },
};

/** A helpful result's food and water go into the leader's pack with a click. */
export const finds: Stage = {
  ...findsRules,
  appliesTo: ({ kind }) => kind === "campsite" || kind === "travel",
  actions: [gather],
};
