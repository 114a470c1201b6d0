import type { KindId, Outcome } from "./episode.rules";

// Each of the module's hooks fires once, on the client whose user acted.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "make-camp.preRequest": (character: Actor, request: { way: KindId; terrain?: string }) => boolean | undefined;
      "make-camp.nightFinished": (character: Actor, result: { night: string; way: KindId; outcome: Outcome }) => void;
    }
  }
}
