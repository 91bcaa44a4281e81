import { EditorComponent, Remirror, useRemirror } from '@remirror/react';
import type { NodeViewMethod } from 'remirror';
import { ImageExtension, ResizableImageView } from 'remirror/extensions';
import { CommandButton } from '../../example-parts/command-button.tsx';

const drawing = `<svg xmlns='http://www.w3.org/2000/svg' viewBox='0 0 16 9'>
  <path fill='#a5d8ff' d='M0 0h16v9H0z'/><path fill='#2b8a3e' d='m0 9 5-6 4 4 3-2 4 4z'/>
</svg>`;
const hills = {
  src: `data:image/svg+xml,${encodeURIComponent(drawing)}`,
  alt: 'Two green hills',
  width: 160,
  height: 90,
};

/** The resizable view copies only `src` to its picture. This adds `alt`. */
class DescribedImageExtension extends ImageExtension {
  override createNodeViews(): NodeViewMethod {
    return (node, view, getPos) => {
      const nodeView = new ResizableImageView(
        node,
        view,
        getPos as () => number,
      );
      const alt = node.attrs.alt || node.attrs.fileName || '';
      nodeView.dom.querySelector('img')?.setAttribute('alt', alt);
      return nodeView;
    };
  }
}

const extensions = () => [
  new DescribedImageExtension({ enableResizing: true }),
];

const content = `
  <p>Drag the edge of the picture, or paste one of your own.</p>
  <p><img src="${hills.src}" alt="${hills.alt}" width="160" height="90"></p>
`;

function Toolbar() {
  return (
    <div role="toolbar" aria-label="Postcard controls">
      <CommandButton command={(chain) => chain.insertImage(hills)}>
        Insert a picture
      </CommandButton>
    </div>
  );
}

export default function ImageExample() {
  const { manager, state } = useRemirror({
    extensions,
    content,
    stringHandler: 'html',
  });

  return (
    <Remirror manager={manager} initialContent={state} label="Postcard">
      <Toolbar />
      <EditorComponent />
    </Remirror>
  );
}
