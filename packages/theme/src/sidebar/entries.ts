interface Decorated {
  className?: string;
  customProps?: Record<string, unknown>;
}

interface Labelled extends Decorated {
  label: string;
  /** The markup of a drawing, or an emoji. */
  icon?: { html: string };
  badge?: { text: string; type?: string };
}

export interface LinkEntry extends Labelled {
  type: 'link';
  href: string;
  /** Shows the row only while its page is the current one. */
  unlisted?: boolean;
}

export interface CategoryEntry extends Labelled {
  type: 'category';
  href?: string;
  items: readonly SidebarEntry[];
  /** The default is true. */
  collapsible?: boolean;
  /** The default is true. */
  collapsed?: boolean;
}

export interface HtmlEntry extends Decorated {
  type: 'html';
  value: string;
  /** Pads it as the other rows are. */
  defaultStyle?: boolean;
}

/** Stands for `count` rows that are loaded on demand. Its label and address are those of the first page among them. */
export interface ChunkEntry {
  type: 'chunk';
  file: string;
  count: number;
  label: string;
  href?: string;
}

export type SidebarEntry = LinkEntry | CategoryEntry | HtmlEntry | ChunkEntry;
