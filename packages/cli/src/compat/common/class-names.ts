/** The stable class names that a site's own components may put on their elements. */
export const ThemeClassNames: Record<string, Record<string, string | ((name: string) => string)>> = {
  page: {
    blogListPage: 'blog-list-page',
    blogPostPage: 'blog-post-page',
    docsDocPage: 'docs-doc-page',
    mdxPage: 'mdx-page',
  },
  wrapper: { main: 'main-wrapper', blogPages: 'blog-wrapper', docsPages: 'docs-wrapper', mdxPages: 'mdx-wrapper' },
  common: {
    editThisPage: 'theme-edit-this-page',
    lastUpdated: 'theme-last-updated',
    codeBlock: 'theme-code-block',
    admonition: 'theme-admonition',
    admonitionType: (type) => `theme-admonition-${type}`,
  },
  docs: {
    docMarkdown: 'theme-doc-markdown',
    docFooter: 'theme-doc-footer',
    docTocDesktop: 'theme-doc-toc-desktop',
    docTocMobile: 'theme-doc-toc-mobile',
    docVersionBadge: 'theme-doc-version-badge',
    docVersionBanner: 'theme-doc-version-banner',
  },
  blog: {},
  layout: {},
};
