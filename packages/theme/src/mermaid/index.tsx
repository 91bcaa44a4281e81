import { type CSSProperties, type ReactElement, type ReactNode, useEffect, useRef, useState } from 'react';
import { CodeBlock } from '../content/code-block.tsx';
import { classNames } from '../shared/class-names.ts';
import { markup } from '../shared/markup.ts';
import { useTranslate } from '../shared/messages.tsx';
import type { RootProps } from '../shared/props.ts';
import { ErrorBox } from '../status/error-box.tsx';
import { type Drawing, draw } from './draw.ts';

export interface MermaidProps extends RootProps<'figure', 'title'> {
  /** The source of the diagram. */
  code: string;
  /** Its caption. */
  title?: ReactNode;
  colorMode?: 'light' | 'dark';
  /** The name of one of Mermaid's themes. */
  lightTheme?: string;
  darkTheme?: string;
  /** Mermaid's own configuration. */
  options?: Record<string, unknown>;
}

interface Outcome {
  code: string;
  shown?: Drawing;
  /** Paper is light, and printing does not wait for a diagram to be drawn. */
  printed?: Drawing;
  error?: unknown;
}

function Canvas({ drawing, code, medium }: { drawing: Drawing; code: string; medium?: 'screen' | 'print' }) {
  const t = useTranslate();
  const ref = useRef<HTMLDivElement>(null);
  useEffect(() => {
    if (!ref.current) return;
    drawing.bind?.(ref.current);
    // Unless its author gave it an accTitle, the source is all that says in words what it shows.
    ref.current.querySelector(':scope > svg:not([aria-labelledby], [aria-label])')?.setAttribute('aria-label', code);
  }, [drawing, code]);
  return (
    // biome-ignore lint/a11y/useSemanticElements: it groups no form controls.
    <div
      ref={ref}
      role="group"
      aria-label={t('octavo.diagram.label', 'Diagram')}
      // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll a wide diagram.
      tabIndex={0}
      className="oc-diagram-canvas"
      data-medium={medium}
      style={{ '--oc-diagram-width': `${drawing.width}px` } as CSSProperties}
      {...markup(drawing.svg)}
    />
  );
}

/** A Mermaid diagram. Its source stands in until it is drawn, and where it cannot be. */
export function Mermaid({
  code,
  title,
  colorMode = 'light',
  lightTheme = 'default',
  darkTheme = 'dark',
  options,
  className,
  ...props
}: MermaidProps): ReactElement {
  const t = useTranslate();
  const [outcome, setOutcome] = useState<Outcome>();
  // Equal options may be a new object at each render.
  const config = JSON.stringify(options ?? {});

  useEffect(() => {
    let isCurrent = true;
    const drawIn = (theme: string) => draw(code, { ...JSON.parse(config), theme });
    Promise.all((colorMode === 'dark' ? [darkTheme, lightTheme] : [lightTheme]).map(drawIn))
      .then(
        ([shown, printed]) => ({ shown, printed }),
        (error: unknown) => ({ error }),
      )
      .then((result) => isCurrent && setOutcome({ code, ...result }));
    return () => {
      isCurrent = false;
    };
  }, [code, colorMode, lightTheme, darkTheme, config]);

  const { shown, printed, error }: Partial<Outcome> = outcome?.code === code ? outcome : {};
  return (
    <figure className={classNames('oc-diagram', className)} {...props}>
      {error !== undefined && (
        <ErrorBox role="note" error={error} summary={t('octavo.diagram.error', 'This diagram could not be drawn.')} />
      )}
      {shown ? (
        <Canvas drawing={shown} code={code} medium={printed && 'screen'} />
      ) : (
        <CodeBlock code={code} language="mermaid" />
      )}
      {printed && <Canvas drawing={printed} code={code} medium="print" />}
      {title && <figcaption>{title}</figcaption>}
    </figure>
  );
}
