// What players and GMs do again and again, in the words that they see.
import { readFileSync } from "node:fs";
import { expect, onTestFinished } from "vitest";
import { parse } from "yaml";
import type { Data, Source } from "../../sandbox/common/data.ts";
import type { Seat } from "../support/seat.ts";
import { createTable, type Table, type TableOptions } from "../support/table.ts";
import type { View } from "../support/view.ts";

export const VERSIONS = [13, 14] as const;
export const MINUTE = 60_000;

/** The hit points of Wren, Player 1's ranger. */
export const WOUNDED = 9;
export const HEALED = 28;

/** Faces of the d100 that settle any question but one at "impossible+". */
export const YES = 1;
export const NO = 100;

/** Faces of the d20 with which Wren, at +5, passes or fails a check in the swamp. */
export const PASS = 15;
export const FAIL = 2;

/** A campsite, no rain and no disturbance. */
export const QUIET = { d20: [PASS], d100: [NO, NO] };

export interface PlayOptions extends TableOptions {
  /** "never" unless a test is about approval. "default" leaves the setting untouched. */
  approval?: "default" | "always" | "never";
  /** The home settlement of the house rules. */
  home?: string;
}

/** A table at which no client may attempt a write that its user has no right to make. */
export async function sitDown({ approval = "never", home, ...options }: PlayOptions = {}): Promise<Table> {
  const settings = { ...(approval !== "default" && { "make-camp.approval": approval }), ...options.settings };
  const table = await createTable({ ...options, settings });
  onTestFinished(() => {
    table.close();
    expect(table.world.refused).toEqual([]);
  });
  if (home) await setHouseRule(table, "Home settlement", home);
  return table;
}

export async function setHouseRule({ gm }: Table, label: string, value: string | number | boolean): Promise<void> {
  await gm.click("Game Settings");
  await gm.click("Edit the house rules");
  await gm.window("House rules").fill(label, value);
  await gm.window("House rules").click("Save");
}

export async function openCamp(seat: Seat, name = seat.character.name): Promise<View> {
  const sheet = await seat.openSheet(name);
  if (!sheet.buttons.includes("Camp")) await sheet.click("Toggle Controls");
  await sheet.click("Camp");
  return seat.window(`Camp: ${name}`);
}

export async function askToCamp(seat: Seat, terrain = "swamp", fields: Record<string, string | boolean> = {}) {
  const camp = await openCamp(seat);
  for (const [label, value] of Object.entries({ Terrain: terrain, ...fields })) await camp.fill(label, value);
  await camp.click("Find a campsite");
}

/** Asks and rolls the search, where no GM has to approve. */
export async function makeCamp(...request: Parameters<typeof askToCamp>): Promise<void> {
  await askToCamp(...request);
  await request[0].answer("Normal");
}

export async function chooseInCamp(seat: Seat, button: string): Promise<void> {
  await (await openCamp(seat)).click(button);
}

/** Clicks a button of the night's card that calls for a Survival check, and rolls it. */
export async function rollFor(seat: Seat, button: string): Promise<void> {
  await night(seat).click(button);
  await seat.answer("Normal");
}

export async function shortRest(seat: Seat): Promise<void> {
  await (await seat.openSheet()).click("Short Rest");
  await seat.answer("Rest");
}

export async function startQuest(seat: Seat, name: string): Promise<void> {
  const camp = await openCamp(seat);
  await camp.fill("Quest name", name);
  await camp.click("Start quest");
}

export async function openTravel(seat: Seat): Promise<View> {
  await seat.say("!travel");
  return seat.window("Travel");
}

/** One leg. Unless its dice are given, nothing is met and nothing found. */
export async function travel(table: Table, heading: string, distance?: number, d100?: number[]): Promise<void> {
  table.dice.fix(100, d100 ?? (/^(Back|Arrive)/.test(heading) ? [NO] : [NO, NO]));
  const window = await openTravel(table.player1);
  await window.fill("Heading", heading);
  if (distance !== undefined) await window.fill("Distance", distance);
  await window.click("Set out");
}

/** The newest card of a night outdoors. */
export function night(seat: Seat): View {
  return seat.card("A night outdoors");
}

/** The HTML stored in a card's message, which is what shows with the module off. */
export function storedText({ world }: Table, card: View): string {
  return String(world.data.ChatMessage.find(({ _id }) => _id === card.element.dataset.messageId)?.content);
}

/** Every percentage that follows a label, in the order shown. */
export function chances(view: View, label: string): number[] {
  const found = view.text.matchAll(new RegExp(`${label}:? (?:about )?([\\d.]+)%`, "g"));
  return [...found].map(([, percent]) => Math.round(Number(percent)));
}

/** The three odds of a site, in percent. */
export function forecastIn(view: View): number[] {
  return ["Campsite", "Disturbance", "Full rest"].flatMap((label) => chances(view, label));
}

/** The text of a view, with the labels that a tooltip or a screen reader gives. */
export function spoken(view: View): string {
  const labels = [...view.element.querySelectorAll("[aria-label]")].map((each) => each.getAttribute("aria-label"));
  return [view.text, ...labels].join(" ");
}

export function hitPoints(seat: Seat): number {
  return seat.character.system.attributes.hp.value;
}

export function hitDice(seat: Seat): number {
  return seat.character.system.attributes.hd.value;
}

export function shortRestsTaken(seat: Seat): unknown {
  return seat.character.flags["make-camp"]?.shortRests ?? 0;
}

export function facesRolled({ dice }: Table): number[] {
  return dice.rolled.map(({ faces }) => faces);
}

/** Edits Wren's sheet. */
export async function edit(table: Table, changes: Data): Promise<void> {
  await table.finish(table.player1.character.update(changes));
}

export function wound(table: Table): Promise<void> {
  return edit(table, { "system.attributes.hp.value": WOUNDED });
}

export async function give(table: Table, item: Source): Promise<void> {
  await table.finish(table.player1.character.createEmbeddedDocuments("Item", [item]));
}

const MODES = {
  13: { private: "gmroll", blind: "blindroll", self: "selfroll" },
  14: { private: "gm", blind: "blind", self: "self" },
};
export type Visibility = keyof (typeof MODES)[14];

export function rollMode({ generation }: Table, visibility: Visibility): string {
  return MODES[generation][visibility];
}

export function rollAs(table: Table, visibility: Visibility): Promise<void> {
  return table.player1.fill("Who sees my rolls", rollMode(table, visibility));
}

interface TableEntry {
  kind: string;
  name: string;
  text: string;
}

/** Makes the next draw from a built-in table the first result of this kind, and gives that result. */
export function nextDraw(table: Table, from: "wakes" | "wilderness", kind = "harmless", terrain = "swamp"): TableEntry {
  const source = readFileSync(new URL(`../../tables/${terrain}.yaml`, import.meta.url), "utf8");
  const entries: TableEntry[] = parse(source)[from];
  const index = entries.findIndex((entry) => entry.kind === kind);
  table.dice.fix(entries.length, [index + 1]);
  return entries[index] as TableEntry;
}
