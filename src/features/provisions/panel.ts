import type { Field, Line, PanelRow } from "../../engine/episode/view";
import { everyoneIn } from "../../engine/party/position";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Panel, Party } from "../../engine/seams";
import { chanceToMeet } from "../../platform/dnd5e/check.rules";
import type { Character } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { survivalOf } from "../../platform/dnd5e/survival";
import { percent, t } from "../../platform/foundry/i18n";
import { suppliesIn } from "./forage.rules";
import { hasNeed, setNeed } from "./needs";
import { NEEDS } from "./needs.rules";
import { daysLeft, inDays, lacksTonight, outlooksOf, terrainTonight } from "./outlook";
import { packAhead } from "./pack";
import type { Supply } from "./provisions.rules";
import { daysIn, type Helping } from "./stock.rules";
import { storesOf } from "./stores";

const ICONS = { food: "drumstick-bite", water: "droplet" };

function carried(pack: Helping[], supplies: Supply[]): string {
  return supplies.map((supply) => inDays(supply, daysIn(pack, supply))).join(" · ");
}

function foragingLines({ leader, token }: Party, dc: number, mouths: number): Line[] {
  const survival = survivalOf(formOf(leader, token));
  if (!survival || mouths === 0) return [];
  const [one = "", all = ""] = [dc, dc + (mouths - 1) * rulesetOrDefault().foragingStep].map((target) =>
    percent(chanceToMeet(survival, target)),
  );
  const text = t(mouths > 1 ? "Provisions.Foraging.party" : "Provisions.Foraging.alone", { dc, one, all });
  return [{ icon: "seedling", text }];
}

function rowFor(character: Character): PanelRow {
  const fields = [...suppliesIn(rulesetOrDefault()), "sleep" as const].map((need): Field => ({
    type: "checkbox",
    name: `needs-${need}-${character.id}`,
    label: t(`Provisions.Needs.${need}`),
    value: hasNeed(character, need),
    locked: !character.isOwner,
  }));
  const needed = suppliesIn(rulesetOrDefault()).filter((supply) => hasNeed(character, supply));
  return { id: character.id, label: character.name, detail: carried(packAhead(character), needed), fields };
}

export const provisions: Panel = {
  id: "provisions",
  view(party, input) {
    const supplies = suppliesIn(rulesetOrDefault());
    if (supplies.length === 0) return undefined;
    const members = everyoneIn(party);
    const group = members.length > 1 ? party.group : undefined;
    const { campsites } = rulesetOrDefault();
    const { foragingDc, hasWater } = terrainTonight(party, input);
    const outlooks = outlooksOf(party, input);
    const mouths = members.filter((member) =>
      outlooks.some(({ isScarce, days }) => isScarce && days.has(member)),
    ).length;
    const source: Line = { icon: ICONS.water, text: t(hasWater ? "Provisions.Source.yes" : "Provisions.Source.no") };
    const stores = group && { id: group.id, label: group.name, detail: carried(storesOf(group), supplies) };
    return {
      icon: ICONS.food,
      title: t("Provisions.Title"),
      gist: daysLeft(outlooks).join(" · "),
      facts: campsites
        ? [...foragingLines(party, foragingDc, mouths), ...(supplies.includes("water") ? [source] : [])]
        : [],
      rows: [...members.map(rowFor), ...(stores ? [stores] : [])],
      warnings: lacksTonight(outlooks),
    };
  },

  async change(party, { name, value, row }) {
    const character = everyoneIn(party).find(({ id }) => id === row);
    const need = NEEDS.find((each) => name.startsWith(`needs-${each}-`));
    if (character && need) await setNeed(character, need, value !== "");
  },
};
