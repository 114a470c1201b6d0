/** Runs in place of the module, so that these tests see the host alone. Each client has its own copy of this state. */
export const timers = {
  fired: [] as number[],
  start: (delay: number) => setTimeout(() => timers.fired.push(Date.now()), delay),
};
