import type { PluginEntry } from '../service/protocol.ts';
import type { LoadedEntry } from './entry.ts';
import type { LoadContext, Plugin } from './types.ts';

export interface Instance {
  entry: PluginEntry;
  /** The file of the plugin's module. */
  file: string;
  id: string;
  options: unknown;
  hooks: Plugin;
  content?: unknown;
}

/** As Joi has it, in which plugins for Docusaurus describe their options. */
interface Schema {
  validate(value: unknown, settings: object): { error?: Error; value: unknown };
}

function validate(schema: Schema, options: object) {
  const { id, ...own } = options as { id?: unknown };
  const { error, value } = schema.validate(own, { convert: false, abortEarly: false });
  if (error) throw error;
  return { ...Object(value), id };
}

export const isObject = (value: unknown): value is Record<string, unknown> =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Calls the function of a plugin. Gives nothing if the plugin opts out. */
export async function instantiate(
  entry: PluginEntry,
  { plugin, exports, file, options: exported }: LoadedEntry,
  context: LoadContext,
): Promise<Instance | undefined> {
  const given = structuredClone(entry.options) ?? exported ?? {};
  if (!isObject(given)) throw new Error('its options must be keys and values');
  const id = String(given.id ?? 'default');
  const { validateOptions } = exports;
  const valid =
    typeof validateOptions === 'function' ? validateOptions({ validate, options: { ...given, id } }) : given;
  const options = { ...valid, id };
  const hooks = await plugin(structuredClone(context), options);
  if (hooks === null) return undefined;
  if (!isObject(hooks) || typeof hooks.name !== 'string' || !hooks.name) {
    throw new Error('it must return an object with a name and its hooks, or null');
  }
  return { entry, file, id, options, hooks: hooks as unknown as Plugin };
}
