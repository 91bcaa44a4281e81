import { setFlagsFromString } from 'node:v8';

/**
 * Has V8's optimiser inline less, in every thread. A build is over in seconds, so it gains more from optimised code that
 * comes in half the time than it loses. Call this once threads have started: afterwards, Node's own modules load more slowly.
 */
export const hastenOptimiser = (): void => setFlagsFromString('--max-inlined-bytecode-size-cumulative=100');
