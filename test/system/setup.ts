// Runs before each test file of `npm run test:system`.
import { beforeEach } from "vitest";
import { playOn } from "../support/installed.ts";
import { readInstalled } from "./installed-system.ts";

const installed = await readInstalled();

beforeEach(({ task, skip }) => {
  playOn({
    ...installed,
    leaveOut: (reason) => skip(reason),
    countPlayed: () => void Object.assign(task.meta, { played: true }),
  });
});
