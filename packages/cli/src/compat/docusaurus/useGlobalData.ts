import byLocale from 'octavo:global-data';
import { useSite } from '@octavo/layout';
import { ownLocale } from '@octavo/manifest';
import { useMemo } from 'react';
import { globalCollections } from '../docs-data.ts';

type GlobalData = Record<string, Record<string, unknown> | undefined>;

interface Options {
  /** Throws if there is no such data. */
  failfast?: boolean;
}

/** What plugins have given to `setGlobalData`, by their names and then their ids. The docs are there too. */
export default function useGlobalData(): GlobalData {
  const site = useSite();
  return useMemo(
    () => ({ 'docusaurus-plugin-content-docs': globalCollections(site), ...byLocale[ownLocale(site).code] }),
    [site],
  );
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
