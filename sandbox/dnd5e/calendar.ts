// What dnd5e does as the world's time passes. [dnd5e: data/calendar/calendar-data, in 5.3 and in 6]
import type { Data } from "../common/data.ts";
import { getProperty, setProperty } from "../common/objects.ts";
import { escapeHTML } from "../common/text.ts";
import type { Client } from "../core/client.ts";
import { inBackground } from "../core/database.ts";
import { type ChatMessage, createMessage } from "../core/documents/chat-message.ts";
import type { Roll } from "../core/roll.ts";
import type { Actor5e } from "./actor.ts";
import { planItemUses } from "./recovery.ts";
import { numericChanges } from "./rest-card.ts";

const HOUR = 3600;
const DAY = 24 * HOUR;

/** How many of each have passed, by name. */
type Deltas = Partial<Record<string, number>>;

/** What the calendar gave one actor. */
interface Change {
  uuid: string;
  deltas: { deleted: Data[]; item: Data };
}

/** The deltas are added before a module's listeners run. dnd5e 6 acts on them after those added before `ready`. */
export function watchTheClock(client: Client): void {
  const { hooks, game, generation } = client;
  hooks.on("updateWorldTime", (time: number, delta: number, options: Data) => {
    setProperty(options, "dnd5e.deltas", deltasBetween(time - delta, time));
  });
  if (generation === 13) return;
  hooks.once("ready", () => {
    hooks.on("updateWorldTime", (_time: number, delta: number, options: Data) => {
      if (game.user.isActiveGM && delta > 0)
        inBackground(passTime(client, getProperty(options, "dnd5e.deltas") as Deltas));
    });
  });
}

/** dnd5e compares hours strictly, so a step that begins or ends on the very hour can count it twice or never. */
function deltasBetween(from: number, to: number): Deltas {
  const midnights = Math.floor(to / DAY) - Math.floor(from / DAY);
  const [before, after] = [hourOf(from), hourOf(to)];
  const passed = (hour: number) =>
    midnights + Number(before < hour && after > hour) - Number(before > hour && after < hour);
  return { midnights, middays: passed(12), sunrises: passed(6), sunsets: passed(18) };
}

function hourOf(time: number): number {
  return (time - Math.floor(time / DAY) * DAY) / HOUR;
}

/**
 * Unless recovery is manual, every actor in the sidebar gets its daily uses, whether or not a rest has just given
 * them. That is one batch with no options. Then comes a hook, always, and a card if anything came back.
 */
async function passTime(client: Client, deltas: Deltas): Promise<void> {
  const { game, system, database, hooks } = client;
  const counts = [...(system.config.calendarDeltasRecoveryMapping ?? [])].map(
    ([name, period]) => [period, deltas[name] ?? 0] as const,
  );
  const periods = new Map(counts.filter(([, count]) => count !== 0));
  const recovering = system.settings.calendarConfig.manualRecovery || periods.size === 0 ? [] : game.actors.contents;
  const plans: Plan[] = [];
  for (const actor of recovering) {
    const plan = { actor, updateItems: [], deleteItems: [], rolls: [] };
    await planItemUses(actor, periods, plan);
    if (plan.updateItems.length + plan.deleteItems.length > 0) plans.push(plan);
  }

  const changes = plans.map(describe);
  const operations = plans.flatMap(({ actor: parent, updateItems, deleteItems }) => [
    database.deletion({ type: "Item", parent }, deleteItems),
    database.update({ type: "Item", parent }, updateItems),
  ]);
  if (recovering.length > 0) await database.sendBatch(operations);

  const rolls = plans.flatMap((plan) => plan.rolls);
  const data = { type: "timePassed", content: "<p>Time has passed.</p>", rolls, system: { changes } };
  const message = { create: changes.length > 0, data };
  hooks.callAll("dnd5e.preCreateTimePassedMessage", message);
  if (message.create) await createMessage(client, message.data);
}

interface Plan {
  actor: Actor5e;
  updateItems: Data[];
  deleteItems: string[];
  rolls: Roll[];
}

function describe({ actor: { uuid, items }, updateItems, deleteItems }: Plan): Change {
  const item = updateItems.map(({ _id, ...updates }) => {
    return [String(_id), numericChanges(items.get(String(_id))?._source ?? {}, updates)] as const;
  });
  const deleted = items.filter(({ id }) => deleteItems.includes(id)).map((each) => each.toObject());
  return { uuid, deltas: { deleted, item: Object.fromEntries(item) } };
}

export function timePassedHtml({ client, content, system }: ChatMessage): string {
  const rows = (system.changes as Change[]).flatMap(({ uuid, deltas }) =>
    Object.keys(deltas.item).flatMap((id) => {
      const item = client.fromUuidSync(`${uuid}.Item.${id}`);
      return item ? `<li><span class="label">${escapeHTML(item.name)} Uses</span></li>` : [];
    }),
  );
  return `<div class="chat-card">${content}<ul class="deltas unlist">${rows.join("")}</ul></div>`;
}
