import { refuse } from "../foundry/notices";
import { MAX_NAME_LENGTH } from "../rules/ruleset-schema";

/** The name of a quest or a settlement, as it is stored. */
export function tidyName(typed: string): string {
  const name = typed.trim().replace(/\s+/g, " ");
  return name.length > MAX_NAME_LENGTH ? refuse("NameTooLong", { limit: MAX_NAME_LENGTH }) : name;
}
