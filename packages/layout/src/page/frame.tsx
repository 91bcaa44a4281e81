import { type ComponentType, Fragment, type MouseEvent, memo, type NamedExoticComponent } from 'react';
import type { ShownPage } from '../app.ts';
import { useSlots, useView } from '../context.ts';
import type { Slots } from '../slots.ts';
import { useAnnouncement } from '../state/announcement.ts';
import { ViewFailure } from './body.tsx';
import { CrashBoundary } from './crash-boundary.tsx';
import { CONTENT_ID, mainContent, moveFocus } from './focus.ts';

export const ANNOUNCEMENT_ID = 'oc-announcement';

const PAGE_SLOTS: Record<Exclude<ShownPage['kind'], 'app'>, keyof Slots> = {
  doc: 'DocPage',
  category: 'CategoryPage',
  docTags: 'DocTagsPage',
  docTag: 'DocTagPage',
  post: 'PostPage',
  blogList: 'BlogListPage',
  blogArchive: 'BlogArchivePage',
  blogTags: 'BlogTagsPage',
  blogTag: 'BlogTagPage',
  blogAuthors: 'BlogAuthorsPage',
  blogAuthor: 'BlogAuthorPage',
  page: 'MarkdownPage',
  notFound: 'NotFound',
};

function PageView() {
  const slots = useSlots();
  const { page, modules } = useView();
  if (page.kind !== 'app') {
    const Slot = slots[PAGE_SLOTS[page.kind]] as ComponentType<{ page: ShownPage }>;
    return <Slot page={page} />;
  }
  const module: { default?: ComponentType } | undefined = modules[page.path];
  if (!module)
    return (
      <main>
        <ViewFailure />
      </main>
    );
  if (!module.default) {
    throw new Error(
      `The page component at ${page.path} doesn't have a default export. This makes it impossible to render anything. ` +
        'Consider default-exporting a React component.',
    );
  }
  return <module.default key={page.path} />;
}

function Announcement() {
  const { AnnouncementBar } = useSlots();
  const { announcement, close } = useAnnouncement();
  return (
    announcement && (
      <div id={ANNOUNCEMENT_ID}>
        <AnnouncementBar announcement={announcement} onClose={close} />
      </div>
    )
  );
}

function skipToContent(event: MouseEvent) {
  const content = mainContent();
  if (!content) return;
  event.preventDefault();
  moveFocus(content);
  content.scrollIntoView();
}

/** What surrounds every page. A page that crashes keeps its frame, so that the reader can go elsewhere. */
export const Frame: NamedExoticComponent = /* @__PURE__ */ memo(function Frame() {
  const { Root = Fragment, Content = Fragment, SkipLink, Navbar, Footer, Crash } = useSlots();
  const view = useView();
  return (
    <CrashBoundary Crash={Crash} subject={view}>
      <Root>
        <SkipLink href={`#${CONTENT_ID}`} onClick={skipToContent} />
        <Announcement />
        <Navbar />
        <div id={CONTENT_ID}>
          <Content>
            <CrashBoundary Crash={Crash} subject={view}>
              <PageView />
            </CrashBoundary>
          </Content>
        </div>
        <Footer />
      </Root>
    </CrashBoundary>
  );
});
