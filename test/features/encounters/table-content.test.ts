import { describe, expect, it } from "vitest";
import { SKILLS } from "../../../sandbox/dnd5e/skills.ts";
import { readSources, resultsIn } from "../../../scripts/lib/table-sources.ts";
import { tempFolder, write } from "../../release/checkout.ts";

const SOURCES = readSources("tables");
const ENTRIES = SOURCES.flatMap(({ wakes, wilderness }) => [...wakes, ...wilderness]);
const LINK = /\[\[.*?]]/g;

/** What must stand before a link to a save, a check and damage, whose own label has no noun. */
const NOUNS = {
  de: { save: "Rettungswurf auf ", check: "Wurf auf ", damage: "Schaden (" },
  es: { save: "salvación de ", check: "prueba de ", damage: "daño (" },
  fr: { save: "sauvegarde ", check: "test ", damage: "dégâts (" },
  "pt-BR": { save: "salvaguarda de ", check: "teste de ", damage: "dano (" },
};

function textsIn(lang: string): string[] {
  const terrains = Object.values(resultsIn(lang, SOURCES, "tables"));
  return terrains.flatMap((tables) => [...tables!.wakes, ...tables!.wilderness]).map(({ text }) => text);
}

describe("the built-in tables", () => {
  it("each have eight dangers, of one to four sentences", () => {
    for (const table of SOURCES.flatMap(({ wakes, wilderness }) => [wakes, wilderness])) {
      const dangers = table.filter(({ kind }) => kind === "dangerous");
      const lengths = dangers.map(({ text }) => text.replace(LINK, "X").split(/(?<=[.!?]'?) (?=[A-Z])/).length);
      expect(dangers.length, table[0]!.id).toBeGreaterThanOrEqual(8);
      expect(new Set(lengths), table[0]!.id).toEqual(new Set([1, 2, 3, 4]));
    }
  });

  it("say in each danger that there is a foe, and never call it trouble or danger", () => {
    const dangers = ENTRIES.filter(({ kind }) => kind === "dangerous");
    const namesFoe = /enemy|hostile|ambush|pursuer|following you/;
    const vague = dangers.filter(({ text }) => !namesFoe.test(text) || /\b(trouble|danger|the attack)\b/i.test(text));
    expect(vague.map(({ id }) => id)).toEqual([]);
  });

  it("speak of no weather, tent or sky underground", () => {
    const { wakes, wilderness } = SOURCES.find(({ id }) => id === "subterranean")!;
    const outdoors = /\b(rain|snow|tents?|sky|sun|moon|stars|dusk|dawn|outdoors)\b/i;
    expect([...wakes, ...wilderness].filter(({ name, text }) => outdoors.test(`${name} ${text}`))).toEqual([]);
  });

  it("write their links as both dnd5e 5 and 6 read them", () => {
    const skills = Object.entries(SKILLS).map(([skill, { ability }]) => `ability=${ability} skill=${skill}`);
    const types =
      "acid|bludgeoning|cold|fire|force|lightning|necrotic|piercing|poison|psychic|radiant|slashing|thunder";
    const forms = [
      "(save|check) ability=(str|dex|con|int|wis|cha) dc=\\d+",
      `check (${skills.join("|")}) dc=\\d+`,
      `damage formula=\\d+(d\\d+)? type=(${types})`,
      "r 1d\\d",
    ];
    const links = ENTRIES.flatMap(({ text }) => text.match(LINK) ?? []);
    expect(links.length).toBeGreaterThan(200);
    expect(links.filter((link) => !new RegExp(`^\\[\\[/(${forms.join("|")})]]$`).test(link))).toEqual([]);
  });

  it("give food and water exactly where a helpful result says so", () => {
    for (const { id, text, gives } of ENTRIES.filter(({ kind }) => kind === "helpful")) {
      const said = [/day('s|s') food/.test(text), /day('s|s') water/.test(text)];
      expect([Boolean(gives?.food), Boolean(gives?.water)], id).toEqual(said);
    }
  });

  it.each(["en", ...Object.keys(NOUNS)])("have no DC, dice or damage outside a link in %s", (lang) => {
    const unlinked = /\b(DC|SG|DD|CD) ?\d|\b\d*[dW]\d+\b|\d+ \w+ damage|[@<>{}]/;
    expect(textsIn(lang).filter((text) => unlinked.test(text.replace(LINK, "X")))).toEqual([]);
  });
});

describe.each(Object.entries(NOUNS))("the translation into %s", (lang, nouns) => {
  const texts = textsIn(lang);

  it("names what each link is for", () => {
    for (const text of texts) {
      for (const { 1: type, index } of text.matchAll(/\[\[\/(save|check|damage)/g)) {
        expect(text.slice(0, index).endsWith(nouns[type!]), text).toBe(true);
      }
    }
  });

  it("gives each distance in metres", () => {
    for (const [index, { text }] of ENTRIES.entries()) {
      const numbers = texts[index]!.match(/\d+(,\d+)?/g)?.map((number) => Number(number.replace(",", ".")));
      for (const [, feet] of text.matchAll(/(\d+)[ -]f(?:ee|oo)t/g))
        expect(numbers, text).toContain((Number(feet) * 3) / 10);
    }
  });
});

describe("a translation of the tables", () => {
  const forest = SOURCES.filter(({ id }) => id === "forest");

  it("may lack a file or a result, which then stays in English", () => {
    const folder = tempFolder();
    write(folder, "it/forest.yaml", "{}");
    for (const lang of ["it", "pl"]) expect(resultsIn(lang, forest, folder)).toEqual(resultsIn("en", forest, "tables"));
  });

  it("may not change a roll link", () => {
    const folder = tempFolder();
    write(folder, "de/forest.yaml", 'acorn-barrage: { name: Eicheln, text: "[[/r 1d6]]" }');
    expect(() => resultsIn("de", forest, folder)).toThrow(/acorn-barrage has other roll links/);
  });
});
