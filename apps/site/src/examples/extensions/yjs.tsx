import { YjsExtension } from '@remirror/extension-yjs';
import { Remirror, useRemirror } from '@remirror/react';
import { useEffect, useState } from 'react';
import {
  Awareness,
  applyAwarenessUpdate,
  encodeAwarenessUpdate,
} from 'y-protocols/awareness';
import {
  applyUpdate,
  Doc,
  encodeStateAsUpdate,
  encodeStateVector,
} from 'yjs';
import { useDestroyOnUnmount } from '../../example-parts/use-destroy-on-unmount.ts';

function createPeer(name: string, color: string) {
  const doc = new Doc();
  const awareness = new Awareness(doc);
  awareness.setLocalStateField('user', { name, color });
  return {
    doc,
    awareness,
    disconnect() {},
    destroy: () => awareness.destroy(),
  };
}

type Peer = ReturnType<typeof createPeer>;

/** Stands in for the network: sends one peer's changes and cursor to another, until stopped. */
function forward(from: Peer, to: Peer) {
  const sendChanges = () =>
    applyUpdate(
      to.doc,
      encodeStateAsUpdate(from.doc, encodeStateVector(to.doc)),
    );
  const sendCursor = () =>
    applyAwarenessUpdate(
      to.awareness,
      encodeAwarenessUpdate(from.awareness, [from.doc.clientID]),
      'remote',
    );
  // Deliver later, as a network would, and not in the middle of the sender's own update.
  const send = () =>
    queueMicrotask(() => {
      sendChanges();
      sendCursor();
    });

  send();
  from.doc.on('update', send);
  from.awareness.on('change', send);
  return () => {
    from.doc.off('update', send);
    from.awareness.off('change', send);
  };
}

function PeerEditor({ peer, label }: { peer: Peer; label: string }) {
  const { manager } = useRemirror({
    extensions: () => [
      new YjsExtension({
        getProvider: () => peer,
        protectedNodes: new Set(['paragraph']),
      }),
    ],
    core: { excludeExtensions: ['history'] },
  });
  useDestroyOnUnmount(manager);

  return (
    <Remirror
      manager={manager}
      label={label}
      placeholder="Type in either editor."
    />
  );
}

export default function YjsExample() {
  const [[first, second]] = useState(
    () =>
      [
        createPeer('First', '#c2255c'),
        createPeer('Second', '#1971c2'),
      ] as const,
  );
  const [online, setOnline] = useState(true);

  useEffect(() => {
    if (!online) return;
    const stops = [forward(first, second), forward(second, first)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [online, first, second]);

  return (
    <>
      <label>
        <input
          type="checkbox"
          checked={online}
          onChange={(event) => setOnline(event.target.checked)}
        />
        Connected
      </label>
      <PeerEditor peer={first} label="First editor" />
      <PeerEditor peer={second} label="Second editor" />
    </>
  );
}
