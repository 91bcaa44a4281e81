import { isExternal } from './useBaseUrl.ts';

export { isExternal as hasProtocol };

export default function isInternalUrl(url?: string): boolean {
  return url !== undefined && !isExternal(url);
}
