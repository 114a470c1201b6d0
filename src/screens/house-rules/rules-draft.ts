import { t } from "../../platform/foundry/i18n";
import { builtInName } from "../../features/place/names";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import { foldWords } from "../../features/oracle/likelihood.rules";
import { rulebook } from "../../engine/installed";
import type { Ruleset, RulesetError } from "../../engine/ruleset/ruleset.rules";
import { checkRuleset, type ParsedRuleset } from "../../engine/ruleset/file.rules";
import type { Terrain } from "../../features/place/place.rules";
import { ruleFields } from "./rule-fields";
import { errorsInWorld, type RulesetWorld } from "../../features/place/terrain-import.rules";

// The editor's draft is a ruleset in shape, but holds its numbers as they are typed until it is read.

const ERRORS_SHOWN = 8;

export function setInDraft(draft: Ruleset, path: string, value: string | boolean): void {
  // A blank end of a band is open, and a terrain's blank name, table, speed or chance is the usual one.
  const isOptional = /\.(name|wakes|wilderness|speedFactor|encounterChance)$/.test(path);
  const blank = /(from|to)$/.test(path) ? null : isOptional ? undefined : "";
  foundry.utils.setProperty(draft, path, typeof value === "boolean" || value.trim() ? value : blank);
}

export function readDraft(draft: Ruleset): ParsedRuleset {
  const terrains = withIds(draft.terrains);
  const read = checkRuleset(rulebook(), JSON.parse(JSON.stringify({ ...draft, terrains })));
  const errors = "ruleset" in read ? errorsInWorld(read.ruleset, rulesetWorld()) : [];
  return errors.length > 0 ? { errors } : read;
}

/** A new terrain gets its id from its name. A terrain that was renamed may still hold that id, so a number is added. */
function withIds(terrains: Terrain[]): Terrain[] {
  const taken = new Set(terrains.map(({ id }) => id));
  return terrains.map((terrain) => {
    if (terrain.id || !terrain.name) return terrain;
    const stem = foldWords(terrain.name) || "terrain";
    let id = stem;
    for (let number = 2; taken.has(id); number++) id = `${stem}${number}`;
    taken.add(id);
    return { ...terrain, id };
  });
}

export function rulesetWorld(): RulesetWorld {
  return { habitats: Object.keys(CONFIG.DND5E.habitats), defaultName, saved: rulesetOrDefault() };
}

export function defaultName(id: string): string {
  return builtInName(id) ?? (id || t("Rules.NewTerrain"));
}

/** A file's errors go by their paths, and a draft's by the editor's labels. */
export function errorsOf(parsed: ParsedRuleset, draft?: Ruleset): string[] {
  const describe = ({ field, cause, detail }: RulesetError): string =>
    [draft ? labelOf(field, draft) : field, t(`Cause.${cause}`, { detail })].filter(Boolean).join(": ");
  return "errors" in parsed ? parsed.errors.slice(0, ERRORS_SHOWN).map(describe) : [];
}

function labelOf(path: string, draft: Ruleset): string {
  const plain = ruleFields(draft).find(({ key }) => key === path);
  if (plain) return plain.label;
  const [list = "", row, field] = path.split(".");
  if (row === undefined) return t(`Rule.${list}`);
  const terrain = list === "terrains" && draft.terrains[Number(row)];
  const name = terrain ? (terrain.name ?? defaultName(terrain.id)) : t("Rules.Band", { number: Number(row) + 1 });
  return field ? `${name}, ${t(`Rule.${field === "id" ? "name" : field}`)}` : name;
}
