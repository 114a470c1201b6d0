import { buildPack } from "./lib/pack";
import { reportRefusal } from "./lib/refusal";

await reportRefusal(buildPack);
