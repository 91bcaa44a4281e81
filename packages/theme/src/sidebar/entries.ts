interface Decorated {
  className?: string;
  customProps?: Record<string, unknown>;
}

export interface LinkEntry extends Decorated {
  type: 'link';
  label: string;
  href: string;
  /** Shows the row only while its page is the current one. */
  unlisted?: boolean;
}

export interface CategoryEntry extends Decorated {
  type: 'category';
  label: string;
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
