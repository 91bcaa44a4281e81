// Puts the wrappers of a site's src/theme around the slots and components of its app.
import { type App, useDocsVersions, usePage } from '@octavo/layout';
import type { NavbarItem, PostPreview } from '@octavo/manifest';
import { use } from 'react';
import { PreviewContext } from '../metadata.ts';
import Admonition from '../theme/Admonition.tsx';
import { ADAPTERS, type Adapter, navbarItemProps } from './adapters.ts';
import { wrapCodeBlock } from './code-block.tsx';
import { wrapLayout } from './layout.tsx';
import { COMPONENT_WRAPPERS, SLOT_WRAPPERS, type SlotWrapper } from './names.ts';
import { swizzled } from './originals.ts';
import { type Part, TextContext, Through, wrap } from './wrap.tsx';

type Parts = Record<string, Part | undefined>;

/** The default export of each module, by the name of its component. */
export type Swizzles = Partial<Record<SlotWrapper | (typeof COMPONENT_WRAPPERS)[number], Part>> & {
  'Admonition/Types'?: Record<string, Part>;
  'NavbarItem/ComponentTypes'?: Record<string, Part>;
};

const Nothing: Part = () => null;

/** These have no slot to stand around: they are rendered beside one. */
const BESIDE: SlotWrapper[] = ['DocItem/Metadata', 'DocItem/TOC/Mobile'];

function wrapSlots(slots: Parts, swizzles: Swizzles): Parts {
  const { ArticleBody: Text = Nothing, TableOfContents: Contents = Nothing } = slots;
  const wrapped: Parts = { ...slots, ArticleBody: (props) => (use(TextContext) ?? { text: <Text {...props} /> }).text };
  const OwnText: Part = (props) => (
    <TextContext value={undefined}>
      <Text {...props} />
    </TextContext>
  );
  function around(name: SlotWrapper, Base: Part = Through, adapter = ADAPTERS[name] as Adapter | undefined) {
    const Wrapper = swizzles[name];
    return Wrapper ? wrap(name, Wrapper, Base, adapter ?? {}, OwnText) : Base;
  }
  for (const [name, slot] of Object.entries(SLOT_WRAPPERS) as [SlotWrapper, string][]) {
    if (swizzles[name] && name !== 'Layout' && !BESIDE.includes(name)) wrapped[slot] = around(name, wrapped[slot]);
  }
  if (swizzles.Layout) {
    Object.assign(wrapped, wrapLayout(swizzles.Layout, wrapped.Root ?? Through, wrapped.Content ?? Through));
  }

  // What Docusaurus adds to its column of contents is not meant for the bar that takes its place on a narrow screen.
  const { TableOfContents: Column = Contents, Article = Through } = wrapped;
  if (Column !== Contents) {
    wrapped.TableOfContents = (props) => (
      <>
        <div className="oc-wide-only">
          <Column {...props} />
        </div>
        <div className="oc-narrow-only">
          <Contents {...props} />
        </div>
      </>
    );
  }

  // Docusaurus renders these on every doc, also where they show nothing, and sites hang their own parts on that.
  const [Metadata, Banner, Breadcrumbs, Badge, MobileContents] = (
    ['DocItem/Metadata', 'DocVersionBanner', 'DocBreadcrumbs', 'DocVersionBadge', 'DocItem/TOC/Mobile'] as const
  ).map((name) => around(name, Nothing, {})) as [Part, Part, Part, Part, Part];
  function BeforeDoc() {
    const page = usePage();
    const { active } = useDocsVersions();
    if (page.kind !== 'doc') return null;
    return (
      <>
        <Metadata />
        {!active?.banner && <Banner />}
        {!page.breadcrumbs?.length && <Breadcrumbs />}
        {!active?.badge && <Badge />}
        {MobileContents !== Nothing && page.toc?.length ? (
          <div className="oc-narrow-only">
            <MobileContents />
          </div>
        ) : null}
      </>
    );
  }
  wrapped.Article = (props) => (
    <>
      {usePage().kind === 'doc' && <BeforeDoc />}
      <Article {...props} />
    </>
  );

  const Preview = around('BlogPostItem', wrapped.PostPreview, { holdsBody: true });
  wrapped.PostPreview = (props) => (
    <PreviewContext value={props.post as PostPreview}>
      <Preview {...props} />
    </PreviewContext>
  );
  return wrapped;
}

function customNavbarItems(types: Record<string, Part> = {}): Parts {
  const slotOf =
    (Item: Part): Part =>
    ({ item, mobile }) => <Item {...navbarItemProps({ item: item as NavbarItem, mobile: Boolean(mobile) })} />;
  const custom = Object.entries(types).filter(([type]) => type.startsWith('custom-'));
  return Object.fromEntries(custom.map(([type, Item]) => [type, slotOf(Item)]));
}

export function withSwizzles(app: App, swizzles: Swizzles): App {
  const components = { ...app.components } as Parts;
  swizzled.admonitionTypes = swizzles['Admonition/Types'];
  if (swizzled.admonitionTypes) components.Admonition = Admonition as Part;
  for (const name of COMPONENT_WRAPPERS) {
    const Wrapper = swizzles[name];
    if (!Wrapper) continue;
    if (name !== 'CodeBlock') components[name] = Wrapper;
    else components[name] = swizzled.CodeBlock = wrapCodeBlock(Wrapper, components[name] as never) as Part;
  }
  const slots = {
    ...customNavbarItems(swizzles['NavbarItem/ComponentTypes']),
    ...wrapSlots(app.slots as unknown as Parts, swizzles),
  };
  return { ...app, slots: slots as unknown as App['slots'], components: components as App['components'] };
}
