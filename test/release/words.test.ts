import { describe, expect, it } from "vitest";
import { readWords } from "../../scripts/lib/words";
import { readJson, runScript, tempCheckout, tempFolder, write } from "./checkout";

function merged(files: Record<string, string>) {
  const folder = tempFolder();
  for (const [path, text] of Object.entries(files)) write(folder, `${path}/words.yaml`, text);
  return readWords(folder, ["en", "de"]);
}

const entry = (key: string) => `${key}:\n  en: No\n  de: Nein\n`;

describe("merging the words", () => {
  it("nests the keys of every folder under MAKECAMP, and leaves TYPES at the top", () => {
    const { en, de } = merged({
      ".": entry("Action.stay"),
      "a/b/c": entry("Action.rest.long") + entry("TYPES.Item.make-camp.tent"),
      empty: "# Nothing yet.\n",
    });
    expect(en).toEqual({
      MAKECAMP: { Action: { stay: "No", rest: { long: "No" } } },
      TYPES: { Item: { "make-camp": { tent: "No" } } },
    });
    expect(de).toHaveProperty("MAKECAMP.Action.rest.long", "Nein");
  });

  it.each([
    ["a key in two files", { a: entry("Way.inn"), b: entry("Way.inn") }, /b.words.yaml: Way.inn is already .*a.words/],
    ["a key twice in one file", { a: entry("Way.inn") + entry("Way.inn") }, /Way.inn is already defined/],
    ["a prefix before its key", { a: entry("Way"), b: entry("Way.inn.paid") }, /Way is both .* of Way.inn.paid/],
    ["a prefix after its key", { a: entry("Way.inn.paid"), b: entry("Way.inn") }, /Way.inn is both .* of Way.inn.paid/],
    ["a missing language", { a: "Way.inn:\n  en: Inn" }, /a.words.yaml: Way.inn has no de/],
    ["a blank language", { a: "Way.inn:\n  en: Inn\n  de:" }, /Way.inn has no de/],
    ["a language twice", { a: `${entry("Way.inn")}  de: Doch` }, /unique at line 4/],
    ["an unknown language", { a: `${entry("Way.inn")}  it: No` }, /Way.inn has "it"/],
    ["a key with no languages", { a: "Way.inn: Inn" }, /Way.inn has no en/],
    ["a bare placeholder", { a: "Way.inn:\n  en: {name}\n  de: Nein" }, /the en of Way.inn is not text/],
    ["broken YAML", { a: "Way.inn:\n  en: {count} gp" }, /a.words.yaml.*line 2/],
  ])("refuses %s, by name", (_, files, message) => {
    expect(() => merged(files)).toThrow(message);
  });
});

describe("the build", () => {
  it("writes each language that module.json names", () => {
    const checkout = tempCheckout();
    write(checkout, "src/camp/words.yaml", "Camp: { en: Camp, de: Lager, es: Acampar, fr: Camp, pt-BR: Acampamento }");
    expect(runScript(checkout, "build-data").status).toBe(0);
    expect(readJson(checkout, "lang/pt-BR.json")).toEqual({ MAKECAMP: { Camp: "Acampamento" } });
  });

  it("fails on faulty words, with their cause alone", () => {
    const checkout = tempCheckout();
    write(checkout, "src/words.yaml", "Camp: { en: Camp, de: Lager, es: Acampar, fr: Camp }");
    expect(runScript(checkout, "build-data")).toMatchObject({
      status: 1,
      stderr: expect.stringMatching(/^src.words.yaml: Camp has no pt-BR.\s*$/),
    });
  });
});
