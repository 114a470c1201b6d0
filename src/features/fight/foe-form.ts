import { awaits, campersOf } from "../../engine/episode/snapshot";
import { placeholderFor } from "../../engine/episode/story";
import type { Field, Option, Values } from "../../engine/episode/view";
import type { Action, EpisodeSnapshot } from "../../engine/seams";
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

function momentOf({ episode }: EpisodeSnapshot): string {
  return `${episode.id}/${episode.steps.length}`;
}

export function openFormOf(snapshot: EpisodeSnapshot): typeof open {
  return open?.at === momentOf(snapshot) ? open : undefined;
}

/** Lists one creature of each name. The present foes, and then the world's own, go before a compendium's. */
export async function openForm(snapshot: EpisodeSnapshot, present: Foes[], results: Option[] = []): Promise<void> {
  const all = [...(await creaturesFor(campersOf(snapshot))), ...present];
  const byName = new Map(all.map(({ name, uuid }) => [name, { value: uuid, label: name }]));
  open = {
    at: momentOf(snapshot),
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

export function foeFields(snapshot: EpisodeSnapshot, input: Values, present: Foes[], blank: string): Field[] {
  return rowsOf(input, present).flatMap(({ uuid, count }, index) => {
    const options = [
      { value: "", label: index > 0 ? t("Fight.NoOther") : blank },
      ...(openFormOf(snapshot)?.creatures ?? []),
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
function mayChoose(snapshot: EpisodeSnapshot): boolean {
  const draw = isGM() && awaits(snapshot, "carryOn") ? sceneIn(snapshot.episode.steps) : undefined;
  return draw !== undefined && !placeholderFor(draw, snapshot.episode, maySee) && !threatIn(snapshot)?.started;
}

function presentFoes(snapshot: EpisodeSnapshot): Foes[] {
  return threatIn(snapshot)?.foes ?? [];
}

export const chooseFoes: Action = {
  id: "chooseFoes",
  offered: (snapshot) => mayChoose(snapshot) && !openFormOf(snapshot),
  button: (snapshot) => ({
    label: t(presentFoes(snapshot).length > 0 ? "Action.changeFoes" : "Action.chooseFoes"),
    icon: "skull",
    weight: "minor",
  }),
  run: (snapshot) => openForm(snapshot, presentFoes(snapshot)),
};

export const useFoes: Action = {
  id: "useFoes",
  offered: (snapshot) => mayChoose(snapshot) && openFormOf(snapshot) !== undefined,
  button: (snapshot, input) => ({
    label: t("Action.useFoes"),
    icon: "skull",
    weight: "primary",
    fields: foeFields(snapshot, input, presentFoes(snapshot), t("Fight.ChooseCreature")),
  }),
  async move(snapshot, input) {
    const foes = await enteredFoes(input, presentFoes(snapshot));
    return foes.length > 0 ? { step: { type: "foes", foes } } : refuse("NoFoes");
  },
};
