import { sweep } from "./sweep.ts";

// Each version of the rules has a file of its own, so that two workers share the sweep.
sweep("legacy");
