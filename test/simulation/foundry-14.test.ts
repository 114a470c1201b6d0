import { simulate } from "./simulate.ts";

simulate(14);
