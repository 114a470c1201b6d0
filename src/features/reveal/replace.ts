import { lastStep, type StepOf } from "../../engine/episode/episode.rules";
import { awaits, campersOf } from "../../engine/episode/seen";
import { veilOver } from "../../engine/episode/story";
import type { Option, Values } from "../../engine/episode/view";
import type { Action, Move, Seen } from "../../engine/seams";
import { creaturesVisibleTo, worldCreatures } from "../../platform/dnd5e/bestiary";
import { playersOf } from "../../platform/dnd5e/characters";
import { maySee } from "../../platform/foundry/dice";
import { t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { resultOptions } from "../encounters/draw";
import { drawMove, terrainAround } from "../encounters/encounters";
import { MOST_FOES } from "../fight/threat";

// What a GM can put in the place of a draw that nobody else has seen.

/** The lists that a GM has asked for. They are slow to load and long, so a card has them only until its next step. */
let unfolded: { at: string; results: Option[]; creatures: Option[] } | undefined;

function momentOf({ episode }: Seen): string {
  return `${episode.id}/${episode.steps.length}`;
}

function listsFor(seen: Seen): typeof unfolded {
  return unfolded?.at === momentOf(seen) && heldDraw(seen) ? unfolded : undefined;
}

function heldDraw(seen: Seen): StepOf<"draw"> | undefined {
  const draw = isGM() && awaits(seen, "reveal") ? lastStep(seen.episode.steps, "draw") : undefined;
  return draw && !veilOver(draw, seen.episode, maySee) ? draw : undefined;
}

/** One of each name. The present foe, and then the world's own creatures, go before a compendium's. */
async function creatureOptions(seen: Seen, { link }: StepOf<"draw">): Promise<Option[]> {
  const creatures = [...(await creaturesVisibleTo(campersOf(seen).flatMap(playersOf))), ...worldCreatures()];
  const present = creatures.filter(({ uuid }) => uuid === link?.uuid);
  const byName = new Map([...creatures, ...present].map(({ name, uuid }) => [name, { value: uuid, label: name }]));
  return [...byName.values()].sort((a, b) => a.label.localeCompare(b.label));
}

function chosenFrom(options: Option[] = [], value: string | undefined): Option | undefined {
  return options.find((option) => option.value === value) ?? options[0];
}

const again: Action = {
  id: "drawAgain",
  offered: (seen) => heldDraw(seen) !== undefined,
  button: () => ({ label: t("Reveal.Again"), icon: "dice", weight: "minor" }),
  move: (seen) => drawMove(seen, heldDraw(seen)?.table),
};

const unfold: Action = {
  id: "choose",
  offered: (seen) => heldDraw(seen) !== undefined && !listsFor(seen),
  button: () => ({ label: t("Reveal.Choose"), icon: "list", weight: "minor" }),
  async run(seen) {
    const draw = heldDraw(seen);
    if (!draw) return;
    const results = await resultOptions(draw.table, terrainAround(seen));
    unfolded = { at: momentOf(seen), results, creatures: draw.dangerous ? await creatureOptions(seen, draw) : [] };
  },
};

function chosenResult(seen: Seen, input: Values): string | undefined {
  return chosenFrom(listsFor(seen)?.results, input.result)?.value;
}

const pickResult: Action = {
  id: "pickResult",
  offered: (seen) => Boolean(listsFor(seen)?.results.length),
  button(seen, input) {
    const [value, options] = [chosenResult(seen, input), listsFor(seen)?.results ?? []];
    return {
      label: t("Reveal.UseResult"),
      icon: "feather",
      weight: "plain",
      fields: [{ type: "select", name: "result", label: t("Reveal.Result"), value, options }],
    };
  },
  move: (seen, input) => drawMove(seen, heldDraw(seen)?.table, chosenResult(seen, input)),
};

function chosenFoes(seen: Seen, input: Values): { creature: Option | undefined; count: string | number } {
  const link = heldDraw(seen)?.link;
  const creature = chosenFrom(listsFor(seen)?.creatures, input.creature ?? link?.uuid);
  return { creature, count: input.foes ?? link?.count ?? 1 };
}

function withChosenFoes(seen: Seen, input: Values): Move | undefined {
  const draw = heldDraw(seen);
  const { creature, count: entered } = chosenFoes(seen, input);
  const count = Number(entered);
  if (!Number.isInteger(count) || count < 1 || count > MOST_FOES) refuse("FoeCount", { most: MOST_FOES });
  return draw && creature && { step: { ...draw, link: { name: creature.label, uuid: creature.value, count } } };
}

const pickCreature: Action = {
  id: "pickCreature",
  offered: (seen) => listsFor(seen) !== undefined && heldDraw(seen)?.dangerous === true,
  button(seen, input) {
    const { creature, count } = chosenFoes(seen, input);
    const offer = { label: t("Reveal.UseCreature"), icon: "skull", weight: "plain" } as const;
    if (!creature) return { ...offer, closed: t("Reveal.NoCreatures") };
    const options = listsFor(seen)?.creatures ?? [];
    return {
      ...offer,
      fields: [
        { type: "select", name: "creature", label: t("Reveal.Creature"), value: creature.value, options },
        { type: "number", name: "foes", label: t("Reveal.Count"), value: count },
      ],
    };
  },
  move: withChosenFoes,
};

export const replacing = [again, unfold, pickResult, pickCreature];
