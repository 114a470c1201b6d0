import { daysInNight } from "../../engine/episode/time.rules";
import type { Field, Line, PanelRow, Values } from "../../engine/episode/view";
import { everyoneIn } from "../../engine/party/position";
import { rulesetOrDefault } from "../../engine/ruleset/settings";
import type { Panel, Party } from "../../engine/seams";
import { playersOf } from "../../platform/dnd5e/characters";
import { chanceToMeet } from "../../platform/dnd5e/check.rules";
import type { Character, Group } from "../../platform/dnd5e/documents";
import { formOf } from "../../platform/dnd5e/forms";
import { restSeconds } from "../../platform/dnd5e/rest/rest-settings";
import { survivalOf } from "../../platform/dnd5e/survival";
import { listOf, percent, plural, t } from "../../platform/foundry/i18n";
import { planNight } from "../campsite/campsite";
import { terrainOf } from "../place/place.rules";
import { foragingIn, suppliesIn } from "./forage.rules";
import { daysForAll } from "./meal.rules";
import { hasNeed, setNeed } from "./needs";
import { NEEDS } from "./needs.rules";
import { packAhead } from "./pack";
import type { Supply } from "./provisions.rules";
import { daysIn, type Stock } from "./stock.rules";
import { storesOf } from "./stores";

const ICONS = { food: "drumstick-bite", water: "droplet" };

interface Member {
  character: Character;
  pack: Stock[];
  needs: Supply[];
}

function memberOf(character: Character): Member {
  const needs = suppliesIn(rulesetOrDefault()).filter((supply) => hasNeed(character, supply));
  return { character, pack: packAhead(character), needs };
}

function inDays(supply: Supply, days: number): string {
  return plural(`Provisions.Left.${supply}`, days);
}

function carried(pack: Stock[], supplies: Supply[]): string {
  return supplies.map((supply) => inDays(supply, daysIn(pack, supply))).join(" · ");
}

/** Whether whoever plays a character may take from the group. */
function reaches(character: Character, group: Group): boolean {
  const players = playersOf(character);
  return players.length === 0 || players.some((player) => playersOf(group).includes(player));
}

/** The days until the first of them goes without a supply, and those who cannot count on so many `days` of it. */
function outlook(
  members: Member[],
  group: Group | undefined,
  supply: Supply,
  days: number,
): { lasts: number; short: Member[] } {
  const eaters = members.filter(({ needs }) => needs.includes(supply));
  const own = ({ pack }: Member): number => daysIn(pack, supply);
  const sharing = eaters.filter(({ character }) => group && reaches(character, group));
  const together = daysForAll(sharing.map(own), group ? daysIn(storesOf(group), supply) : 0);
  const sureOf = (member: Member): number => Math.max(own(member), sharing.includes(member) ? together : 0);
  return { lasts: Math.min(...eaters.map(sureOf)), short: eaters.filter((member) => sureOf(member) < days) };
}

function foragingText({ leader, token }: Party, dc: number, mouths: number): string[] {
  const survival = survivalOf(formOf(leader, token));
  if (!survival || mouths === 0) return [];
  const [one = "", all = ""] = [dc, dc + (mouths - 1) * rulesetOrDefault().foragingStep].map((target) =>
    percent(chanceToMeet(survival, target)),
  );
  return [t(mouths > 1 ? "Provisions.Foraging.party" : "Provisions.Foraging.alone", { dc, one, all })];
}

function rowFor({ character }: Member): PanelRow {
  const fields = [...suppliesIn(rulesetOrDefault()), "sleep" as const].map((need): Field => ({
    type: "checkbox",
    name: `needs-${need}-${character.id}`,
    label: t(`Provisions.Needs.${need}`),
    value: hasNeed(character, need),
    locked: !character.isOwner,
  }));
  return { id: character.id, label: character.name, fields };
}

function terrainTonight(party: Party, input: Values): ReturnType<typeof foragingIn> {
  return foragingIn(terrainOf(rulesetOrDefault(), planNight(party, input).place.terrain));
}

export const provisions: Panel = {
  id: "provisions",
  view(party, input) {
    const supplies = suppliesIn(rulesetOrDefault());
    if (supplies.length === 0) return undefined;
    const members = everyoneIn(party).map(memberOf);
    const group = members.length > 1 ? party.group : undefined;
    const { campsites } = rulesetOrDefault();
    const { foragingDc, hasWater } = terrainTonight(party, input);
    const isScarce = (supply: Supply): boolean => supply === "food" || !hasWater || !campsites;
    const days = daysInNight(restSeconds("long"));
    const outlooks = supplies.map((supply) => ({ supply, ...outlook(members, group, supply, days) }));

    const left = outlooks.filter(({ lasts }) => lasts < Infinity).map(({ supply, lasts }) => inDays(supply, lasts));
    const mouths = members.filter(({ needs }) => needs.some(isScarce)).length;
    const source: Line = { icon: ICONS.water, text: t(hasWater ? "Provisions.Source.yes" : "Provisions.Source.no") };
    const stores = group && { id: group.id, label: group.name, detail: carried(storesOf(group), supplies) };
    return {
      icon: ICONS.food,
      title: t("Provisions.Title"),
      gist: [...left, ...(campsites ? foragingText(party, foragingDc, mouths) : [])].join(" · "),
      facts: campsites && supplies.includes("water") ? [source] : [],
      rows: [...members.map(rowFor), ...(stores ? [stores] : [])],
      warnings: outlooks
        .filter(({ supply, short }) => isScarce(supply) && short.length > 0)
        .map(({ supply, short }) =>
          t(`Provisions.MayLack.${supply}`, { names: listOf(short.map(({ character }) => character.name)) }),
        ),
    };
  },

  beside(character) {
    const { pack, needs } = memberOf(character);
    return needs.map((supply) => ({ icon: ICONS[supply], text: inDays(supply, daysIn(pack, supply)) }));
  },

  async change(party, { name, value, row }) {
    const character = everyoneIn(party).find(({ id }) => id === row);
    const need = NEEDS.find((each) => name.startsWith(`needs-${each}-`));
    if (character && need) await setNeed(character, need, value !== "");
  },
};
