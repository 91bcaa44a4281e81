/** JavaScript can throw anything. */
export function toError(thrown: unknown): Error {
  if (thrown instanceof Error) return thrown;
  return new Error(String(thrown instanceof Object && 'message' in thrown ? thrown.message : thrown));
}

export function causesOf(error: Error): Error[] {
  const chain = new Set<unknown>([error]);
  for (const link of chain) if (link instanceof Error && link.cause != null) chain.add(link.cause);
  return [...chain].slice(1).map(toError);
}

export function onlyInBrowser(): never {
  throw new Error('A page cannot navigate or load while it is prerendered. Do that in an effect or an event handler.');
}
