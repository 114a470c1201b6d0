import type { Data } from "../../sandbox/common/data.ts";
import type { Seat } from "../support/seat.ts";

interface Api {
  rest(actor: unknown, options: Data): Promise<{ outcome: string }>;
  ledger(actor: unknown): Promise<{ shortRests: number; settlement: string | null }>;
}

export function apiOf(seat: Seat): Api {
  return seat.game.modules.get("make-camp")?.api as Api;
}
