import * as rules from "../rules";
import type * as Calls from "./api-calls";

type Lazy<Name extends keyof typeof Calls> = (
  ...parameters: Parameters<(typeof Calls)[Name]>
) => Promise<Awaited<ReturnType<(typeof Calls)[Name]>>>;

const calls = (): Promise<typeof Calls> => import("./api-calls");

/** `game.modules.get("make-camp").api`, as docs/api.md describes it. */
export const api: { rules: typeof rules } & { [Name in keyof typeof Calls]: Lazy<Name> } = {
  rules,
  open: async (actor) => (await calls()).open(actor),
  rest: async (who, options) => (await calls()).rest(who, options),
  ask: async (question) => (await calls()).ask(question),
  ledger: async (actor) => (await calls()).ledger(actor),
  startQuest: async (actor, name) => (await calls()).startQuest(actor, name),
  endQuest: async (actor) => (await calls()).endQuest(actor),
};
