import { buildPack } from "./lib/pack";
import { reportRefusal } from "./lib/refusal";
import { buildResults } from "./lib/table-sources";
import { buildWords } from "./lib/words";

// Each on its own, so that a pack that Foundry holds open does not keep new words from it.
await reportRefusal(buildWords);
await reportRefusal(buildResults);
await reportRefusal(buildPack);
