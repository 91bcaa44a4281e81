import { usePage, useSite } from '@octavo/layout';
import { blogOf } from '@octavo/manifest';
import { use } from 'react';
import { type Content, PreviewContext, postOf } from '../../metadata.ts';

export function useBlogPost(): Content & { isBlogPostPage: boolean } {
  const preview = use(PreviewContext);
  const page = usePage();
  return { ...postOf(preview ?? page), isBlogPostPage: !preview };
}

export function useBlogMetadata(): { blogBasePath?: string; blogTitle?: string; authorsListPath?: string } {
  const page = usePage();
  const blog = blogOf(useSite(), 'blog' in page ? page : {});
  return { blogBasePath: blog?.path, blogTitle: blog?.title, authorsListPath: blog?.authorsPath };
}
