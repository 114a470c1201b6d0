import { t } from "../../platform/foundry/i18n";
import { refuse, Refusal } from "../../platform/foundry/notices";
import { MAX_NAME_LENGTH } from "./ruleset.rules";

const MOST_CHOICES = 30;

/** A name that a user has typed, as it is stored. Refuses one that is too long. */
export function tidyName(typed: string): string {
  const name = typed.trim().replace(/\s+/g, " ");
  return name.length > MAX_NAME_LENGTH ? refuse("NameTooLong", { limit: MAX_NAME_LENGTH }) : name;
}

export function choicesText(choices: string[]): string {
  const shown = choices.length > MOST_CHOICES ? [...choices.slice(0, MOST_CHOICES), "…"] : choices;
  return t("Typed.Choices", { choices: shown.join(", ") });
}

export function refuseWithChoices(reason: string, choices: string[], closest?: string): never {
  const suggestion = closest ? [t("Typed.Closest", { closest })] : [];
  throw new Refusal([reason, ...suggestion, choicesText(choices)].join(" "));
}
