/** A group of packages in the sidebar and on the index page. */
export interface PackageGroup {
  label: string;
  /** What each package is for, by its name. */
  packages: Record<string, string>;
}

/** Every installed package with this prefix has a page too, in a group of its own. */
const EXTENSION_PREFIX = '@remirror/extension-';
export const EXTENSION_GROUP = 'Extension packages';

/** The packages of which only an older major can be installed, and the major of Remirror that each was made for. */
export const OLDER_MAJORS: Record<string, number> = {
  '@remirror/dev': 2,
  '@remirror/extension-file': 2,
  '@remirror/react-ssr': 1,
};

export const GROUPS: PackageGroup[] = [
  {
    label: 'Core packages',
    packages: {
      remirror: 'The package that most apps install. It re-exports the core, the extensions and the presets.',
      '@remirror/core': 'The manager, the base classes of extensions, and the commands and helpers of every editor.',
      '@remirror/core-constants': 'Priorities, tags, error codes and the names of shortcuts.',
      '@remirror/core-helpers': 'Small functions on plain values, and the error class.',
      '@remirror/core-types': 'The types that the other packages share.',
      '@remirror/core-utils': 'Functions that read and change ProseMirror documents, selections and transactions.',
      '@remirror/dom': 'Mounts an editor without React.',
      '@remirror/i18n': 'Translates the labels and descriptions of commands.',
      '@remirror/icons': 'Icons as data, for toolbars and menus.',
      '@remirror/types': 'General TypeScript types that know nothing of editors.',
    },
  },
  {
    label: 'React packages',
    packages: {
      '@remirror/react': 'The package that React apps import from. It re-exports the hooks, components and renderer.',
      '@remirror/react-components': 'Floating wrappers, popups, icons and the theme provider.',
      '@remirror/react-core': 'The Remirror component, its context, and the hooks that reach commands and state.',
      '@remirror/react-editors': 'Three ready-made editors: Markdown, rich text and social.',
      '@remirror/react-hooks': 'Hooks for keys, events, suggestions and positions.',
      '@remirror/react-renderer': 'Renders a saved document as React elements, without an editor.',
      '@remirror/react-ssr': 'Rendered an editor on the server.',
      '@remirror/react-ui': 'Toolbars, buttons and menus built on Material UI.',
    },
  },
  {
    label: 'Presets',
    packages: {
      '@remirror/preset-core': 'The extensions that every editor needs.',
      '@remirror/preset-formatting': 'Extensions that style text and paragraphs.',
      '@remirror/preset-react': 'What a React editor adds to the core preset.',
      '@remirror/preset-wysiwyg': 'The extensions of a general rich-text editor.',
    },
  },
  {
    label: 'Tools and plugins',
    packages: {
      'create-context-state': 'Makes a React context with a provider and a selector hook.',
      '@remirror/dev': 'A panel that inspects a running editor.',
      'jest-prosemirror': 'Document builders and Jest matchers for testing ProseMirror code.',
      multishift: 'Hooks for dropdowns with one or several selected items.',
      'prosemirror-paste-rules': 'A ProseMirror plugin that transforms pasted text and files.',
      'prosemirror-resizable-view': 'A ProseMirror node view with handles for resizing.',
      'prosemirror-suggest': 'A ProseMirror plugin that tracks what is typed after a trigger character.',
      'prosemirror-trailing-node': 'A ProseMirror plugin that keeps an empty block at the end of the document.',
    },
  },
];

export const groupOf = (name: string) => GROUPS.find((group) => name in group.packages);

export const hasPage = (name: string) => name.startsWith(EXTENSION_PREFIX) || groupOf(name) !== undefined;

/** The last part of a package's route. */
export const slugOf = (name: string) => name.replace(/^(@remirror\/|prosemirror-)/, '');

/** Whether a package comes from Remirror's repository, with or without a page. */
export const isRemirrors = (name: string) => hasPage(name) || name.startsWith('@remirror/');
