import type { Plugins } from './plugins.ts';
import { type Data, listOf, type Settings } from './settings.ts';

/** An id often comes from the environment, and is then missing or a placeholder. */
function convertTracker(options: Settings | undefined, idKey: string, ...others: string[]) {
  if (!options) return undefined;
  const id = options.data(idKey);
  const rest = options.pick(...others);
  options.needless('id');
  const ids = listOf(id);
  if (ids.length > 0 && ids.every((each) => /^[\w-]+$/.test(String(each)))) return { [idKey]: id, ...rest };
  options.refuse(idKey, 'it is empty or no id, so nothing is counted');
  return undefined;
}

export const convertAnalytics = ({ gtag, googleAnalytics, googleTagManager }: Plugins): Data => ({
  gtag: convertTracker(gtag, 'trackingID', 'anonymizeIP'),
  googleAnalytics: convertTracker(googleAnalytics, 'trackingID', 'anonymizeIP'),
  googleTagManager: convertTracker(googleTagManager, 'containerId'),
});
