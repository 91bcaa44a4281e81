import type { MermaidConfig } from 'mermaid';

export interface Drawing {
  svg: string;
  /** In pixels, before it is fitted to the page. */
  width: number;
  /** Makes its links and tooltips work. */
  bind?: (container: Element) => void;
}

let drawn = 0;
let queue: Promise<unknown> = Promise.resolve();

/** Mermaid has one configuration for the whole page, so diagrams are drawn in turn. */
export function draw(code: string, config: object): Promise<Drawing> {
  const drawing = queue.then(async () => {
    const { default: mermaid } = await import('mermaid');
    mermaid.initialize({ ...config, startOnLoad: false, suppressErrorRendering: true } as MermaidConfig);
    const { svg, bindFunctions } = await mermaid.render(`oc-diagram-${++drawn}`, code);
    return { svg, width: Number(/viewBox="\S+ \S+ (\S+)/.exec(svg)?.[1] ?? 0), bind: bindFunctions };
  });
  queue = drawing.catch(() => {});
  return drawing;
}
