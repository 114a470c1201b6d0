// What the people at a table do, for the tests here and in ../situations. Steps act on the table last started.
import { expect, onTestFinished } from "vitest";
import type { Data, Source } from "../../sandbox/common/data.ts";
import type { WorldData } from "../../sandbox/common/protocol.ts";
import type { Actor5e } from "../../sandbox/dnd5e/actor.ts";
import { character, type CharacterOptions, idOf } from "../../sandbox/seed/documents.ts";
import { PARTY, RANGER } from "../../sandbox/seed/world.ts";
import type { Seat } from "../support/seat.ts";
import { createTable, type Table, type TableOptions } from "../support/table.ts";
import { last, textOf, View } from "../support/view.ts";

export const HOUR = 3600;
export const VERSIONS = [13, 14] as const;
export const WITH_APPROVAL = { "make-camp.approval": "whenOnline" };

// Dice for a night in the forest: the search, then the weather and the interruption.
export const QUIET = { d20: [15], d100: [90, 90] };
export const DISTURBED = { d20: [15], d100: [90, 1] };
export const RAINY = { d20: [15], d100: [1, 90] };
/** In the mountains: no campsite, dry, undisturbed, and only a short rest. */
export const POOR = { d20: [1], d100: [90, 99, 90] };

let table: Table;

/** A table at which nothing needs approval unless the settings say so. No client may try a write that it may not make. */
export async function start(options: TableOptions = {}): Promise<Table> {
  const started = await createTable({ ...options, settings: { "make-camp.approval": "never", ...options.settings } });
  onTestFinished(() => {
    started.close();
    expect(started.world.refused).toEqual([]);
  });
  return (table = started);
}

export function finish<T>(work: Promise<T>): Promise<T> {
  return table.finish(work);
}

/** Lets real time pass. */
export function pass(milliseconds: number): Promise<void> {
  return table.wait(milliseconds);
}

export function fixDice({ d20 = [], d100 = [] }: { d20?: number[]; d100?: number[] }): void {
  table.dice.fix(20, d20);
  table.dice.fix(100, d100);
}

export function rolled(faces: number): number[] {
  return table.dice.rolled.filter((die) => die.faces === faces).map(({ result }) => result);
}

function part(view: View, selector: string, matches: (element: HTMLElement) => boolean, what: string): View {
  const find = () => last([...view.element.querySelectorAll<HTMLElement>(selector)].filter(matches), what);
  return new View(find, () => table.settle());
}

/** The last list item or table row that says `text`. */
export function row(view: View, text: string): View {
  return part(view, "li, tr", (element) => textOf(element).includes(text), `row that says "${text}"`);
}

/** The group of controls with this label. */
export function group(view: View, label: string): View {
  return part(view, '[role="group"]', (element) => element.getAttribute("aria-label") === label, `group "${label}"`);
}

export function around(element: HTMLElement): View {
  return new View(
    () => element,
    () => table.settle(),
  );
}

/** The newest card of a night outdoors. */
export function night(seat: Seat): View {
  return seat.card("A night outdoors");
}

export async function openCamp(seat: Seat, name = seat.character.name): Promise<View> {
  await (await seat.openSheet(name)).click("Camp");
  return seat.window(`Camp: ${name}`);
}

/** Asks for a night outdoors, and rolls Survival if that is asked for at once. */
export async function camp(seat: Seat, { who = seat.character.name, terrain = "" } = {}): Promise<void> {
  const window = await openCamp(seat, who);
  if (terrain) await window.fill("Terrain", terrain);
  await window.click("Find a campsite");
  if (seat.dialogs.length > 0) await seat.answer("Normal");
}

export async function rollSurvival(seat: Seat): Promise<void> {
  await night(seat).click("Roll Survival");
  await seat.answer("Normal");
}

export async function take(seat: Seat, way: string, who = seat.character.name): Promise<void> {
  await (await openCamp(seat, who)).click(way);
}

export async function shortRest(seat: Seat, hitDice = 0): Promise<void> {
  await (await seat.openSheet()).click("Short Rest");
  for (let spent = 0; spent < hitDice; spent++) await seat.answer("Roll Hit Die");
  await seat.answer("Rest");
}

async function openMenu(gm: Seat, label: string, title: string): Promise<View> {
  await gm.click("Game Settings");
  await gm.window("Game Settings").click(label);
  return gm.window(title);
}

export function openLedger(gm: Seat): Promise<View> {
  return openMenu(gm, "Open the ledger", "Camp ledger");
}

export function openHouseRules(gm: Seat): Promise<View> {
  return openMenu(gm, "Edit the house rules", "House rules");
}

/** Opens every folded part of a view, and the parts that those reveal. */
export async function unfold(view: View): Promise<void> {
  for (let fold; (fold = view.element.querySelector<HTMLDetailsElement>("details:not([open])"));) {
    fold.open = true;
    await table.settle();
  }
}

export async function grant(name: string, settlement: string): Promise<void> {
  const ledger = await openLedger(table.gm);
  await ledger.fill("Select everyone", false);
  await ledger.fill(name, true);
  await ledger.fill("Settlement", settlement);
  await ledger.click("Grant");
}

/** Undoes a character's last rest from the ledger. */
export async function undo(gm: Seat, name = RANGER): Promise<void> {
  const ledger = await openLedger(gm);
  if (ledger.button(name).getAttribute("aria-expanded") !== "true") await ledger.click(name);
  await unfold(ledger);
  await ledger.click("Undo");
  if (gm.dialogs.length > 0) await gm.answer("Yes");
}

/** The GM changes an actor by hand. */
export async function edit(name: string, changes: Data): Promise<void> {
  await finish(table.gm.actor(name).update(changes));
}

/** What the server holds of an actor. */
export function stored(name: string): Source {
  return structuredClone(actorIn(table.world.data, name));
}

/** An actor's whole sheet, without anyone's flags. */
export function sheetOf(name: string): Data {
  const { system, items, effects } = stored(name) as Source & Record<"items" | "effects", Source[]>;
  const byId = (documents: Source[]) => Object.fromEntries(documents.map(({ flags, ...rest }) => [rest._id, rest]));
  return { system, items: byId(items), effects: byId(effects) };
}

function current(name: string): Actor5e {
  return last(
    table.seats.filter(({ online }) => online),
    "user online",
  ).actor(name);
}

export const hitPoints = (name: string) => current(name).system.attributes.hp.value;
export const hitDice = (name: string) => current(name).system.attributes.hd.value;
export const gold = (name: string) => current(name).system.currency.gp;
export const shortRests = (name: string) => current(name).flags["make-camp"]?.shortRests ?? 0;
export const usesLeft = (name: string, item: string) => current(name).items.get(idOf(item))?.system.uses?.value;
export const isRested = (name: string) => hitPoints(name) === current(name).system.attributes.hp.effectiveMax;

export interface Result {
  outcome: string;
  reason?: string;
  night?: string;
  disturbed?: boolean;
  companions?: Record<string, string | null>;
}

/** As docs/api.md describes it. */
export interface Api {
  open(actor: Actor5e | null): Promise<void>;
  rest(who: Actor5e | Actor5e[] | null, options?: Data): Promise<Result>;
  ask(question: string): Promise<Data>;
  ledger(actor: Actor5e): Promise<Data & { history: Data[]; openNights: string[] }>;
  startQuest(actor: Actor5e, name?: string): Promise<Result>;
  endQuest(actor: Actor5e): Promise<Result>;
  rules: Data;
}

export function api(seat: Seat): Api {
  return seat.game.modules.get("make-camp")?.api as Api;
}

export function ledgerOf(name: string, seat = table.gm): ReturnType<Api["ledger"]> {
  return finish(api(seat).ledger(seat.actor(name)));
}

/** The calls of a hook on every client that is online, as they come. */
export function listen(hook: string): { user: string; name: string; details: unknown }[] {
  const calls: ReturnType<typeof listen> = [];
  for (const { globals, game } of table.seats.filter(({ online }) => online)) {
    globals.Hooks.on(hook, ({ name }: Actor5e, details: unknown) => {
      calls.push({ user: game.user.name, name, details });
    });
  }
  return calls;
}

// For the `world` option.

export function actorIn(world: WorldData, name: string): Source {
  return last(
    world.Actor.filter((actor) => actor.name === name),
    `actor named ${name}`,
  );
}

export function give(world: WorldData, name: string, ...items: Source[]): void {
  (actorIn(world, name).items as Source[]).push(...items);
}

export function addToParty(world: WorldData, options: CharacterOptions): void {
  world.Actor.push(character(14, options));
  (actorIn(world, PARTY).system as { members: Data[] }).members.push({ actor: idOf(options.name) });
}

/** A roll table that always gives its one result, if it has one. */
export function rollTable(name: string, result?: Data): Source {
  const results = result ? [{ _id: idOf("result"), type: "text", range: [1, 1], ...result }] : [];
  return { _id: idOf(name), name, formula: "1d1", results, flags: {} };
}

/** A region that covers the square from `x` to `x + 1000`, with the module's behaviour. Tokens start at 500. */
export function region(x: number, place: Data, disabled = false): Source {
  const system = { terrain: "", population: "", settlement: "", ...place };
  const behaviors = [{ _id: idOf("behaviour"), type: "make-camp.place", system, disabled }];
  return { _id: idOf(`region ${x}x`), shapes: [{ x, y: 0, width: 1000, height: 1000 }], behaviors };
}

export async function moveToken(seat: Seat, name: string, x: number): Promise<void> {
  await finish(seat.game.scenes.viewed!.tokens.get(idOf(`token ${name}`))!.update({ x }));
}
