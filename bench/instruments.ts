import type { CDPSession } from "playwright-core";

const SAMPLE_MICROSECONDS = 200;

/** How long the module was on the stack during some work, in milliseconds. What it calls counts as its own. */
export async function ownTime(devtools: CDPSession, work: () => Promise<unknown>): Promise<number> {
  await devtools.send("Profiler.enable");
  await devtools.send("Profiler.setSamplingInterval", { interval: SAMPLE_MICROSECONDS });
  await devtools.send("Profiler.start");
  await work();
  const { nodes, samples = [], timeDeltas = [] } = (await devtools.send("Profiler.stop")).profile;

  const children = new Map(nodes.map(({ id, children = [] }) => [id, children]));
  const ours = new Set(
    nodes.filter(({ callFrame }) => callFrame.url.includes("/modules/make-camp/")).map(({ id }) => id),
  );
  for (const id of ours) for (const child of children.get(id) ?? []) ours.add(child);
  return samples.reduce((sum, id, index) => sum + (ours.has(id) ? (timeDeltas[index] ?? 0) : 0), 0) / 1000;
}

/** The bytes that scripts and the DOM hold on to. */
export async function memoryInUse(devtools: CDPSession): Promise<number> {
  await devtools.send("HeapProfiler.collectGarbage");
  const { usedSize, embedderHeapUsedSize } = await devtools.send("Runtime.getHeapUsage");
  return usedSize + embedderHeapUsedSize;
}

export function median(values: number[]): number {
  return values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;
}
