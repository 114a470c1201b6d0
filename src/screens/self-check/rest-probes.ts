import { alone, opening } from "../../engine/episode/ask";
import { snapshotOf } from "../../engine/episode/snapshot";
import { commit } from "../../engine/record/commit";
import { recordOf } from "../../engine/record/store";
import { takeRest } from "../../engine/rest/take";
import { undoRest } from "../../engine/rest/undo";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { EpisodeSnapshot } from "../../engine/seams";
import { innPrice } from "../../features/inn/inn.rules";
import { hitPointsOf } from "../../platform/dnd5e/characters";
import { itemsOf, type Character, type RestConfig, type Update } from "../../platform/dnd5e/documents";
import { EXHAUSTION_EFFECT, exhaustionOf } from "../../platform/dnd5e/exhaustion";
import { goldToCopper, worth } from "../../platform/dnd5e/purse.rules";
import { pause } from "../../platform/foundry/time";
import { expectPresent, expectSame, type Probe } from "./probe";
import { CLASS_ID, FEATURE_ID, HEALED, WOUNDED } from "./scratch";

const REST_HOOKS = ["dnd5e.preShortRest", "dnd5e.shortRest", "dnd5e.preRestCompleted", "dnd5e.restCompleted"] as const;
const QUIETLY = { dialog: false, chat: false, advanceTime: false };

function fieldOf(scratch: Character, item: string, path: string): unknown {
  return foundry.utils.getProperty(itemsOf(scratch).find(({ id }) => id === item) ?? {}, path);
}

/** Little more than the inn costs: coins have weight, and dnd5e's writes to an encumbered actor would race the probes'. */
export function startingGold(): number {
  return Math.ceil(rulesetOrDefault().innPrice) + 1;
}

function spentBy({ system }: Character): number {
  return goldToCopper(startingGold()) - worth(system.currency ?? {});
}

/** As Camp does it, but with no card of ours. */
async function stayAtInn(scratch: Character): Promise<EpisodeSnapshot> {
  const entry = opening(alone(scratch), { kind: "inn", settlement: scratch.name }, "needless");
  await commit(scratch, [entry]);
  const latest = (): EpisodeSnapshot => expectPresent("episode", snapshotOf(scratch.id, entry.episode));
  await takeRest({ ...latest(), skipDialog: true });
  return latest();
}

/** After an edit, dnd5e moves the effect in a write of its own, which it does not wait for. */
async function expectExhaustion(scratch: Character, level: number): Promise<void> {
  const found = (): unknown[] => [exhaustionOf(scratch), scratch.effects.has(EXHAUSTION_EFFECT)];
  for (let tries = 0; tries < 30 && found().join() !== [level, level > 0].join(); tries++) await pause(100);
  expectSame("exhaustion, effect", found(), [level, level > 0]);
}

export async function exhaust(scratch: Character, level: number): Promise<void> {
  const update: Update = { "system.attributes.exhaustion": level };
  await scratch.update(update);
  await expectExhaustion(scratch, level);
}

export const restHooks: Probe = async (scratch) => {
  const heard: [hook: string, ...carried: unknown[]][] = [];
  const listeners = REST_HOOKS.map((hook) => {
    const note = (actor: Actor, ...carried: unknown[]): true => {
      if (actor === scratch) heard.push([hook, ...carried]);
      return true;
    };
    return [hook, Hooks.on(hook, note)] as const;
  });
  const config: Partial<RestConfig> & Update = { ...QUIETLY, ownKey: true };
  try {
    await scratch.shortRest(config);
  } finally {
    for (const [hook, listener] of listeners) Hooks.off(hook, listener);
  }

  const carries = (value: unknown, path: string): boolean => foundry.utils.getProperty(value ?? {}, path) !== undefined;
  const withConfig = heard.filter((call) => carries(call.at(-1), "ownKey")).map(([hook]) => hook);
  expectSame("hooks with the config", withConfig, REST_HOOKS);
  const result = heard.find(([hook]) => hook === "dnd5e.preRestCompleted")?.[1];
  const lacking = ["updateData", "updateItems", "deleteItems", "clone"].filter((path) => !carries(result, path));
  expectSame("missing from the result", lacking, []);
  expectSame("shortRests", recordOf(scratch).standing.shortRests, 1);
};

export const hitDice: Probe = async (scratch) => {
  const countsWhenHealed: number[] = [];
  const listener = Hooks.on("updateActor", (actor, changes) => {
    if (actor === scratch && foundry.utils.getProperty(changes, "system.attributes.hp.value"))
      countsWhenHealed.push(recordOf(scratch).standing.shortRests);
  });
  try {
    await scratch.shortRest({ ...QUIETLY, autoHD: true });
  } finally {
    Hooks.off("updateActor", listener);
  }
  // Three eight-sided dice never heal it in full.
  expectSame("short rests at each healing", countsWhenHealed.slice(0, 3), [1, 1, 1]);
  expectSame("dice spent", fieldOf(scratch, CLASS_ID, "system.hd.spent"), countsWhenHealed.length);
};

export const longRest: Probe = async (scratch) => {
  await exhaust(scratch, 2);
  const { episode } = await stayAtInn(scratch);
  expectSame("outcome", episode.progress.outcome, "long");
  expectSame("hp, uses spent", [hitPointsOf(scratch), fieldOf(scratch, FEATURE_ID, "system.uses.spent")], [HEALED, 0]);
  await expectExhaustion(scratch, 1);
};

export const payment: Probe = async (scratch) => {
  await stayAtInn(scratch);
  expectSame("copper paid", spentBy(scratch), innPrice(rulesetOrDefault()));
};

export const undo: Probe = async (scratch) => {
  await exhaust(scratch, 2);
  const rested = await stayAtInn(scratch);
  await expectExhaustion(scratch, 1);
  let damaged = false;
  const listener = Hooks.on("dnd5e.damageActor", (actor) => void (damaged ||= actor === scratch));
  try {
    await undoRest(rested);
  } finally {
    Hooks.off("dnd5e.damageActor", listener);
  }
  const found = [hitPointsOf(scratch), fieldOf(scratch, FEATURE_ID, "system.uses.spent"), spentBy(scratch)];
  expectSame("hp, uses spent, copper paid", found, [WOUNDED, 1, 0]);
  expectSame("dnd5e.damageActor", damaged, false);
  await expectExhaustion(scratch, 2);
};
