import type { CodeBlockProps } from '@octavo/theme';
import { type ComponentType, lazy, Suspense } from 'react';
import type { Props } from './adapters.ts';
import { type Part, Wrapped } from './wrap.tsx';

const Highlighted = /* @__PURE__ */ lazy(() => import('../highlight/code-block.tsx'));

/** A wrapper gets the code as its children, as in Docusaurus. Unless it changes that, the compiler's markup holds. */
export function wrapCodeBlock(Wrapper: Part, Base: ComponentType<CodeBlockProps>): ComponentType<CodeBlockProps> {
  return function CodeBlock({ code, html, numbered, firstLine, children = code, ...props }) {
    const marker = props.language && `language-${props.language}`;
    function original(given: Props) {
      const { className, ...passed } = given as CodeBlockProps;
      const own = { numbered, firstLine, ...passed, className: className?.replace(/\blanguage-\S+/, '').trim() };
      const language = /\blanguage-(\S+)/.exec(className ?? '')?.[1];
      const isSame = passed.children === children && (passed.language ?? language) === props.language;
      if (isSame) return <Base language={language} {...own} html={html} />;
      return (
        <Suspense fallback={<Base {...own} />}>
          <Highlighted language={language} {...own} />
        </Suspense>
      );
    }
    return (
      <Wrapped name="CodeBlock" original={original}>
        <Wrapper {...props} className={props.className ?? marker}>
          {children}
        </Wrapper>
      </Wrapped>
    );
  };
}
