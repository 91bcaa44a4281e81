import type { ComponentType, SVGProps } from 'react';

type Props = SVGProps<SVGSVGElement> & { title?: string };

const OWN_TITLE = /^<title\b.*?<\/title>/s;

/** Makes a component of an SVG file's root attributes and the markup inside. */
export function svgComponent(attributes: Props, content: string): ComponentType<Props> {
  return function Svg({ title, children: _, ...props }) {
    const text = title?.replaceAll('&', '&amp;').replaceAll('<', '&lt;');
    const __html = text ? `<title>${text}</title>${content.replace(OWN_TITLE, '')}` : content;
    return <svg {...attributes} {...props} dangerouslySetInnerHTML={{ __html }} />;
  };
}
