import { fetchData, type ListFile } from '@octavo/manifest';
import { useEffect, useState } from 'react';
import { usePage, useSite } from '../context.ts';

/** The whole of a list of which the page holds the start. That start serves until this has loaded, or if it fails to. */
export function useList(file: string | undefined): ListFile | undefined {
  const { baseUrl } = useSite();
  const page = usePage();
  const [lists, setLists] = useState<Record<string, ListFile>>({});
  // Each page asks again, which mends a failure.
  useEffect(() => {
    if (!file) return;
    let isCurrent = true;
    fetchData<ListFile>(baseUrl, file).then(
      (list) => isCurrent && setLists({ [file]: list }),
      () => {},
    );
    return () => {
      isCurrent = false;
    };
  }, [baseUrl, file, page]);
  return lists[file ?? ''];
}
