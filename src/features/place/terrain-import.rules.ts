import { MAX_FILE_BYTES, readRuleset } from "../../engine/ruleset/file.rules";
import { fault, type Ruleset, type RulesetError } from "../../engine/ruleset/ruleset.rules";
import type { Rulebook } from "../../engine/rulebook.rules";
import { foldWords } from "../oracle/likelihood.rules";
import type { Terrain } from "./place.rules";

// These checks guard the editor's Import and Save. Stored rules are read without them, so that a world keeps playing
// when a module that added a habitat is switched off, or its GM changes language.

/** What a ruleset must fit, beyond its own format. */
export interface RulesetWorld {
  /** The keys of `CONFIG.DND5E.habitats`, to which other modules add. */
  habitats: string[];
  /** What a terrain with no name of its own is called, in the GM's language. */
  defaultName: (id: string) => string;
  /** The rules that the world plays by. What they already hold is no fault. */
  saved: Ruleset;
}

/** With both, the file opens whole in the editor, and cannot be saved until the errors are mended there. */
export interface ImportedRuleset {
  ruleset?: Ruleset;
  errors: RulesetError[];
}

/** One byte past `MAX_FILE_BYTES` is enough to refuse a file, so the rest need not be read. */
export function readRulesetFile(book: Rulebook, bytes: ArrayBuffer | Uint8Array, world: RulesetWorld): ImportedRuleset {
  if (bytes.byteLength > MAX_FILE_BYTES) return { errors: [fault("", "tooBig")] };
  let text: string;
  try {
    text = new TextDecoder("utf-8", { fatal: true }).decode(bytes);
  } catch {
    return { errors: [fault("", "notUtf8")] };
  }
  const parsed = readRuleset(book, text);
  if ("errors" in parsed) return parsed;
  const terrains = parsed.ruleset.terrains.map((terrain) => ({ ...terrain, habitat: habitatOf(terrain, world) }));
  const ruleset = { ...parsed.ruleset, terrains };
  return { ruleset, errors: errorsInWorld(ruleset, world) };
}

/** "Arctic" is `arctic`. */
function habitatOf({ habitat }: Terrain, { habitats }: RulesetWorld): string {
  return habitats.includes(habitat)
    ? habitat
    : (habitats.find((id) => foldWords(id) === foldWords(habitat)) ?? habitat);
}

/** What keeps a well-formed ruleset from being saved. */
export function errorsInWorld({ terrains }: Ruleset, world: RulesetWorld): RulesetError[] {
  const saved = new Map(world.saved.terrains.map((terrain) => [terrain.id, terrain]));
  const isAsSaved = ({ id, name }: Terrain): boolean => saved.has(id) && saved.get(id)?.name === name;
  const habitats = new Set([...world.habitats, ...world.saved.terrains.map(({ habitat }) => habitat)]);
  const errors = terrains.flatMap(({ habitat }, index) =>
    habitats.has(habitat) ? [] : [fault(`terrains.${index}.habitat`, "unknownHabitat", habitat)],
  );

  // Of two with one name, the blame goes to the one that was given it last.
  const newness = (terrain: Terrain): number => (isAsSaved(terrain) ? 0 : terrain.name === undefined ? 1 : 2);
  const taken = new Set<string>();
  for (const [index, terrain] of [...terrains.entries()].sort(([, a], [, b]) => newness(a) - newness(b))) {
    const shown = terrain.name ?? world.defaultName(terrain.id);
    // A built-in terrain's id is its English name.
    const names = (terrain.name === undefined ? [shown, terrain.id] : [shown]).map((name) => foldWords(name) || name);
    if (!isAsSaved(terrain) && names.some((name) => taken.has(name))) {
      errors.push(fault(`terrains.${index}.name`, "repeatedName", shown));
    }
    for (const name of names) taken.add(name);
  }
  return errors;
}
