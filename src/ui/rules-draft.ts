import { foldWords } from "../rules/likelihood";
import { DEFAULT_RULESET, findTerrain, type Ruleset } from "../rules/ruleset";
import { checkRuleset, type ParsedRuleset } from "../rules/ruleset-file";

type Row = Record<string, string | number | null | undefined>;

/** A ruleset as it stands in the editor's fields, where any number may be half typed. */
export class Draft {
  readonly #data: object;
  readonly terrains: Row[];
  readonly margins: Row[];

  constructor(ruleset: Ruleset) {
    this.terrains = ruleset.terrains.map((terrain) => ({ ...terrain }));
    this.margins = ruleset.margins.map((band) => ({ ...band }));
    this.#data = { ...structuredClone(ruleset), terrains: this.terrains, margins: this.margins };
  }

  get(path: string): string {
    const value = foundry.utils.getProperty(this.#data, path);
    return typeof value === "string" || typeof value === "number" || value === true ? String(value) : "";
  }

  set(path: string, value: string): void {
    foundry.utils.setProperty(this.#data, path, path === "poorNightCounts" ? value !== "" : value);
  }

  /** It gets its id from its name when the draft is read. */
  addTerrain(): void {
    this.terrains.push({ id: "", name: "", dc: 10, precipitation: "average", habitat: "grassland" });
  }

  addBand(): void {
    this.margins.push({ from: null, to: null, likelihood: "average" });
  }

  read(): ParsedRuleset {
    const margins = this.margins.map((band) => ({ ...band, from: blankToNull(band.from), to: blankToNull(band.to) }));
    return checkRuleset({ ...this.#data, terrains: this.terrains.map(terrainFrom), margins });
  }
}

function blankToNull(value: Row[string]): Row[string] {
  return value === "" ? null : value;
}

function terrainFrom({ id, name, wakes, wilderness, ...numbers }: Row): Row {
  const typed = String(name ?? "").trim();
  const builtIn = findTerrain(DEFAULT_RULESET, String(id)) !== undefined;
  return {
    id: id === "" ? foldWords(typed) || "?" : id,
    ...((typed !== "" || (!builtIn && name !== undefined)) && { name: typed }),
    ...numbers,
    ...(wakes && { wakes }),
    ...(wilderness && { wilderness }),
  };
}
