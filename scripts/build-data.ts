import { buildPack } from "./lib/pack";
import { reportRefusal } from "./lib/refusal";
import { buildWords } from "./lib/words";

// Each on its own, so that a pack that Foundry holds open does not keep new words from it.
await reportRefusal(buildWords);
await reportRefusal(buildPack);
