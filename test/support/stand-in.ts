import type { Data } from "../../sandbox/common/data.ts";
import type { Globals } from "../../sandbox/core/globals.ts";
import type { Roll } from "../../sandbox/core/roll.ts";

/** A model of another module, which each client loads. */
export interface StandIn {
  id: string;
  /** Whether its script runs before ours or after it. That decides whose hooks come first. */
  order: "before" | "after";
  /** @param globals The client's `globalThis`, to which the stand-in may add. */
  load(globals: Globals & Data): void;
}

export interface ShownRoll {
  roll: Roll;
  userId: string;
  synchronized: boolean;
  whisper: unknown;
  blind: boolean;
}

/** Dice So Nice, as a list of what it was asked to show. It shows the rolls of a new message by itself. */
export function diceSoNice(): StandIn & { shown: ShownRoll[] } {
  const shown: ShownRoll[] = [];
  return {
    id: "dice-so-nice",
    order: "before",
    shown,
    load({ game, Hooks }) {
      async function showForRoll(
        roll: Roll,
        user = game.user,
        synchronized = false,
        whisper: unknown = null,
        blind = false,
      ) {
        shown.push({ roll, userId: user.id, synchronized, whisper, blind });
        return true;
      }
      Object.assign(game, { dice3d: { showForRoll } });
      Hooks.on("createChatMessage", ({ id }: { id: string }, _options: Data, userId: string) => {
        const message = game.messages.get(id);
        if (!message || userId !== game.user.id) return;
        for (const roll of message.rolls) void showForRoll(roll, game.user, true, message.whisper, message.blind);
      });
    },
  };
}
