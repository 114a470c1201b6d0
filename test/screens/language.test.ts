import { expect, it } from "vitest";
import { CLERIC, PARTY, RANGER } from "../../sandbox/seed/world.ts";
import { BuiltModule } from "../support/built-module.ts";
import { houseRules, rollTable, start, unfold, withForest } from "../support/steps/index.ts";
import type { View } from "../support/view.ts";

// The language here is English in capitals, so any small letters have come from outside the language file.
// It passes for Japanese, whose dates and lists have no Latin letters.

const NOT_OURS = new RegExp(
  [PARTY, RANGER, CLERIC, "Gamemaster", String.raw`Player \d`, "Tent", String.raw`(?<=\d ?)(mi|km|ft)\b`].join("|"),
  "g",
);

function capitals(text: string): string {
  return text.replace(/{\w+}|[^{]+/g, (part) => (part.startsWith("{") ? part : part.toUpperCase()));
}

function untranslated({ element, text }: View): string[] {
  const labels = ["aria-label", "placeholder", "title"].flatMap((name) =>
    [...element.querySelectorAll(`[${name}]:not([data-action])`)].map((each) => each.getAttribute(name)),
  );
  return (
    [text, ...labels]
      .join(" ")
      .replace(NOT_OURS, "")
      .match(/\w*[a-z]\w*/g) ?? []
  );
}

it("every word on a card or in a window comes from the language file", async () => {
  const { translations } = (await BuiltModule.load()).contents;
  const ja = JSON.parse(JSON.stringify(translations.en), (_, value) =>
    typeof value === "string" ? capitals(value) : value,
  );
  const owls = rollTable("OWLS", { name: "AN OWL", description: "IT ASKS WHO." });
  const rules = { ...withForest({ dc: 14, wakes: `RollTable.${owls._id}` }), homeSettlement: "SALTMARSH" };
  const { gm, player1, player2 } = await start({
    lang: "ja",
    translations: { ja },
    d20: [1],
    d100: [1, 1, 1],
    approval: "default",
    settings: houseRules(rules),
    world: ({ RollTable }) => void RollTable.push(owls),
  });
  const found: string[] = [];
  const look = (...views: View[]) => found.push(...views.flatMap(untranslated));

  await (await player1.openSheet(PARTY)).click("CAMP");
  look(player1.window("CAMP"));
  await player1.click("FIND A CAMPSITE");
  const cards = [gm, player1, player2].map((seat) => seat.card("A NIGHT OUTDOORS").within(".message-content"));
  for (const [seat, label] of [
    [gm, "APPROVE"],
    [player1, "ROLL SURVIVAL"],
    [player1, "REST ANYWAY"],
    [player1, "GO BACK TO SLEEP"],
  ] as const) {
    look(...cards);
    await seat.click(label);
    if (seat.dialogs.length > 0) await seat.answer("Normal");
  }
  look(...cards);
  for (const command of ["!heydm RAIN? likely", "!heydm help", "!camp", "!travel 30"]) {
    await gm.say(command);
    look(gm.card().within(".message-content"));
  }
  await player1.say("!travel");
  look(player1.window("TRAVEL"));

  await gm.click("Game Settings");
  await gm.click("OPEN THE LEDGER");
  const ledger = gm.window("CAMP LEDGER");
  look(ledger);
  await ledger.click("HISTORY");
  look(ledger);
  await ledger.click("CHARACTERS");
  await ledger.click(RANGER);
  await unfold(ledger);
  look(ledger);
  await gm.click("EDIT THE HOUSE RULES");
  const editor = gm.window("HOUSE RULES");
  for (const select of editor.element.querySelectorAll('select[aria-label="CREATURES"]')) select.remove();
  look(editor);
  expect([...new Set(found)]).toEqual([]);
});
