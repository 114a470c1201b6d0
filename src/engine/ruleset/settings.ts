import { key } from "../../platform/foundry/i18n";
import { refuse } from "../../platform/foundry/notices";
import { playersMayRest } from "../../platform/dnd5e/rest/rest-settings";
import { registerSetting, saveSetting, setting } from "../../platform/foundry/settings";
import { POLICIES, type Policy } from "../episode/approval.rules";
import { rulebook } from "../installed";
import { readRuleset, type ParsedRuleset } from "./file.rules";
import { defaultRuleset, type Ruleset } from "./ruleset.rules";

export function registerSettings(onChange: () => void): void {
  registerSetting("approval", "whenOnline", onChange, {
    name: key("Settings.Approval.Name"),
    hint: key("Settings.Approval.Hint"),
    choices: Object.fromEntries(POLICIES.map((policy) => [policy, key(`Policy.${policy}`)])),
  });
  // The text of a ruleset file, so that one reader serves both. Blank means the defaults.
  registerSetting("ruleset", "", onChange);
}

export function approvalPolicy(): Policy {
  const chosen = POLICIES.find((policy) => policy === setting("approval"));
  return playersMayRest() && chosen ? chosen : "always";
}

let lastRead: { text: string; parsed: ParsedRuleset } | undefined;

export function storedRuleset(): ParsedRuleset {
  const text = setting("ruleset");
  if (text !== lastRead?.text) {
    lastRead = { text, parsed: text ? readRuleset(rulebook(), text) : { ruleset: defaultRuleset(rulebook()) } };
  }
  return lastRead.parsed;
}

/** For showing things, and for counting dnd5e's own rests, which go on while the stored ruleset is unreadable. */
export function rulesetOrDefault(): Ruleset {
  const stored = storedRuleset();
  return "ruleset" in stored ? stored.ruleset : defaultRuleset(rulebook());
}

/** For deciding things. Refuses if the stored ruleset cannot be read. */
export function ruleset(): Ruleset {
  const stored = storedRuleset();
  if ("ruleset" in stored) return stored.ruleset;
  return refuse(stored.errors[0]?.cause === "newerFormat" ? "RulesetNewer" : "RulesetDamaged");
}

export function saveRuleset(next: Ruleset): Promise<void> {
  return saveSetting("ruleset", JSON.stringify(next));
}
