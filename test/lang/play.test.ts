import { describe, expect, it } from "vitest";
import { RANGER } from "../../sandbox/seed/world.ts";
import { LIKELIHOODS } from "../../src/features/oracle/likelihood.rules.ts";
import { DEFAULT_RULESET } from "../../src/rules/index.ts";
import type { Seat } from "../support/seat.ts";
import { HEALED, hitPoints, QUIET, shortRest, start } from "../support/steps/index.ts";
import type { Table } from "../support/table.ts";
import type { View } from "../support/view.ts";
import { LANGUAGES, TRANSLATIONS, wordsOf } from "./files.ts";

/** As in Foundry, a change of language takes a reload, and holds for that client alone. */
async function switchTo(lang: string, table: Table, seat: Seat): Promise<void> {
  const usual = table.options.lang;
  table.options.lang = lang;
  await seat.reload();
  table.options.lang = usual;
}

async function openCamp(seat: Seat): Promise<View> {
  const label = wordsOf(seat.game.i18n.lang)("Camp");
  const sheet = await seat.openSheet();
  if (!sheet.buttons.includes(label)) await sheet.click("Toggle Controls");
  await sheet.click(label);
  return seat.window(label);
}

/** A view's text has plain spaces where French has unbreakable ones. */
function shown(text: string): string {
  return text.replace(/\s/g, " ");
}

describe("a table in another language", () => {
  it.each([
    ["de", "fr", "Survie 20 (d20 15, +5) contre DD 12 : Marais. Marge +8."],
    ["fr", "es", "Supervivencia 20 (d20 15, +5) contra CD 12: Pantano. Margen +8."],
    ["es", "pt-BR", "Sobrevivência 20 (d20 15, +5) contra CD 12: Pântano. Margem +8."],
    ["pt-BR", "de", "Überlebenskunst 20 (W20 15, +5) gegen SG 12: Sumpf. Differenz +8."],
  ])("a night played in %s reads in %s to another player, and in English to the GM", async (own, other, search) => {
    const table = await start({ approval: "always", ...QUIET });
    const { gm, player1, player2 } = table;
    await switchTo(own, table, player1);
    await switchTo(other, table, player2);
    const words = wordsOf(own);

    const camp = await openCamp(player1);
    await camp.fill(words("Field.terrain"), words("Terrain.swamp"));
    await camp.click(words("Take.campsite"));
    await gm.card().click("Approve");
    await player1.card().click(words("Action.search"));
    await player1.answer("Normal");
    expect(hitPoints(RANGER)).toBe(HEALED);

    const cards = table.seats.map((seat) => seat.card(wordsOf(seat.game.i18n.lang)("Way.campsite")));
    expect(new Set(cards.map(({ element }) => element.dataset.messageId)).size).toBe(1);
    expect(cards[2]?.text).toContain(search);
    for (const name of ["Story.Search.yes", "Story.Weather.no", "Story.Interruption.no", "Outcome.long"]) {
      const versions = ["en", own, other].map((lang) => wordsOf(lang)(name));
      const read = cards.map(({ text }) => versions.filter((version) => text.includes(version)));
      expect(read).toEqual(versions.map((version) => [version]));
    }
  });
});

describe("numbers and plurals follow the language", () => {
  it.each([
    ["en", "800.8 miles a day", "1,600 miles a day", "75%"],
    ["de", "800,8 Meilen am Tag", "1.600 Meilen am Tag", "75 %"],
    ["fr", "800,8 miles par jour", "1 600 miles par jour", "75 %"],
    ["es", "800,8 millas al día", "1600 millas al día", "75 %"],
    ["pt-BR", "800,8 milhas por dia", "1.600 milhas por dia", "75%"],
  ])("in the distances and chances of %s", async (lang, decimal, thousands, chance) => {
    const table = await start();
    const { player1, player2 } = table;
    await switchTo(lang, table, player2);
    await player1.say("!travel 1001");
    expect(player2.card().text).toContain(decimal);
    await player1.say("!travel 2000");
    expect(player2.card().text).toContain(thousands);
    await player2.say("!heydm help");
    expect(player2.card().text).toContain(`${wordsOf(lang)("Likelihood.likely")} ${chance}`);
  });

  it.each([
    ["de", ["Noch 2 kurze Rasten", "Noch 1 kurze Rast", "Noch 0 kurze Rasten"]],
    ["fr", ["2 repos courts restants", "1 repos court restant", "0 repos court restant"]],
    ["es", ["Quedan 2 descansos cortos", "Queda 1 descanso corto", "Quedan 0 descansos cortos"]],
    ["pt-BR", ["Descansos curtos restantes: 2", "Descansos curtos restantes: 1", "Descansos curtos restantes: 0"]],
  ])("in the short rests left in %s", async (lang, counts) => {
    const { player1 } = await start({ lang });
    const camp = await openCamp(player1);
    for (const [taken, left] of counts.entries()) {
      if (taken > 0) await shortRest(player1);
      expect(camp.text).toContain(`${left} `);
    }
  });
});

describe.each(TRANSLATIONS)("commands in %s", (lang) => {
  const words = wordsOf(lang);

  it("take each likelihood, with or without accents and a question mark, and in English", async () => {
    const table = await start();
    const { gm, player1 } = table;
    await switchTo(lang, table, player1);
    for (const id of LIKELIHOODS) {
      const [own, english] = [words(`Likelihood.${id}`), wordsOf("en")(`Likelihood.${id}`)];
      const careless = own.normalize("NFD").replace(/\p{M}/gu, "").toUpperCase();
      for (const typed of [`? ${own}`, `? ${careless}`, ` ${own}`, `? ${english}`]) {
        await player1.say(`!heydm orcs${typed}`);
        expect(gm.card().text, typed).toContain(`against ${DEFAULT_RULESET.chances[id]}, ${english}:`);
      }
      expect(player1.card().text).toContain(`${DEFAULT_RULESET.chances[id]}, ${own}`);
    }
    expect(player1.notifications).toEqual([]);
  });

  it("take each terrain, and the word for help", async () => {
    const { player1 } = await start({ lang });
    for (const { id } of DEFAULT_RULESET.terrains) {
      await player1.say(`!camp ${words(`Terrain.${id}`).toLowerCase()}`);
      expect(player1.card().text).toContain(`${words("Table.wakes")} ${words(`Terrain.${id}`)}`);
    }
    await player1.say(`!heydm ${words("Help.Title")}`);
    expect(player1.card().text).toContain(shown(words("Help.heydm.Hint")));
  });
});

it.each(LANGUAGES)("the examples in the messages of %s work as typed", async (lang) => {
  const words = wordsOf(lang);
  const example = (name: string) => words(name).slice(words(name).indexOf("!"));
  const { player1 } = await start({ lang });
  await player1.say(example("Refusal.NoQuestion"));
  expect(player1.card().text).toContain(`35, ${words("Likelihood.unlikely")}`);
  await player1.say(example("Refusal.NotASpeed"));
  expect(player1.card().text).toContain(words("Travel.AtSpeed").replace("{speed}", "30"));
  expect(player1.notifications).toEqual([]);
});

describe("what people type around a likelihood", () => {
  it.each([
    [
      "de",
      "Regnet es",
      ["nicht wahrscheinlich", "wenig wahrscheinlich", "nicht sehr wahrscheinlich"],
      ["eher unwahrscheinlich", "vielleicht", "warscheinlich"],
    ],
    [
      "es",
      "llueve",
      ["poco probable", "no es probable", "nada probable"],
      ["bastante probable", "quizás", "algo improbable"],
    ],
    [
      "fr",
      "pleut-il",
      ["peu probable", "pas probable", "très peu probable"],
      ["assez probable", "peut-être", "plutôt improbable"],
    ],
    [
      "pt-BR",
      "chove",
      ["pouco provável", "não é provável", "nada provavel"],
      ["bem provável", "talvez", "meio improvável"],
    ],
  ])("is not rolled in %s, and a negated one is never offered as likely", async (lang, question, negated, hedged) => {
    const words = wordsOf(lang);
    const { player1 } = await start({ lang });
    const offers = (id: string) => words("Typed.Closest").replace("{closest}", words(`Likelihood.${id}`));
    for (const typed of [...negated, ...hedged]) {
      for (const line of [`${question}? ${typed}`, `${question} ${typed}`, `${typed}, ${question}?`]) {
        await player1.say(`!heydm ${line}`);
        expect(player1.cards, line).toEqual([]);
        const notice = shown(player1.notifications.at(-1)!);
        expect(notice, line).toContain(words("Likelihood.nearSureThing"));
        if (!negated.includes(typed) && !/unwahr|impro/.test(typed)) continue;
        for (const id of LIKELIHOODS.slice(6)) expect(notice, line).not.toContain(shown(offers(id)));
      }
    }
    await player1.say(`!heydm ${question}? ${negated[0]}`);
    expect(shown(player1.notifications.at(-1)!)).toContain(shown(offers("unlikely")));
  });
});

it.each([
  ["de", ["hilf mir bitte", "Wie geht das?"], "Sümpfe", "swamp"],
  ["es", ["ayúdame por favor", "¿cómo funciona?"], "estepas heladas", "iceSteppe"],
  ["fr", ["aidez-moi", "à l'aide !", "comment ça marche ?"], "forets", "forest"],
  ["pt-BR", ["me ajuda", "preciso de ajuda"], "colina", "hills"],
])("help and a terrain in the other number are understood in %s", async (lang, pleas, typed, terrain) => {
  const words = wordsOf(lang);
  const { player1, player2 } = await start({ lang });
  for (const plea of pleas) await player1.say(`!heydm ${plea}`);
  expect(player1.cards).toHaveLength(pleas.length);
  expect(player2.cards).toEqual([]);
  await player1.say(`!camp ${typed}`);
  expect(player1.card().text).toContain(`${words("Table.wakes")} ${words(`Terrain.${terrain}`)}`);
});
