import { buildPack } from "./lib/pack";
import { reportRefusal } from "./lib/refusal";
import { buildResults } from "./lib/table-sources";

// Each on its own, so that a pack that Foundry holds open does not stop the tables' text from being built.
await reportRefusal(buildResults);
await reportRefusal(buildPack);
