/** 1 stands for errors in the content or a failed build, and 2 for a wrong call. */
export type ExitStatus = 1 | 2;

/** A failure that its message explains, so that it is shown without a stack. */
export class CliError extends Error {
  readonly status: ExitStatus;

  constructor(message: string, status: ExitStatus = 1) {
    super(message);
    this.status = status;
  }
}

export function messageOf(thrown: unknown): string {
  return thrown instanceof Error ? thrown.message : String(thrown);
}

/** Prints a failure and returns the exit status for it. */
export function report(thrown: unknown): ExitStatus {
  const isExpected = thrown instanceof CliError || (thrown instanceof Error && 'syscall' in thrown);
  console.error(isExpected ? `octavo: ${thrown.message}` : thrown);
  return thrown instanceof CliError ? thrown.status : 1;
}
