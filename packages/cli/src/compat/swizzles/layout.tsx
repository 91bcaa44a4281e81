// Docusaurus's Layout holds the navbar and the footer, and takes the page as its children. Here the frame holds the page.
import { usePage } from '@octavo/layout';
import { createContext, type ReactNode, use } from 'react';
import type { Props } from './adapters.ts';
import { type Part, Wrapped } from './wrap.tsx';

const PageContext = /* @__PURE__ */ createContext<ReactNode>(null);
const ChildrenContext = /* @__PURE__ */ createContext<ReactNode>(null);

const Page = () => use(PageContext);

/** Returns the slots `Root` and `Content`, with the wrapper around the frame, and its children around the page. */
export function wrapLayout(Wrapper: Part, Root: Part, Content: Part): { Root: Part; Content: Part } {
  return {
    Root({ children: frame }) {
      const { title, description } = usePage();
      const original = ({ children }: Props) => (
        <ChildrenContext value={children as ReactNode}>{frame as ReactNode}</ChildrenContext>
      );
      return (
        <Root>
          <Wrapped name="Layout" original={original}>
            <Wrapper title={title || undefined} description={description}>
              <Page />
            </Wrapper>
          </Wrapped>
        </Root>
      );
    },
    Content: (props) => <PageContext value={<Content {...props} />}>{use(ChildrenContext)}</PageContext>,
  };
}
