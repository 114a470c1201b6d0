import { POLICIES, type Policy } from "../rules/approval";
import { DEFAULT_RULESET, type Ruleset } from "../rules/ruleset";
import { parseRuleset, type ParsedRuleset } from "../rules/ruleset-file";
import { key } from "./i18n";
import { MODULE_ID } from "./module";
import { refuse } from "./notices";

export function registerSettings(onChange: () => void): void {
  game.settings.register(MODULE_ID, "approval", {
    name: key("Settings.Approval.Name"),
    hint: key("Settings.Approval.Hint"),
    scope: "world",
    config: true,
    type: String,
    choices: Object.fromEntries(POLICIES.map((policy) => [policy, key(`Policy.${policy}`)])),
    default: "whenOnline",
    onChange,
  });
  // The text of a ruleset file, so that one reader serves both. Blank means the defaults.
  game.settings.register(MODULE_ID, "ruleset", { scope: "world", config: false, type: String, default: "", onChange });
}

export function playersMayRest(): boolean {
  return game.settings.get("dnd5e", "allowRests");
}

export function approvalPolicy(): Policy {
  const chosen = game.settings.get(MODULE_ID, "approval");
  return playersMayRest() && POLICIES.includes(chosen) ? chosen : "always";
}

let lastRead: { text: string; parsed: ParsedRuleset } = { text: "", parsed: { ruleset: DEFAULT_RULESET } };

export function storedRuleset(): ParsedRuleset {
  const text = game.settings.get(MODULE_ID, "ruleset");
  if (text !== lastRead.text) lastRead = { text, parsed: text ? parseRuleset(text) : { ruleset: DEFAULT_RULESET } };
  return lastRead.parsed;
}

/** For showing things, and for counting dnd5e's own rests, which go on while the stored ruleset is unreadable. */
export function rulesetOrDefault(): Ruleset {
  const stored = storedRuleset();
  return "ruleset" in stored ? stored.ruleset : DEFAULT_RULESET;
}

/** For deciding things. */
export function ruleset(): Ruleset {
  const stored = storedRuleset();
  if ("ruleset" in stored) return stored.ruleset;
  return refuse(stored.errors[0]?.cause === "newerFormat" ? "RulesetNewer" : "RulesetDamaged");
}

export async function saveRuleset(next: Ruleset): Promise<void> {
  if (!game.user.can("SETTINGS_MODIFY")) refuse("NoSettingsPermission");
  await game.settings.set(MODULE_ID, "ruleset", JSON.stringify(next));
}
