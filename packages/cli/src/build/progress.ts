const STAGES = ['plugins', 'compile', 'bundle', 'write data', 'prerender', 'postBuild', 'publish'] as const;

export type Stage = (typeof STAGES)[number];

export interface Progress {
  /** Runs a stage and prints its time. Stages overlap. `detail` describes the result. */
  time<Result>(stage: Stage, work: Promise<Result>, detail?: (result: Result) => string): Promise<Result>;
  /** Tells how far a running stage has come. */
  count(stage: Stage, done: number, total: number): void;
  /** Prints text to standard error, clear of the progress line. */
  warn(text: string): void;
  stop(): void;
}

const REDRAW_INTERVAL = 100;
const CLEAR_LINE = '\r\x1b[K';
const NAME_WIDTH = Math.max(...STAGES.map((stage) => stage.length));

export const seconds = (milliseconds: number): string => `${(milliseconds / 1000).toFixed(2)} s`;

export const counted = (count: number, noun: string): string =>
  `${String(count).replace(/\B(?=(\d{3})+$)/g, ',')} ${noun}${count === 1 ? '' : 's'}`;

/** On a terminal, the last line also shows the stages that are running. */
export function startProgress(): Progress {
  const { stdout, stderr, env } = process;
  const isLive = stdout.isTTY && env.TERM !== 'dumb';
  const running = new Map<Stage, string>();
  const clear = () => isLive && stdout.write(CLEAR_LINE);

  function draw() {
    const line = `  ${[...running.values()].join(', ')} … ${(performance.now() / 1000).toFixed(1)} s`;
    if (running.size > 0) stdout.write(CLEAR_LINE + line.slice(0, (stdout.columns || 80) - 1));
  }
  const timer = isLive ? setInterval(draw, REDRAW_INTERVAL) : undefined;

  return {
    async time(stage, work, detail) {
      const start = performance.now();
      running.set(stage, stage);
      const result = await work.finally(() => running.delete(stage));
      const time = seconds(performance.now() - start).padStart(8);
      clear();
      console.log(`  ${stage.padEnd(NAME_WIDTH)} ${time}  ${detail?.(result) ?? ''}`.trimEnd());
      return result;
    },
    count: (stage, done, total) => running.has(stage) && running.set(stage, `${stage} ${done}/${total}`),
    warn(text) {
      clear();
      stderr.write(text);
    },
    stop() {
      clearInterval(timer);
      clear();
    },
  };
}
