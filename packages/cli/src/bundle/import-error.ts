/** An error about an import, which ./failure.ts shows at the line of the importer that names the specifier. */
export function importError(message: string, specifier: string, importer: string | undefined): Error {
  return Object.assign(new Error(message), { importer, specifier });
}
