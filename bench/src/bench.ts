import type { Command } from './processes.ts';

/** The settings of one run of the benchmark. */
export interface Bench {
  runs: number;
  scale: number;
  generator: string | undefined;
  site: string | undefined;
  built: string | undefined;
  pages: string[];
  /** Kept between runs, outside the workspace. */
  peersDir: string;
  /** Removed at the end. */
  workDir: string;
}

/** Some content, set up for one generator. */
export interface Project {
  /** The generator and its version. */
  name: string;
  /** The folder in which the generator reads the content's docs/. */
  docsDir: string;
  outDir: string;
  build: Command;
  /** What a build leaves behind, and a cold one must not find. */
  leftovers: string[];
}
