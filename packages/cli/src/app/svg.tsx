import type { ComponentType, SVGProps } from 'react';

type Props = SVGProps<SVGSVGElement> & { title?: string };

/** Makes a component of an SVG file's root attributes, its `<title>` element, and the rest of the markup inside. */
export function svgComponent(attributes: Props, ownTitle: string, content: string): ComponentType<Props> {
  return function Svg({ title, children: _, ...props }) {
    const text = title?.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const __html = (text ? `<title>${text}</title>` : ownTitle) + content;
    return <svg {...attributes} {...props} dangerouslySetInnerHTML={{ __html }} />;
  };
}
