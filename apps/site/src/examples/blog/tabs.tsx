import { YjsExtension } from '@remirror/extension-yjs';
import { Remirror, useRemirror } from '@remirror/react';
import { useState } from 'react';
import { Awareness } from 'y-protocols/awareness';
import { applyUpdate, Doc, encodeStateAsUpdate } from 'yjs';
import { useDestroyOnUnmount } from '../../example-parts/use-destroy-on-unmount.ts';

interface Message {
  update: Uint8Array;
  isNewcomer?: boolean;
}

function connect(room: string) {
  const doc = new Doc();
  const awareness = new Awareness(doc);
  const channel = new BroadcastChannel(room);
  const send = (message: Message) => channel.postMessage(message);

  doc.on('update', (update, origin) => {
    if (origin !== channel) send({ update });
  });
  channel.onmessage = ({ data }: MessageEvent<Message>) => {
    applyUpdate(doc, data.update, channel);
    if (data.isNewcomer) send({ update: encodeStateAsUpdate(doc) });
  };
  send({ update: encodeStateAsUpdate(doc), isNewcomer: true });

  return {
    doc,
    awareness,
    disconnect: () => channel.close(),
    destroy: () => awareness.destroy(),
  };
}

export default function Editor() {
  const [provider] = useState(() => connect('shared-note'));
  const { manager } = useRemirror({
    extensions: () => [
      new YjsExtension({
        getProvider: () => provider,
        protectedNodes: new Set(['paragraph']),
      }),
    ],
    core: { excludeExtensions: ['history'] },
  });
  useDestroyOnUnmount(manager);

  return (
    <Remirror
      manager={manager}
      label="Shared note"
      placeholder="Open this page in a second tab, and type"
    />
  );
}
