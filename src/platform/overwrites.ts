import * as v from "valibot";
import type { Update } from "./dnd5e/documents";
import { exhaustionOf, onEffectMoved, storedExhaustion } from "./dnd5e/exhaustion";
import { isOwnMark, MARK, markIn } from "./marks";
import { MODULE_ID } from "./foundry/module";
import { attempt } from "./foundry/notices";
import { EXHAUSTION, isChanged, keyOf, TRACKED_PATH, type SheetChange } from "./dnd5e/rest/recovery.rules";
import { reread } from "./foundry/reread";

// Each marked write carries the values that its sender took the sheet to have. Whoever owns the actor remembers the
// values that they have heard written, and so can tell when such a write lands on others. Either tab may have missed a
// write, so each value has the server's time with it, and the later one is believed.

export interface Overwrite {
  actor: Actor;
  mark: string;
  /** Tells the writes under one mark apart. */
  to: "Actor" | "Item" | "Effect";
  /** This tab sent it. */
  isOwn: boolean;
  changes: SheetChange[];
}

/** A field's key, its value, and when that was known to hold. They are lists, since Foundry would expand a key's dots. */
const assumption = v.tuple([v.string(), v.unknown(), v.number()]);
const assumptions = v.object({ [MODULE_ID]: v.array(assumption) });

interface Heard {
  value: unknown;
  /** An unlinked token's actor has no stamp. */
  at: number | undefined;
}

const heard = new WeakMap<Actor, Map<string, Heard>>();
/** The time of the last write to any sheet that this tab loaded. */
let loadedAt = 0;

export function onOverwrite(then: (overwrite: Overwrite) => void): void {
  const hear = (actor: Actor, item: string | undefined, changes: object, options: object): void => {
    const values = heard.get(actor) ?? new Map<string, Heard>();
    heard.set(actor, values);
    const stated = v.is(assumptions, options) ? options[MODULE_ID] : [];
    const assumed = new Map(stated.map(([key, value, at]) => [key, { value, at }]));
    const written = fieldsIn(changes, item).map((field) => {
      const [own, theirs] = [values.get(keyOf(field)), assumed.get(keyOf(field))];
      const isOutdated = own?.at !== undefined && theirs !== undefined && own.at < theirs.at;
      return { ...field, before: (isOutdated ? theirs : own)?.value };
    });
    for (const field of written) values.set(keyOf(field), { value: field.after, at: stampOf(changes) });

    const mark = markIn(changes);
    if (typeof mark !== "string" || stated.length === 0) return;
    const crossed = written.filter(
      (field) => field.before !== undefined && field.before !== assumed.get(keyOf(field))?.value,
    );
    // Where another of our writes came between, the sheet may have been taken back to just what this one assumed.
    const lost = crossed.some(({ path }) => path === MARK) ? written.filter(({ path }) => path !== MARK) : crossed;
    const differing = lost.filter((field) => field.before !== undefined && isChanged(field));
    // A value that it left as it was can still be wrong: two payments have then been made as one.
    const shown = differing.length > 0 ? differing : crossed.filter(({ path }) => path !== MARK);
    if (shown.length > 0) then({ actor, mark, to: item ? "Item" : "Actor", isOwn: isOwnMark(mark), changes: shown });
  };

  Hooks.once("ready", () => {
    const sheets = game.actors.contents.flatMap((actor) => [actor, ...actor.items]);
    loadedAt = sheets.reduce((latest, document) => Math.max(latest, stampOf(document) ?? 0), 0);
  });
  Hooks.on("preUpdateActor", (actor: Actor, changes: object, options: object) => {
    assume(actor, undefined, changes, options);
  });
  Hooks.on("preUpdateItem", ({ parent, id }: Item, changes: object, options: object) => {
    if (parent && id) assume(parent, id, changes, options);
  });
  Hooks.on("updateActor", (actor: Actor, changes: object, options: object) => {
    if (actor.isOwner) hear(actor, undefined, changes, options);
  });
  Hooks.on("updateItem", ({ parent, id }: Item, changes: object, options: object) => {
    if (parent?.isOwner && id) hear(parent, id, changes, options);
  });
  onEffectMoved((actor, mark) => {
    const change = { path: EXHAUSTION, before: storedExhaustion(actor), after: exhaustionOf(actor) };
    if (!mark || !actor.isOwner || !isChanged(change)) return;
    const isOwn = isOwnMark(mark);
    attempt(async () => {
      if (isOwn || (await knowsNumber(actor))) then({ actor, mark, to: "Effect", isOwn, changes: [change] });
    });
  });
}

/** To a tab that has missed a rest, the effect of exhaustion seems to move by itself. */
async function knowsNumber(actor: Actor): Promise<boolean> {
  const stored = await reread(actor);
  return stored !== undefined && storedExhaustion(stored) === storedExhaustion(actor);
}

function assume(actor: Actor, item: string | undefined, changes: object, options: object): void {
  if (!markIn(changes)) return;
  const stated = (Reflect.get(options, MODULE_ID) ?? []) as v.InferOutput<typeof assumption>[];
  for (const field of fieldsIn(changes, item)) {
    const source = (field.item ? actor.items.get(field.item) : actor)?._source ?? {};
    const { at = 0 } = heard.get(actor)?.get(keyOf(field)) ?? { at: loadedAt };
    stated.push([keyOf(field), foundry.utils.getProperty(source, field.path), at]);
  }
  Object.assign(options, { [MODULE_ID]: stated });
}

function stampOf(documentOrChanges: { _stats?: { modifiedTime?: number | null } }): number | undefined {
  return documentOrChanges._stats?.modifiedTime ?? undefined;
}

/** The counts that an update sets, on its document and on any items inside it, and its mark. */
function fieldsIn(changes: object, item: string | undefined): Omit<SheetChange, "before">[] {
  const { system = {}, items = [] } = changes as { system?: object; items?: Update[] };
  const mark = markIn(changes);
  return [
    ...Object.entries<unknown>({ ...foundry.utils.flattenObject({ system }) })
      .filter(([path, after]) => typeof after === "number" && TRACKED_PATH.test(path))
      .map(([path, after]) => ({ item, path, after })),
    ...(mark ? [{ item, path: MARK, after: mark }] : []),
    ...items.flatMap((update) => fieldsIn(update, String(update._id))),
  ];
}
