// What a macro or another module does.
import type { Data } from "../../../sandbox/common/data.ts";
import type { Actor5e } from "../../../sandbox/dnd5e/actor.ts";
import type { Seat } from "../seat.ts";
import { currentTable, finish } from "./session.ts";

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
  travel(who: Actor5e | Actor5e[], options?: Data): Promise<Result>;
  ask(question: string): Promise<Data>;
  ledger(actor: Actor5e): Promise<Data & { history: Data[]; openNights: string[] }>;
  startQuest(actor: Actor5e, name?: string): Promise<Result>;
  endQuest(actor: Actor5e): Promise<Result>;
  catchUp(actor: Actor5e, options?: Data): Promise<Result>;
  rules: Data;
}

export function api(seat: Seat): Api {
  return seat.game.modules.get("make-camp")?.api as Api;
}

export function ledgerOf(name: string, seat = currentTable().gm): ReturnType<Api["ledger"]> {
  return finish(api(seat).ledger(seat.actor(name)));
}

/** The calls of a hook on every client that is online, as they come. */
export function listen(hook: string): { user: string; name: string; details: unknown }[] {
  const calls: ReturnType<typeof listen> = [];
  for (const { globals, game } of currentTable().seats.filter(({ online }) => online)) {
    globals.Hooks.on(hook, ({ name }: Actor5e, details: unknown) => {
      calls.push({ user: game.user.name, name, details });
    });
  }
  return calls;
}
