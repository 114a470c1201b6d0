import { awaits, campersOf } from "../../engine/episode/seen";
import { veilOver } from "../../engine/episode/story";
import type { Field, Option, Values } from "../../engine/episode/view";
import type { Action, Seen } from "../../engine/seams";
import type { Foes } from "../../platform/dnd5e/creatures.rules";
import { foesAt } from "../../platform/dnd5e/foes";
import { maySee } from "../../platform/foundry/dice";
import { numeral, t } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { isGM } from "../../platform/foundry/users";
import { creaturesFor } from "../encounters/draw";
import { sceneIn } from "../encounters/encounters.rules";
import { MOST_FOES, threatIn } from "./threat";

// The fields in which a GM picks the foes: a row for each kind, and an empty row to add another.

/** The lists of the form that is open. They are long and slow to load, so a card has them only until its next step. */
let open: { at: string; creatures: Option[]; results: Option[] } | undefined;

function momentOf({ episode }: Seen): string {
  return `${episode.id}/${episode.steps.length}`;
}

export function openFormOf(seen: Seen): typeof open {
  return open?.at === momentOf(seen) ? open : undefined;
}

/** Lists one creature of each name. The present foes, and then the world's own, go before a compendium's. */
export async function openForm(seen: Seen, present: Foes[], results: Option[] = []): Promise<void> {
  const all = [...(await creaturesFor(campersOf(seen))), ...present];
  const byName = new Map(all.map(({ name, uuid }) => [name, { value: uuid, label: name }]));
  open = {
    at: momentOf(seen),
    creatures: [...byName.values()].sort((a, b) => a.label.localeCompare(b.label)),
    results,
  };
}

/** Each row as it was entered, or else as in `present`. The last row has no creature. */
function rowsOf(input: Values, present: Foes[]): { uuid: string; count: string | number }[] {
  const rows = [];
  for (let index = 0; rows.at(-1)?.uuid !== ""; index++) {
    const [creature, count] = [input[`creature${index}`], input[`foes${index}`]];
    rows.push({ uuid: creature || (present[index]?.uuid ?? ""), count: count ?? present[index]?.count ?? "" });
  }
  return rows;
}

export function foeFields(seen: Seen, input: Values, present: Foes[], blank: string): Field[] {
  return rowsOf(input, present).flatMap(({ uuid, count }, index) => {
    const options = [
      { value: "", label: index > 0 ? t("Fight.NoOther") : blank },
      ...(openFormOf(seen)?.creatures ?? []),
    ];
    const labelled = (key: string): string => (index > 0 ? `${t(key)} (${numeral(index + 1)})` : t(key));
    const fields: Field[] = [
      { type: "select", name: `creature${index}`, label: labelled("Fight.Creature"), value: uuid, options },
      { type: "number", name: `foes${index}`, label: labelled("Fight.Count"), value: count, placeholder: uuid && "1" },
    ];
    return uuid || index === 0 ? fields : fields.slice(0, 1);
  });
}

/** A count of 0 takes a kind out of the fight. */
export async function enteredFoes(input: Values, present: Foes[]): Promise<Foes[]> {
  const foes: Foes[] = [];
  for (const { uuid, count: entered } of rowsOf(input, present).slice(0, -1)) {
    const count = entered === "" ? 1 : Number(entered);
    if (!Number.isInteger(count) || count < 0 || count > MOST_FOES) refuse("FoeCount", { most: MOST_FOES });
    if (count > 0) foes.push(...(await foesAt(uuid, () => count)));
  }
  return foes;
}

/** Whether this user is a GM who sees what was drawn, and its fight has not been started. */
function mayChoose(seen: Seen): boolean {
  const draw = isGM() && awaits(seen, "carryOn") ? sceneIn(seen.episode.steps) : undefined;
  return draw !== undefined && !veilOver(draw, seen.episode, maySee) && !threatIn(seen)?.started;
}

function presentFoes(seen: Seen): Foes[] {
  return threatIn(seen)?.foes ?? [];
}

export const chooseFoes: Action = {
  id: "chooseFoes",
  offered: (seen) => mayChoose(seen) && !openFormOf(seen),
  button: (seen) => ({
    label: t(presentFoes(seen).length > 0 ? "Action.changeFoes" : "Action.chooseFoes"),
    icon: "skull",
    weight: "minor",
  }),
  run: (seen) => openForm(seen, presentFoes(seen)),
};

export const useFoes: Action = {
  id: "useFoes",
  offered: (seen) => mayChoose(seen) && openFormOf(seen) !== undefined,
  button: (seen, input) => ({
    label: t("Action.useFoes"),
    icon: "skull",
    weight: "primary",
    fields: foeFields(seen, input, presentFoes(seen), t("Fight.ChooseCreature")),
  }),
  async move(seen, input) {
    const foes = await enteredFoes(input, presentFoes(seen));
    return foes.length > 0 ? { step: { type: "foes", foes } } : refuse("NoFoes");
  },
};
