import type { Drawn, Way } from "../rules/night-schema";
import type { Outcome } from "../rules/night";
import type { TableKind } from "../rules/tables";

// The hooks that the module announces. Each fires once, on the client whose user acted.

declare module "@league-of-foundry-developers/foundry-vtt-types/configuration" {
  namespace Hooks {
    interface HookConfig {
      "make-camp.preRequest": (character: Actor, request: { way: Way; terrain?: string }) => boolean | undefined;
      "make-camp.disturbance": (character: Actor, disturbance: Drawn & { night: string; table: TableKind }) => void;
      "make-camp.nightFinished": (character: Actor, result: { night: string; way: Way; outcome: Outcome }) => void;
    }
  }
}
