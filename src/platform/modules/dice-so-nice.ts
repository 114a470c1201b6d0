import { maySee } from "../foundry/dice";
import type { Secret } from "../foundry/dice.rules";
import { gmIds } from "../foundry/users";

declare global {
  interface ReadyGame {
    dice3d?: {
      showForRoll(
        roll: Roll,
        user: User,
        synchronize: boolean,
        whisper: string[] | null,
        blind: boolean,
      ): Promise<boolean>;
    };
  }
}

/** Animates a roll that is in no chat message. Dice So Nice finds the rolls in messages by itself. */
export function showRoll(roll: Roll, secret: Secret | undefined): void {
  const audience = secret && (secret.mode === "self" ? [game.user.id] : gmIds());
  void game.dice3d?.showForRoll(roll, game.user, true, audience ?? null, !maySee(secret));
}
