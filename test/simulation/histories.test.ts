import { expect, test } from "vitest";
import { playBatch } from "./batch.ts";
import { shortfalls } from "./coverage.ts";
import { shrunk } from "./shrink.ts";

const HISTORIES = 200;

test(
  `nothing is lost or doubled in ${HISTORIES} histories, which get far enough to matter`,
  { timeout: 0 },
  async () => {
    const { failures, reached, actions } = await playBatch(1, HISTORIES);
    const shortest = failures[0] && (await shrunk(failures[0])).message;
    expect(
      failures.map(({ setup }) => setup.seed),
      shortest,
    ).toEqual([]);
    expect(shortfalls(reached, HISTORIES, actions)).toEqual([]);
  },
);
