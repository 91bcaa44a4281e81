import byLocale from 'octavo:global-data';
import { useSite } from '@octavo/layout';
import { ownLocale } from '@octavo/manifest';

type GlobalData = Record<string, Record<string, unknown> | undefined>;

interface Options {
  /** Throws if there is no such data. */
  failfast?: boolean;
}

const NONE: GlobalData = {};

/** What plugins have given to `setGlobalData`, by their names and then their ids. */
export default function useGlobalData(): GlobalData {
  return byLocale[ownLocale(useSite()).code] ?? NONE;
}

export { useGlobalData };

export function useAllPluginInstancesData(name: string, { failfast }: Options = {}): GlobalData[string] {
  const data = useGlobalData()[name];
  if (!data && failfast) throw new Error(`The plugin "${name}" has set no global data.`);
  return data;
}

export function usePluginData(name: string, id = 'default', { failfast }: Options = {}): unknown {
  const data = useAllPluginInstancesData(name)?.[id];
  if (data === undefined && failfast)
    throw new Error(`The plugin "${name}" with the id "${id}" has set no global data.`);
  return data;
}
