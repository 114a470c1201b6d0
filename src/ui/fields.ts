import type { Group } from "../foundry/dnd5e";
import { t } from "../foundry/i18n";
import { terrainName } from "../foundry/names";
import { rulesetOrDefault } from "../foundry/settings";
import type { Population } from "../rules/ruleset";

/** What `parts/field.hbs` draws: a select if it has options, otherwise an input. */
export interface Field {
  name: string;
  label: string;
  type?: "text" | "number" | "checkbox";
  value?: string | number | null | undefined;
  tickBox?: true;
  checked?: boolean | undefined;
  options?: { value: string; label: string; selected: boolean }[];
  placeholder?: string;
  disabled?: boolean;
}

/** What `parts/button.hbs` draws. */
export interface Button {
  action: string;
  label: string;
  icon: string;
  primary?: boolean;
  disabled?: boolean;
}

export type Choices = (readonly [value: string, label: string])[];

export function select(name: string, label: string, choices: Choices, chosen: string | undefined): Field {
  return { name, label, options: choices.map(([value, label]) => ({ value, label, selected: value === chosen })) };
}

export function checkbox(name: string, label: string, checked: boolean): Field {
  return { name, label, type: "checkbox", tickBox: true, checked };
}

export function terrainChoices(): Choices {
  return rulesetOrDefault().terrains.map(({ id }) => [id, terrainName(id)]);
}

export function populationChoices(populations: readonly Population[]): Choices {
  return populations.map((population) => [population, t(`Population.${population}`)]);
}

/** `fixed` is the map's word, which leaves nothing to choose. */
export function terrainField(chosen: string, fixed?: string): Field {
  return { ...select("terrain", t("Field.terrain"), terrainChoices(), fixed ?? chosen), disabled: fixed !== undefined };
}

export type Values = Record<string, string | undefined>;

/** The name and value of the control that an event came from. An unticked box has an empty value. */
export function valueFrom({ target }: Event): { name: string; value: string; typed: boolean } | undefined {
  // By tag, as `instanceof` fails for a window that Foundry 14 has detached.
  const control = target as HTMLInputElement | null;
  if (!control?.name || !["INPUT", "SELECT"].includes(control.tagName)) return undefined;
  const value = control.type === "checkbox" && !control.checked ? "" : control.value;
  return { name: control.name, value, typed: control.type === "text" || control.type === "number" };
}

export function closestTo({ target }: Event, selector: string): HTMLElement | null {
  return (target as Element | null)?.closest<HTMLElement>(selector) ?? null;
}

/** A tick box for a character in one party, a select for one in several. */
export function groupChoice(groups: Group[], chosen: Group | undefined): Field | undefined {
  if (groups.length <= 1) return groups[0] && checkbox("party", t("Party.With"), chosen !== undefined);
  return select(
    "party",
    t("Party.With"),
    [["", t("Party.Alone")], ...groups.map(({ id, name }) => [id, name] as const)],
    chosen?.id ?? "",
  );
}

export function groupChosen(groups: Group[], value: string | undefined): Group | undefined {
  return value ? (groups.find(({ id }) => id === value) ?? groups[0]) : undefined;
}
